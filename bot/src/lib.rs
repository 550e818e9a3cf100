#![doc = include_str!("../README.md")]
// The `internals` module makes private items look public to this lint.
#![cfg_attr(feature = "train", allow(missing_docs))]

mod base;
mod line;
#[cfg(feature = "trains")]
pub mod trains;

/// What all families of games share, for code that serves more than one. Each family has these
/// types under its own names too, such as [`Arena`] for the line games.
///
/// ```
/// use dominoes_bot::{Level, family::BotFamily};
/// use dominoes_engine::family::Match;
/// use dominoes_engine::{LineGames, Secret, Style};
///
/// fn suggest<F: BotFamily>(game: &Match<F>) -> Option<F::Action> {
///     F::decide(&game.view(game.turn()?), Level::Normal, 1)
/// }
/// assert!(suggest::<LineGames>(&Match::new(Style::Cuban.into(), Secret::random())).is_some());
/// ```
pub mod family {
    pub use crate::base::arena::{Arena, Turn};
    pub use crate::base::family::BotFamily;
    pub use crate::base::review::grade::Grade;
    pub use crate::base::review::match_review::{HandReview, Review};
    pub use crate::base::review::reviewer::{ReviewFamily, Reviewer};
}

pub use base::arena::Tally;
pub use base::level::{Level, UnknownLevel};
#[cfg(feature = "train")]
#[doc(hidden)]
pub use line::internals;
pub use line::{Arena, Hard, Master, Turn, WeightsError, coach, decide, review};
