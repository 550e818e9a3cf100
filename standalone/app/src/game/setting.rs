//! A house rule of any family.

use std::ops::RangeInclusive;

use dominoes_engine::{Group, Setting, trains};

use super::{Game, in_any_game};

/// One rule that a table can change.
pub type AnySetting = Game<Setting, trains::Setting>;

impl From<Setting> for AnySetting {
    fn from(setting: Setting) -> Self {
        Self::Line(setting)
    }
}

impl From<trains::Setting> for AnySetting {
    fn from(setting: trains::Setting) -> Self {
        Self::Trains(setting)
    }
}

impl AnySetting {
    /// How many hands a match of a train game has.
    pub const HANDS: Self = Self::Trains(trains::Setting::Rounds);

    pub fn id(self) -> &'static str {
        in_any_game!(self, setting => setting.id())
    }

    pub fn group(self) -> Group {
        in_any_game!(self, setting => setting.group())
    }

    /// The values to offer, as spelled on the wire.
    pub fn values(self) -> &'static [&'static str] {
        in_any_game!(self, setting => setting.values())
    }

    /// The whole numbers that the setting takes besides its listed values.
    pub fn range(self) -> Option<RangeInclusive<u32>> {
        in_any_game!(self, setting => setting.range())
    }
}
