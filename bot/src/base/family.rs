//! What a family of games gives to the arena and the review, which all families share.

use std::fmt::{Debug, Display};

use dominoes_engine::Seat;
use dominoes_engine::family::{Data, Family};

use super::level::Level;

/// A family of games that has bots.
pub trait BotFamily: Family {
    /// Who keeps one score: a pair or a seat.
    type Side: Copy + Debug + Eq;
    /// What a review can say of why a move was a mistake.
    type Reason: Data + Copy + Display;

    /// The move of the seat on turn, as the family's own `decide` gives it.
    fn decide(view: &Self::View, level: Level, seed: u64) -> Option<Self::Action>;

    /// The side that a seat plays for.
    fn side_of(rules: &Self::Rules, seat: Seat) -> Self::Side;

    /// A side's place in any list of scores or chances.
    fn side_index(side: Self::Side) -> usize;

    /// What the seat on turn may do. Unlike a match's list, it allocates nothing.
    #[doc(hidden)]
    fn legal_actions(round: &Self::Round) -> impl Iterator<Item = Self::Action> + Clone;
}
