//! The skills that reasons, lessons and puzzles are sorted by.

use super::fact::{Fact, Reason};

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
    /// Blocking the hand, or keeping it open.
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

    /// The theme's id, such as `partner`.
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

impl Reason {
    /// The skill that the reason is about.
    pub const fn theme(self) -> Theme {
        match self.fact {
            Fact::Double => Theme::Double,
            Fact::Weight => Theme::Weight,
            Fact::LongSuit { .. } | Fact::FollowUp | Fact::MoreToPlay | Fact::LastOfSuit { .. } => {
                Theme::Suit
            }
            Fact::FewerReplies => Theme::Count,
            Fact::ShutsOutRival(_) | Fact::RivalLacks(_) => Theme::Pass,
            Fact::ShutsOutPartner(_) | Fact::PartnerLacks(_) | Fact::PartnersLead { .. } => {
                Theme::Partner
            }
            Fact::GoodBlock(_) | Fact::BadBlock(_) => Theme::Block,
            Fact::Points { .. } => Theme::Points,
            Fact::FewerScorers { .. } => Theme::Guard,
        }
    }
}
