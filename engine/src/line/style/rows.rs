//! Each style's settings (R22).

use super::Style;
use crate::line::limits::{MAX_LINE_SEATS, MIN_LINE_SEATS};
use crate::line::setting::{
    BlockRule, BlockTie, Capicua, CapicuaEnds, Direction, EndsRule, Finish, FirstLead, HandBonus,
    HandValue, NextLead, Out, Pips, Redeal, Reset, Rounding, Set, Settings, Showdown, Stock, Teams,
    TieLead, TieStake,
};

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
    round: Rounding::Off,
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
    round: Rounding::Five,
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

/// What the styles below have unless they say otherwise.
const PLAIN: Settings = Settings {
    teams: Teams::Alone,
    tie_lead: TieLead::FirstLead,
    block: BlockRule::LightestHand,
    pips: Pips::Opponents,
    ..NO_BONUSES
};

const BLOCK: Settings = Settings {
    first_lead: FirstLead::Lot,
    next_lead: NextLead::Rotate,
    pips: Pips::Difference,
    direction: Direction::Clockwise,
    ..PLAIN
};

const DRAW: Settings = Settings {
    stock: Stock::Draw,
    reserve: 2,
    ..BLOCK
};

const MUGGINS: Settings = Settings {
    stock: Stock::Draw,
    first_lead: FirstLead::Lot,
    ends: EndsRule::Fives,
    round: Rounding::Five,
    finish: Finish::AtOnce,
    direction: Direction::Clockwise,
    ..PLAIN
};

const FIVES_AND_THREES: Settings = Settings {
    first_lead: FirstLead::Lot,
    next_lead: NextLead::Rotate,
    ends: EndsRule::FivesAndThrees,
    hand_value: HandValue::ChipOut,
    out: Out::Both,
    target: 61,
    finish: Finish::Exact,
    direction: Direction::Clockwise,
    ..PLAIN
};

const VENEZUELAN: Settings = Settings {
    teams: Teams::Pairs,
    next_lead: NextLead::Rotate,
    block: BlockRule::LighterSide,
    target: 100,
    ..PLAIN
};

const INTERNATIONAL: Settings = Settings {
    first_lead: FirstLead::Lot,
    pips: Pips::All,
    target: 200,
    ..VENEZUELAN
};

const CUT_THROAT: Settings = Settings {
    hand_value: HandValue::One,
    reset: Reset::AllScored,
    target: 6,
    ..PLAIN
};

const JAMAICAN: Settings = Settings {
    teams: Teams::Pairs,
    next_lead: NextLead::WinningSide,
    capicua: Capicua::Double,
    capicua_ends: CapicuaEnds::Hard,
    ..CUT_THROAT
};

const HAITIAN: Settings = Settings {
    redeal: Redeal::FiveDoubles,
    tie_lead: TieLead::Same,
    capicua_ends: CapicuaEnds::Different,
    tie_stake: TieStake::Double,
    reset: Reset::Losers,
    target: 4,
    ..JAMAICAN
};

const MARTINIQUE: Settings = Settings {
    first_lead: FirstLead::HighestTile,
    target: 3,
    ..CUT_THROAT
};

const PERNAMBUCO: Settings = Settings {
    teams: Teams::Pairs,
    tiles: 6,
    redeal: Redeal::FiveDoubles,
    next_lead: NextLead::WinningSide,
    hand_value: HandValue::Batida,
    tie_stake: TieStake::Rising,
    target: 6,
    ..PLAIN
};

/// The value for two, three or four seats.
fn by_seats<T: Copy>(seats: usize, values: [T; 3]) -> T {
    values[seats.clamp(MIN_LINE_SEATS, MAX_LINE_SEATS) - MIN_LINE_SEATS]
}

impl Style {
    pub(crate) fn settings(self, seats: usize) -> Settings {
        match self {
            Self::AllFives => Settings {
                tiles: by_seats(seats, [9, 7, 5]),
                ..ALL_FIVES
            },
            Self::Dominican => DOMINICAN,
            Self::Dominican1v1 => DOMINICAN_1V1,
            Self::PuertoRican200 => PUERTO_RICAN_200,
            Self::PuertoRican500 => PUERTO_RICAN_500,
            Self::Cuban => CUBAN,
            Self::Mauritian => MAURITIAN,
            Self::Block => Settings {
                tiles: by_seats(seats, [7, 5, 5]),
                target: by_seats(seats, [100, 61, 61]),
                ..BLOCK
            },
            Self::Draw => Settings {
                tiles: by_seats(seats, [7, 7, 6]),
                target: by_seats(seats, [100, 61, 61]),
                ..DRAW
            },
            Self::Muggins => Settings {
                tiles: by_seats(seats, [7, 5, 5]),
                target: by_seats(seats, [250, 200, 200]),
                ..MUGGINS
            },
            Self::FivesAndThrees => Settings {
                tiles: by_seats(seats, [7, 5, 5]),
                teams: by_seats(seats, [Teams::Alone, Teams::Alone, Teams::Pairs]),
                ..FIVES_AND_THREES
            },
            Self::Venezuelan => VENEZUELAN,
            Self::International => INTERNATIONAL,
            Self::Jamaican => JAMAICAN,
            Self::CutThroat => Settings {
                tiles: by_seats(seats, [14, 9, 7]),
                set: by_seats(seats, [Set::DoubleSix, Set::DoubleSix27, Set::DoubleSix]),
                ..CUT_THROAT
            },
            Self::Haitian => HAITIAN,
            Self::Martinique => MARTINIQUE,
            Self::Pernambuco => PERNAMBUCO,
        }
    }
}
