//! The settings: one table gives each its id, its group, its values and its English words.

#[macro_use]
mod row;
mod table;
#[cfg(test)]
mod tests;
mod values;

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

pub use table::Setting;
pub(crate) use table::{Settings, setting_getters};
pub use values::{
    BlockRule, BlockTie, Capicua, CapicuaEnds, Direction, EndsRule, Finish, FirstLead, Group,
    HandBonus, HandValue, NextLead, OpeningPassRule, Out, Pips, Redeal, Reset, Rounding, Set,
    Showdown, Stock, Teams, TieLead, TieStake,
};

use self::row::SettingRow;

/// The value of any house rule that means "as the style has it".
pub(crate) const AS_STYLE: &str = "style";

impl Setting {
    const fn row(self) -> &'static SettingRow {
        &table::ROWS[self as usize]
    }

    /// The setting's id on the wire, such as `first-lead`.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    /// The part of the game that the setting is about.
    pub const fn group(self) -> Group {
        self.row().group
    }

    /// The values to offer, as spelled on the wire. It takes no others, unless it has a range.
    pub const fn values(self) -> &'static [&'static str] {
        self.row().values
    }

    /// The whole numbers that the setting takes besides its listed values, written as plain digits.
    pub fn range(self) -> Option<RangeInclusive<u32>> {
        self.row().range.map(|(least, most)| least..=most)
    }

    /// The value at which an optional setting changes nothing in play. At that value the setting
    /// is left out of commitments, views, states, records and links.
    pub const fn neutral(self) -> Option<&'static str> {
        self.row().neutral
    }

    /// The setting's name in English.
    pub const fn label(self) -> &'static str {
        self.row().label
    }

    /// A sentence about the setting in English.
    pub const fn help(self) -> &'static str {
        self.row().help
    }

    /// The English name of one of its values, or of [`Rules::AS_STYLE`](crate::Rules::AS_STYLE).
    /// A number is its own name.
    pub fn value_label(self, value: &str) -> &str {
        if value == AS_STYLE {
            return "As the style has it";
        }
        let index = self.values().iter().position(|&listed| listed == value);
        index.map_or(value, |index| self.row().value_labels[index])
    }

    pub(crate) fn describe_values(self) -> String {
        let range = self
            .range()
            .map(|range| format!(", or {} to {}", range.start(), range.end()));
        self.values().join(", ") + &range.unwrap_or_default()
    }
}

impl Settings {
    /// The settings that are written down, which are all that are not at their neutral value.
    pub(crate) fn stated(&self) -> impl Iterator<Item = (Setting, Cow<'static, str>)> {
        let values = Setting::ALL
            .iter()
            .map(|&setting| (setting, self.get(setting)));
        values.filter(|(setting, value)| setting.neutral() != Some(value))
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}
