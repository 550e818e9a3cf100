//! The Board, and what a host hands it.

use std::ops::Range;
use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::{Action, Seat, TileSet, View};
use serde::{Deserialize, Serialize};

use crate::base::sound::Speaker;
use crate::line::table::{Sitting, use_board_guard};
use crate::{Animal, Bookmark, Character, Language, Preferences};

/// The Board's CSS, for a host that serves it as a file and turns `embed_styles` off. It styles
/// only elements with a `dm` or `dm-` class and what they contain.
pub const STYLESHEET: &str = concat!(
    include_str!("../../styles/table.css"),
    include_str!("../../styles/tiles.css"),
    include_str!("../../styles/rack.css"),
    include_str!("../../styles/seats.css"),
    include_str!("../../styles/talk.css"),
    include_str!("../../styles/paper.css"),
    include_str!("../../styles/sheets.css"),
    include_str!("../../styles/motion.css"),
);

/// A move that the player made. It is one of the view's legal actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The seat that makes it.
    pub seat: Seat,
    /// What it does.
    pub action: Action,
    /// The version of the view that it answers.
    pub version: u32,
}

/// What a host knows about a seat that the view does not say. Start from `default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatInfo {
    /// A name to show in place of the view's.
    pub name: Option<String>,
    /// Who plays it, if a bot does. Characters have faces and do the talking.
    pub character: Option<Character>,
    /// The face that its player picked. Without one, they get a face that nobody else here has.
    pub animal: Option<Animal>,
    /// A word or two under the name, such as "away".
    pub note: Option<String>,
    /// The seat's latest emote.
    pub emote: Option<Emote>,
    /// The colour that its player picked. A side's score takes that of its first seat.
    pub colour: Option<SeatColour>,
    /// Whoever else has played the seat in this match. Their moves are shown as theirs.
    pub stand_ins: Vec<StandIn>,
}

/// Somebody who played a seat for a while, before or in place of its present player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandIn {
    /// Their name.
    pub name: String,
    /// Their face, if they were a bot.
    pub character: Option<Character>,
    /// The seat's moves that were theirs, by `seq`.
    pub moves: Range<u32>,
}

/// A colour of the module's catalog. In JSON it is its lowercase name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SeatColour {
    /// Red.
    Red,
    /// Blue.
    Blue,
    /// Yellow.
    Yellow,
    /// Green.
    Green,
}

impl SeatColour {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Green => "green",
        }
    }
}

/// Something that a person said. It shows for a few seconds whenever `id` changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Emote {
    /// Tells it from the seat's previous emote.
    pub id: u32,
    /// The words or emoji. One that [`EmoteArt`](crate::EmoteArt) knows is drawn, if it comes first.
    pub text: String,
}

/// Two moves for the seat on turn, to be drawn on the felt of a still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The move that was made, if one was.
    pub played: Option<Action>,
    /// The move to make.
    pub best: Action,
}

/// How the Board gets from one view to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Playback {
    /// Plays out what is new, a move at a time, and ignores views older than the newest seen.
    #[default]
    Live,
    /// Shows each view at once, older ones too, with no motion, talk, sound or sheets.
    Still,
    /// As `Still`, but a view whose last action ended a hand shows that hand and its result.
    StillAtResult,
}

/// The props of [`Board`]. Only `view` is required.
#[derive(Clone, PartialEq, Props)]
#[non_exhaustive]
pub struct BoardProps {
    /// The match as this screen may know it. Read one from a wire with [`View::from_json`].
    pub view: View,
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
    /// Each pair's name. A missing or blank one gets a default.
    #[props(default)]
    pub team_names: Vec<String>,
    /// Several people share the screen: each rack stays hidden until its owner asks for it.
    #[props(default)]
    pub hotseat: bool,
    /// The host cannot take a move just now.
    #[props(default)]
    pub busy: bool,
    /// Live play, or stills for a review.
    #[props(default)]
    pub playback: Playback,
    /// The seat drawn at the bottom. By default, the viewer's.
    #[props(default)]
    pub viewpoint: Option<Seat>,
    /// Moves to draw on the felt, once it shows the position of `view`.
    #[props(default)]
    pub advice: Option<Advice>,
    /// Tiles to light up, on the line and in the hands on show.
    #[props(default)]
    pub highlighted: TileSet,
    /// Whether a seat may show the numbers that it is out of. It does so only with hints on.
    #[props(default = true)]
    pub show_lacks: bool,
    /// What the player can say from a wheel at their seat: each an emoji that
    /// [`EmoteArt`](crate::EmoteArt) draws, a space and its words. With none, there is no wheel.
    #[props(default)]
    pub emotes: Vec<String>,
    /// The host's own news, such as a lost connection.
    #[props(default)]
    pub notice: Option<String>,
    /// Whether the list of the hand's moves is open to begin with.
    #[props(default)]
    pub show_moves: bool,
    /// Where an earlier Board on this screen had got to. It is read once, as the match is opened.
    #[props(default)]
    pub resume: Option<Bookmark>,
    /// Whether to render [`STYLESHEET`] in a `<style>` element.
    #[props(default = true)]
    pub embed_styles: bool,
    /// The host's own buttons, 44 pixels square, shown beside the score.
    #[props(default = VNode::empty())]
    pub tools: Element,
    /// The player made a move.
    #[props(default)]
    pub on_action: EventHandler<Move>,
    /// Everything up to this version has been played out and read. The pause after the last move
    /// has passed too, so a host can show the next one at once.
    #[props(default)]
    pub on_settled: EventHandler<u32>,
    /// Another moment is on show. Kept for `resume`, it lets a reload skip and repeat nothing.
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

/// A dominoes table: a view in, moves out. The [crate's example](crate) shows it in use.
#[allow(non_snake_case)]
pub fn Board(props: BoardProps) -> Element {
    use_board_guard();
    let speaker = use_context_provider(|| Rc::new(Speaker::default()));
    let live = props.playback == Playback::Live;
    speaker.set_music(live && props.preferences.music);
    // Another match, or a switch between live and still, starts from a clean table.
    let sitting = format!("{} {} {live}", props.view.id, props.view.commitment);
    rsx! {
        if props.embed_styles {
            style { dangerous_inner_html: STYLESHEET }
        }
        for sitting in [sitting] {
            Sitting { key: "{sitting}", board: props.clone() }
        }
    }
}
