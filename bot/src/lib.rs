//! Dominoes bots that see one seat's view and nothing else.

mod level;

use dominoes_engine::{Action, View};
pub use level::{Level, UnknownLevel};

/// The move of the seat on turn, or `None` if the view is not that seat's.
pub fn decide(view: &View, level: Level, seed: u64) -> Option<Action> {
    let legal = &view.legal_actions;
    let weight = |action: &&Action| action.tile().map(|tile| (tile.pips(), tile));
    match level {
        Level::Random => legal.get(seed as usize % legal.len().max(1)).copied(),
        _ => legal.iter().max_by_key(weight).copied(),
    }
}
