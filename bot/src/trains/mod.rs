//! The bots and the review for Mexican Train and Chicken Foot. They need the `trains` feature.

mod decide;
mod family;
mod hard;
mod normal;
mod plan;
mod plays;
mod position;
pub mod review;
mod sampling;
mod search;
mod seat_view;
mod win_chance;

pub use self::decide::{LEVELS, decide};
pub use self::family::{Arena, Turn};

/// What `bot/train` tunes and measures. It is no part of the published interface.
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod internals {
    pub use super::normal::Evaluator;
    pub use super::normal::terms::{TERMS, Weights, weights_of};
    pub use super::position::{Position, points_of};
    pub use super::review::outlook::outlook;
}
