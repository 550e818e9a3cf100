//! The settings: one table gives each its id, its type and the spelling of its values.

mod values;

use std::fmt;
use std::str::FromStr;

pub use values::{
    BlockRule, BlockTie, Capicua, CapicuaEnds, Direction, EndsRule, Finish, FirstLead, HandBonus,
    NextLead, Pips, Redeal, Set, Showdown, Stock, Teams, TieLead,
};

use crate::rules::{Rules, RulesError};

macro_rules! settings {
    ($(#[$doc:meta] $name:ident $id:literal, $field:ident: $type:ty {
        $($text:literal => $value:expr),+
    })+) => {
        /// A house rule that a table may set. [`Rules`] has a typed getter for each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[$doc] $name,)+
        }

        impl Setting {
            /// Every setting, in the order that a commitment encodes them.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// Its id on the wire, such as `first-lead`.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)+
                }
            }

            /// The values it takes, as spelled on the wire.
            pub const fn values(self) -> &'static [&'static str] {
                match self {
                    $(Self::$name => &[$($text),+],)+
                }
            }
        }

        /// A value for every setting, not yet checked against each other.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) struct Settings {
            $(pub(crate) $field: $type,)+
        }

        impl Settings {
            pub(crate) fn get(&self, setting: Setting) -> &'static str {
                let place = match setting {
                    $(Setting::$name => [$($value),+].iter().position(|value| *value == self.$field),)+
                };
                setting.values()[place.expect("styles and options hold only listed values")]
            }

            pub(crate) fn set(&mut self, setting: Setting, text: &str) -> Result<(), RulesError> {
                let place = setting.values().iter().position(|value| *value == text);
                let place = place.ok_or_else(|| RulesError::BadValue(setting, text.to_owned()))?;
                match setting {
                    $(Setting::$name => self.$field = [$($value),+][place],)+
                }
                Ok(())
            }
        }

        impl Rules {
            $(
                #[$doc]
                #[inline]
                pub const fn $field(&self) -> $type {
                    self.settings.$field
                }
            )+
        }
    };
}

// A commitment hashes these ids and values in this order. A new setting goes last, needs a value
// that plays as before it existed, and at that value must be left out of the commitment.
settings! {
    /// The tiles in the box.
    Set "set", set: Set {
        "double-six" => Set::DoubleSix,
        "double-six-27" => Set::DoubleSix27,
        "double-nine" => Set::DoubleNine
    }
    /// How many tiles each seat is dealt.
    Tiles "tiles", tiles: u8 { "5" => 5, "6" => 6, "7" => 7, "9" => 9, "10" => 10 }
    /// Who plays with whom (R1).
    Teams "teams", teams: Teams { "alone" => Teams::Alone, "pairs" => Teams::Pairs }
    /// What becomes of the tiles that are not dealt (R2).
    Stock "stock", stock: Stock {
        "asleep" => Stock::Asleep, "draw" => Stock::Draw, "draw-live" => Stock::DrawLive
    }
    /// Which deals are thrown in (R3).
    Redeal "redeal", redeal: Redeal { "off" => Redeal::Off, "five-doubles" => Redeal::FiveDoubles }
    /// Who opens the match (R4).
    FirstLead "first-lead", first_lead: FirstLead {
        "highest-double" => FirstLead::HighestDouble,
        "highest-tile" => FirstLead::HighestTile,
        "lowest-double" => FirstLead::LowestDouble,
        "lot" => FirstLead::Lot
    }
    /// Who leads later hands (R5).
    NextLead "next-lead", next_lead: NextLead {
        "winner" => NextLead::Winner, "rotate" => NextLead::Rotate
    }
    /// Who leads after a hand that nobody won (R5).
    TieLead "tie-lead", tie_lead: TieLead {
        "next" => TieLead::Next, "first-lead" => TieLead::FirstLead
    }
    /// Whether the first double is a spinner (R7).
    Spinner "spinner", spinner: bool { "off" => false, "on" => true }
    /// Whether the ends score (R8).
    Ends "ends", ends: EndsRule { "off" => EndsRule::Off, "fives" => EndsRule::Fives }
    /// Who wins a block (R13).
    Block "block", block: BlockRule {
        "lightest-hand" => BlockRule::LightestHand,
        "lighter-side" => BlockRule::LighterSide,
        "blocker-v-next" => BlockRule::BlockerVNext
    }
    /// Who wins a level block (R13).
    BlockTie "block-tie", block_tie: BlockTie {
        "nobody" => BlockTie::Nobody, "leader" => BlockTie::Leader, "blocker" => BlockTie::Blocker
    }
    /// Which pips the winner collects (R14).
    Pips "pips", pips: Pips {
        "opponents" => Pips::Opponents, "all" => Pips::All, "difference" => Pips::Difference
    }
    /// What the pips are rounded to (R14).
    Round "round", round: u8 { "1" => 1, "5" => 5 }
    /// What a capicúa is worth (R15).
    Capicua "capicua", capicua: Capicua {
        "off" => Capicua::Off,
        "25" => Capicua::Points(25),
        "30" => Capicua::Points(30),
        "50" => Capicua::Points(50),
        "100" => Capicua::Points(100),
        "double" => Capicua::Double
    }
    /// Which ends make a capicúa (R15).
    CapicuaEnds "capicua-ends", capicua_ends: CapicuaEnds {
        "any" => CapicuaEnds::Any, "different" => CapicuaEnds::Different
    }
    /// What going out with 0-0 is worth (R16).
    Chuchazo "chuchazo", chuchazo: u8 { "0" => 0, "25" => 25, "30" => 30, "50" => 50, "100" => 100 }
    /// What a pass on the lead is worth (R9).
    OpeningPass "opening-pass", opening_pass: u8 { "0" => 0, "25" => 25, "30" => 30 }
    /// What making every other seat pass is worth (R10).
    AllPass "all-pass", all_pass: u8 { "0" => 0, "25" => 25, "30" => 30 }
    /// Whether the first four hands carry a bonus (R17).
    HandBonus "hand-bonus", hand_bonus: HandBonus {
        "off" => HandBonus::Off,
        "every-hand" => HandBonus::EveryHand,
        "domino-only" => HandBonus::DominoOnly
    }
    /// The score that wins the match (R19, R20).
    Target "target", target: u32 {
        "100" => 100, "101" => 101, "150" => 150, "200" => 200, "250" => 250, "500" => 500
    }
    /// When reaching the target wins (R19, R20).
    Finish "finish", finish: Finish { "at-once" => Finish::AtOnce, "hand-end" => Finish::HandEnd }
    /// Which way play goes round (R1).
    Direction "direction", direction: Direction {
        "clockwise" => Direction::Clockwise, "counter-clockwise" => Direction::CounterClockwise
    }
    /// What is shown when a hand ends (R18).
    Showdown "showdown", showdown: Showdown {
        "tiles" => Showdown::Tiles, "totals" => Showdown::Totals
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

impl FromStr for Setting {
    type Err = RulesError;

    fn from_str(id: &str) -> Result<Self, RulesError> {
        let setting = Self::ALL.iter().find(|setting| setting.id() == id);
        setting
            .copied()
            .ok_or_else(|| RulesError::UnknownSetting(id.to_owned()))
    }
}
