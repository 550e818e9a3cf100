//! Where the tiles of a train game lie. It is all pure: sizes and tiles in, places out.
//!
//! Lengths are in tiles' widths unless they are said to be pixels. The origin is the middle of the
//! engine, and `y` points down the screen.

mod cards;
mod pose;
mod rows;
mod sign;
mod star;
mod track;
mod tree;

pub(crate) use cards::{Cards, arms_of, tips_of};
pub(crate) use pose::{Camera, Point, Pose};
pub(crate) use rows::Rows;
pub(crate) use star::{PlacedTrain, STATION_RADIUS, Spoke, Star};
pub(crate) use tree::{Branch, Opening, Tree};

/// The least width in pixels at which a tile is easy to read.
pub(crate) const LEAST_TILE: f32 = 22.0;
/// The least width and height in pixels of anything that is tapped.
const TOUCH_TARGET: f32 = 44.0;

#[cfg(test)]
mod tests;
