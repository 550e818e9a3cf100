//! The skills that reasons, lessons and puzzles are sorted by.

/// A skill of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Laying a double while there is a place for it.
    Double,
    /// Shedding pips.
    Weight,
    /// Leaving oneself something to play.
    Suit,
    /// Counting the unseen tiles of a number.
    Count,
    /// Playing to a number that a rival lacks.
    Pass,
    /// Helping the partner.
    Partner,
    /// Shutting the line, or keeping it open.
    Block,
    /// Scoring the ends.
    Points,
    /// Leaving ends that the next seat cannot score.
    Guard,
}

impl Theme {
    /// Every theme, in an order to learn them in.
    pub const ALL: &[Self] = &[
        Self::Double,
        Self::Weight,
        Self::Suit,
        Self::Count,
        Self::Pass,
        Self::Partner,
        Self::Block,
        Self::Points,
        Self::Guard,
    ];

    /// Its id, such as `partner`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Double => "double",
            Self::Weight => "weight",
            Self::Suit => "suit",
            Self::Count => "count",
            Self::Pass => "pass",
            Self::Partner => "partner",
            Self::Block => "block",
            Self::Points => "points",
            Self::Guard => "guard",
        }
    }
}
