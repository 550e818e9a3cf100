//! The styles. Each is only a row of settings (R22): nothing else in the engine asks which it is.

use std::fmt;
use std::str::FromStr;

use crate::rules::RulesError;
use crate::setting::{
    BlockRule, BlockTie, Capicua, CapicuaEnds, Direction, EndsRule, Finish, FirstLead, HandBonus,
    NextLead, Pips, Redeal, Set, Settings, Showdown, Stock, Teams, TieLead,
};
use crate::text::json_as_text;

/// A way of playing, as some part of the world knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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
}

#[allow(
    clippy::needless_update,
    reason = "a new setting is neutral in these styles"
)]
const DOMINICAN: Settings = Settings {
    set: Set::DoubleSix,
    tiles: 7,
    teams: Teams::Pairs,
    stock: Stock::Asleep,
    redeal: Redeal::Off,
    first_lead: FirstLead::HighestDouble,
    next_lead: NextLead::Winner,
    tie_lead: TieLead::Next,
    spinner: false,
    ends: EndsRule::Off,
    block: BlockRule::BlockerVNext,
    block_tie: BlockTie::Leader,
    pips: Pips::All,
    round: 1,
    capicua: Capicua::Points(25),
    capicua_ends: CapicuaEnds::Any,
    chuchazo: 0,
    opening_pass: 25,
    all_pass: 25,
    hand_bonus: HandBonus::Off,
    target: 200,
    finish: Finish::HandEnd,
    direction: Direction::CounterClockwise,
    showdown: Showdown::Tiles,
    ..Settings::FIRST
};

const NO_BONUSES: Settings = Settings {
    block_tie: BlockTie::Nobody,
    capicua: Capicua::Off,
    opening_pass: 0,
    all_pass: 0,
    ..DOMINICAN
};

const ALL_FIVES: Settings = Settings {
    teams: Teams::Alone,
    stock: Stock::Draw,
    spinner: true,
    ends: EndsRule::Fives,
    block: BlockRule::LightestHand,
    pips: Pips::Opponents,
    round: 5,
    target: 250,
    finish: Finish::AtOnce,
    direction: Direction::Clockwise,
    ..NO_BONUSES
};

const DOMINICAN_1V1: Settings = Settings {
    teams: Teams::Alone,
    stock: Stock::DrawLive,
    first_lead: FirstLead::HighestTile,
    block: BlockRule::LightestHand,
    opening_pass: 0,
    all_pass: 0,
    ..DOMINICAN
};

const PUERTO_RICAN_200: Settings = Settings {
    tie_lead: TieLead::FirstLead,
    block: BlockRule::LighterSide,
    ..NO_BONUSES
};

const PUERTO_RICAN_500: Settings = Settings {
    capicua: Capicua::Points(100),
    chuchazo: 100,
    hand_bonus: HandBonus::EveryHand,
    target: 500,
    ..PUERTO_RICAN_200
};

const CUBAN: Settings = Settings {
    set: Set::DoubleNine,
    tiles: 10,
    redeal: Redeal::FiveDoubles,
    first_lead: FirstLead::Lot,
    block: BlockRule::LightestHand,
    pips: Pips::Opponents,
    target: 100,
    ..NO_BONUSES
};

const MAURITIAN: Settings = Settings {
    set: Set::DoubleSix27,
    tiles: 6,
    redeal: Redeal::FiveDoubles,
    first_lead: FirstLead::LowestDouble,
    next_lead: NextLead::Rotate,
    block: BlockRule::LighterSide,
    pips: Pips::Opponents,
    target: 101,
    ..NO_BONUSES
};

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
    ];

    /// Its id on the wire, such as `puerto-rican-500`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::AllFives => "all-fives",
            Self::Dominican => "dominican",
            Self::Dominican1v1 => "dominican-1v1",
            Self::PuertoRican200 => "puerto-rican-200",
            Self::PuertoRican500 => "puerto-rican-500",
            Self::Cuban => "cuban",
            Self::Mauritian => "mauritian",
        }
    }

    /// Its name in English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AllFives => "All Fives",
            Self::Dominican => "Dominican",
            Self::Dominican1v1 => "Dominican, one on one",
            Self::PuertoRican200 => "Puerto Rican 200",
            Self::PuertoRican500 => "Puerto Rican 500",
            Self::Cuban => "Cuban double-nine",
            Self::Mauritian => "Mauritian",
        }
    }

    /// How many usually play it.
    pub const fn usual_seats(self) -> usize {
        if matches!(self, Self::Dominican1v1) {
            2
        } else {
            4
        }
    }

    pub(crate) fn settings(self, seats: usize) -> Settings {
        match self {
            Self::AllFives => {
                let tiles = match seats {
                    2 => 9,
                    3 => 7,
                    _ => 5,
                };
                Settings { tiles, ..ALL_FIVES }
            }
            Self::Dominican => DOMINICAN,
            Self::Dominican1v1 => DOMINICAN_1V1,
            Self::PuertoRican200 => PUERTO_RICAN_200,
            Self::PuertoRican500 => PUERTO_RICAN_500,
            Self::Cuban => CUBAN,
            Self::Mauritian => MAURITIAN,
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

impl FromStr for Style {
    type Err = RulesError;

    fn from_str(id: &str) -> Result<Self, RulesError> {
        let style = Self::ALL.iter().find(|style| style.id() == id);
        style
            .copied()
            .ok_or_else(|| RulesError::UnknownStyle(id.to_owned()))
    }
}

json_as_text!(
    Style,
    "a style's id such as all-fives",
    "^[a-z0-9-]+$",
    Style::id
);
