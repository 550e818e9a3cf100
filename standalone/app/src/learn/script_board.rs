//! The Board of a script's match. Only this part of a lesson's screen is compiled for each family.

use dioxus::prelude::*;
use dominoes_client::family::{Advice, Board, Move};
use dominoes_client::{Bookmark, Preferences, SeatInfo, Shown, trains};
use dominoes_engine::family::Match;
use dominoes_engine::{Tile, View};

use super::script::LEARNER;
use crate::family::AppFamily;
use crate::game::Game;
use crate::text::language;

/// The view at the moment that the Board shows.
pub type ShownView = Game<View, dominoes_engine::trains::View>;

/// What a step asks of the Board. Moves are written as in a record.
#[derive(Clone)]
pub struct BoardSetup {
    /// The Board starts afresh when this changes.
    pub key: u32,
    pub preferences: Preferences,
    pub seats: Vec<SeatInfo>,
    pub is_busy: bool,
    /// The tiles to light up.
    pub highlighted: Vec<Tile>,
    /// The move to draw on the felt.
    pub advised: Option<&'static str>,
    pub bookmark: CopyValue<Option<Bookmark>>,
    pub on_move: Callback<String>,
    pub on_result_read: Callback<usize>,
    pub tools: Element,
}

pub fn script_board<F: AppFamily>(game: &Match<F>, setup: BoardSetup) -> Element {
    let (mut bookmark, on_move) = (setup.bookmark, setup.on_move);
    let best = setup.advised.and_then(|text| text.parse().ok());
    rsx! {
        for key in [setup.key] {
            Board::<F> {
                key: "{key}",
                view: game.view(LEARNER),
                language: language(),
                preferences: setup.preferences,
                seats: setup.seats.clone(),
                busy: setup.is_busy,
                highlighted: F::TileSet::from_iter(setup.highlighted.iter().copied()),
                advice: best.map(|best| Advice { played: None, best }),
                resume: bookmark(),
                embed_styles: false,
                on_action: move |made: Move<F>| on_move(made.action.to_string()),
                on_shown: move |at| bookmark.set(Some(at)),
                on_result_read: setup.on_result_read,
                tools: setup.tools.clone(),
            }
        }
    }
}

/// Keeps `shown` at the moment that the Board around it shows.
#[component]
pub fn FollowBoard(shown: Signal<Option<ShownView>>) -> Element {
    let (line, trains) = use_hook(|| (Shown::get(), trains::Shown::get()));
    use_effect(move || {
        let line = line.map(|board| Game::Line(board.view()));
        shown.set(line.or_else(|| trains.map(|board| Game::Trains(board.view()))));
    });
    VNode::empty()
}
