#![doc = include_str!("../README.md")]
// `internals` would make these modules' items look public to the lint.
#![cfg_attr(feature = "train", allow(missing_docs))]

mod arena;
mod chance;
mod clues;
pub mod coach;
mod dice;
mod hard;
mod level;
mod master;
mod normal;
mod policy;
mod position;
mod reason;
pub mod review;
mod suits;

pub use arena::{Arena, Tally, Turn};
use dominoes_engine::{Action, View};
pub use hard::Hard;
pub use level::{Level, UnknownLevel};
pub use master::Master;

use crate::dice::Dice;

/// What `bot/train` tunes and measures. It is no part of the published interface.
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod internals {
    pub use crate::chance::{decay, pip_worth};
    pub use crate::clues::{LACKS, PRESSED, Play, action};
    pub use crate::dice::Dice;
    pub use crate::master::features::{FEATURE_COUNT, Features};
    pub use crate::master::model::{HIDDEN, HIDDEN_SCALE, Model, OUTPUT_SCALE};
    pub use crate::normal::{Evaluator, Family, UNIT, Weights, terms};
    pub use crate::policy::Policy;
    pub use crate::position::{Position, chance_after};
    pub use crate::review::outlook::Forecaster;
}

/// The move of the seat on turn, or `None` if the view is not that seat's. Hard and master also give
/// `None` for a view that contradicts itself.
///
/// One view and one seed always give one move, and it is one of the view's legal actions. Only the
/// tiles of the seat on turn are used, even if the view shows other hands. Never take the seed
/// from the match's secret: a bot's moves would then tell something about it.
///
/// ```
/// use dominoes_bot::{Level, decide};
/// use dominoes_engine::{Match, SeatSet, Secret, Style};
///
/// let game = Match::new(Style::Cuban.into(), Secret::random());
/// let view = game.view(game.turn().expect("a new match has a leader"));
/// assert!(decide(&view, Level::Hard, 1).is_some());
/// assert_eq!(decide(&game.view(SeatSet::NONE), Level::Hard, 1), None);
/// ```
// Always inline, so that a caller who names another level leaves out master's weights.
#[inline(always)]
pub fn decide(view: &View, level: Level, seed: u64) -> Option<Action> {
    let legal = view.legal_actions.iter().copied();
    match level {
        Level::Random => Dice::for_move(seed, view.version).pick(legal),
        Level::Easy => legal.max_by_key(|action| action.tile().map(policy::heaviness)),
        Level::Normal => normal::decide(view),
        Level::Hard => Hard::default().decide(view, seed),
        Level::Master => Master::default().decide(view, seed),
    }
}
