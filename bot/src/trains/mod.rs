//! The bots for Mexican Train and Chicken Foot. They need the `trains` feature.

mod decide;
mod hard;
mod normal;
mod plan;
mod plays;
mod position;
mod sampling;
mod seat_view;
mod win_chance;

pub use self::decide::{LEVELS, decide};

/// What `bot/train` tunes. It is no part of the published interface.
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod internals {
    pub use super::normal::Evaluator;
    pub use super::normal::terms::{TERMS, Weights, weights_of};
    pub use super::position::{Position, points_of};
}
