//! The styles. Each is only a row of settings (R22): nothing else in the engine asks which it is.

mod rows;

use std::fmt;

/// A way of playing, as some part of the world knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Style {
    /// Two to four alone, with a spinner and a boneyard; the ends score in fives.
    AllFives,
    /// Pairs to 200, with bonuses for passes and the capicúa.
    Dominican,
    /// Two players and a boneyard, to 200.
    Dominican1v1,
    /// Pairs to 200, with no bonuses.
    PuertoRican200,
    /// Pairs to 500, with bonuses for the first hands, the capicú and the chuchazo.
    PuertoRican500,
    /// Pairs to 100 with a double-nine set, of which 15 tiles sleep.
    Cuban,
    /// Pairs to 101 with 27 tiles; the lead rotates.
    Mauritian,
    /// Two to four alone, with nothing to draw; the winner scores the difference in pips.
    Block,
    /// Block with a boneyard, of which the last two tiles stay.
    Draw,
    /// Two to four alone, with a boneyard and no spinner; the ends score in fives.
    Muggins,
    /// The British pub game: the ends score in fives and threes, to exactly 61.
    FivesAndThrees,
    /// Pairs to 100; the lead rotates.
    Venezuelan,
    /// Pairs to 200, counting every pip; the lead rotates.
    International,
    /// Pairs, to six hands in a row: six love.
    Jamaican,
    /// Two to four alone, to six hands while somebody has none.
    CutThroat,
    /// Pairs, to four hands in a row; a dekabès counts twice.
    Haitian,
    /// Three alone, to three hands while somebody has none.
    Martinique,
    /// Pairs to six, with six tiles each; the last tile is worth one to four.
    Pernambuco,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] = &[
        Self::AllFives,
        Self::Dominican,
        Self::Dominican1v1,
        Self::PuertoRican200,
        Self::PuertoRican500,
        Self::Cuban,
        Self::Mauritian,
        Self::Block,
        Self::Draw,
        Self::Muggins,
        Self::FivesAndThrees,
        Self::Venezuelan,
        Self::International,
        Self::Jamaican,
        Self::CutThroat,
        Self::Haitian,
        Self::Martinique,
        Self::Pernambuco,
    ];

    /// The style's id on the wire, such as `puerto-rican-500`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::AllFives => "all-fives",
            Self::Dominican => "dominican",
            Self::Dominican1v1 => "dominican-1v1",
            Self::PuertoRican200 => "puerto-rican-200",
            Self::PuertoRican500 => "puerto-rican-500",
            Self::Cuban => "cuban",
            Self::Mauritian => "mauritian",
            Self::Block => "block",
            Self::Draw => "draw",
            Self::Muggins => "muggins",
            Self::FivesAndThrees => "fives-and-threes",
            Self::Venezuelan => "venezuelan",
            Self::International => "international",
            Self::Jamaican => "jamaican",
            Self::CutThroat => "cut-throat",
            Self::Haitian => "haitian",
            Self::Martinique => "martinique",
            Self::Pernambuco => "pernambuco",
        }
    }

    /// The style's name in English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AllFives => "All Fives",
            Self::Dominican => "Dominican",
            Self::Dominican1v1 => "Dominican, one on one",
            Self::PuertoRican200 => "Puerto Rican 200",
            Self::PuertoRican500 => "Puerto Rican 500",
            Self::Cuban => "Cuban double-nine",
            Self::Mauritian => "Mauritian",
            Self::Block => "Block",
            Self::Draw => "Draw",
            Self::Muggins => "Muggins",
            Self::FivesAndThrees => "Fives and Threes",
            Self::Venezuelan => "Venezuelan",
            Self::International => "International",
            Self::Jamaican => "Jamaican six love",
            Self::CutThroat => "Cut-throat",
            Self::Haitian => "Haitian",
            Self::Martinique => "Martinique",
            Self::Pernambuco => "Pernambuco",
        }
    }

    /// How many seats the style usually has.
    pub const fn usual_seats(self) -> usize {
        if matches!(
            self,
            Self::Dominican1v1 | Self::Block | Self::Draw | Self::Muggins
        ) {
            2
        } else if matches!(self, Self::Martinique) {
            3
        } else {
            4
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}
