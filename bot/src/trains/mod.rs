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
