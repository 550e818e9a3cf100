//! What a host hands the Board, and what the Board hands back.

use dioxus::prelude::*;
use dominoes_engine::family::Family;
use dominoes_engine::{Seat, Tile};
use serde::{Deserialize, Serialize};

use crate::base::family::BoardFamily;
use crate::base::language::Language;
use crate::base::playback::{Bookmark, Playback, Timeline};
use crate::base::preferences::Preferences;
use crate::base::seat_info::SeatInfo;
use crate::base::table::Table;

/// A move that the player made. Its action is one of the view's legal actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Move<F: Family> {
    /// The seat that moves.
    pub seat: Seat,
    /// What the seat does.
    pub action: F::Action,
    /// The version of the view that the move was chosen from.
    pub version: u32,
}

/// Two moves for the seat on turn, to be drawn on the felt for comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice<F: Family> {
    /// The move that was made, if one was.
    pub played: Option<F::Action>,
    /// The move to make.
    pub best: F::Action,
}

impl<F: Family> Advice<F> {
    /// The moves to draw now, each with its `data-mark`. `tile_of` gives the tile that a move lays.
    pub(crate) fn marks(
        self,
        table: &Table,
        view: &dyn Timeline,
        tile_of: fn(F::Action) -> Option<Tile>,
    ) -> Vec<(F::Action, &'static str)> {
        let Self { played, best } = self;
        // Advice is about the newest view, which live play may have yet to show.
        let is_due = !table.is_live || table.at == view.now();
        // A tap on an advised tile makes its move, so advice gives way to any other selected tile.
        if !is_due
            || table
                .selected()
                .is_some_and(|tile| tile_of(best) != Some(tile))
        {
            return Vec::new();
        }
        let played = played.filter(|&played| played != best);
        let played = played.map(|played| (played, "played"));
        played.into_iter().chain([(best, "best")]).collect()
    }
}

/// The props of [`Board`](super::Board). Only `view` is required.
#[derive(Clone, PartialEq, Props)]
#[non_exhaustive]
pub struct BoardProps<F: BoardFamily> {
    /// The match as this screen may know it. Read one from a wire with its `from_json`.
    pub view: F::View,
    /// The language of every word on the table.
    #[props(default)]
    pub language: Language,
    /// The player's preferences.
    #[props(default)]
    pub preferences: Preferences,
    /// The seats that belong to this screen: it moves for them, and shows no other seat's tiles,
    /// whatever the view holds. By default, all of the view's own.
    #[props(default)]
    pub drives: Option<Vec<Seat>>,
    /// More about each seat, in playing order.
    #[props(default)]
    pub seats: Vec<SeatInfo>,
    /// Each pair's name. A missing or blank one gets a default. A game without pairs has no use for
    /// them.
    #[props(default)]
    pub team_names: Vec<String>,
    /// Several people share the screen: each rack stays hidden until its owner asks for it.
    #[props(default)]
    pub hotseat: bool,
    /// The host cannot take a move just now.
    #[props(default)]
    pub busy: bool,
    /// Whether moves are played out, or each view is shown at once.
    #[props(default)]
    pub playback: Playback,
    /// The seat drawn at the bottom. By default, the viewer's.
    #[props(default)]
    pub viewpoint: Option<Seat>,
    /// Moves to draw on the felt, once it shows the position of `view`.
    #[props(default)]
    pub advice: Option<Advice<F>>,
    /// Tiles to light up, on the felt and in the hands on show.
    #[props(default)]
    pub highlighted: F::TileSet,
    /// Whether a seat shows the numbers that it is known not to hold. Live play also needs hints
    /// on.
    #[props(default = true)]
    pub show_lacks: bool,
    /// What the player can say from a wheel at their seat: each an emoji that
    /// [`EmoteArt`](crate::EmoteArt) draws, a space and its words. With none, there is no wheel.
    #[props(default)]
    pub emotes: Vec<String>,
    /// A message from the host, such as one about a lost connection.
    #[props(default)]
    pub notice: Option<String>,
    /// Whether the list of the hand's moves is open to begin with.
    #[props(default)]
    pub show_moves: bool,
    /// Where an earlier Board on this screen had got to. It is read once, as the match is opened.
    #[props(default)]
    pub resume: Option<Bookmark>,
    /// Whether to render [`STYLESHEET`](crate::STYLESHEET) in a `<style>` element.
    #[props(default = true)]
    pub embed_styles: bool,
    /// The host's own buttons, 44 pixels square, shown beside the score.
    #[props(default = VNode::empty())]
    pub tools: Element,
    /// The player made a move.
    #[props(default)]
    pub on_action: EventHandler<Move<F>>,
    /// Everything up to this version has been played out and read. The pause after the last move
    /// has passed too, so a host can show the next one at once.
    #[props(default)]
    pub on_settled: EventHandler<u32>,
    /// The table shows another moment. A host that stores the bookmark for `resume` can be
    /// reloaded without skipping or repeating a move.
    #[props(default)]
    pub on_shown: EventHandler<Bookmark>,
    /// The player picked this one of the `emotes`, counted from 0.
    #[props(default)]
    pub on_emote: EventHandler<usize>,
    /// The player dismissed the result of this hand, counted from 0.
    #[props(default)]
    pub on_result_read: EventHandler<usize>,
    /// The host's buttons for the sheet at the end of the match.
    pub children: Element,
}
