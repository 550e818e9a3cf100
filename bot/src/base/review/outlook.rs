//! What a position is worth to each side, with every hand showing.

use serde::{Deserialize, Serialize};

/// How a position turns out when bots play on from it many times. Each list has an entry for each
/// side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outlook {
    /// The chance of winning the match between equal players, from 0 to 1.
    pub chances: Vec<f32>,
    /// The mean points gained in the whole hand. In a train game, fewer are better.
    pub points: Vec<f32>,
    /// The share of the playouts in which the side won the hand.
    pub hands_won: Vec<f32>,
}

/// How many playouts an outlook is made from, after so many of the hand's moves.
pub const fn playouts_after(moves: usize) -> usize {
    if moves == 0 { 1_000 } else { 200 }
}

/// The stream of random numbers for one playout. Every position of a hand uses the same streams,
/// which keeps noise out of their differences.
pub const fn playout_stream(hand: u32, playout: usize) -> u64 {
    (hand as u64) << 32 | playout as u64
}

/// Rounds to three decimal places, since sampling makes the later digits noise.
pub fn rounded(value: f32) -> f32 {
    (value * 1_000.0).round() / 1_000.0
}
