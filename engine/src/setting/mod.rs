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
use std::str::FromStr;

pub use table::Setting;
pub(crate) use table::Settings;
pub use values::{
    BlockRule, BlockTie, Capicua, CapicuaEnds, Direction, EndsRule, Finish, FirstLead, Group,
    HandBonus, HandValue, NextLead, OpeningPassRule, Out, Pips, Redeal, Reset, Rounding, Set,
    Showdown, Stock, Teams, TieLead, TieStake,
};

use crate::rules::{Rules, RulesError};

struct Row {
    id: &'static str,
    group: Group,
    label: &'static str,
    help: &'static str,
    values: &'static [&'static str],
    value_labels: &'static [&'static str],
    neutral: Option<&'static str>,
    range: Option<(u32, u32)>,
}

impl Setting {
    const fn row(self) -> &'static Row {
        &table::ROWS[self as usize]
    }

    /// Its id on the wire, such as `first-lead`.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    /// The part of the game that it is about.
    pub const fn group(self) -> Group {
        self.row().group
    }

    /// The values to offer, as spelled on the wire. It takes no others, unless it has a range.
    pub const fn values(self) -> &'static [&'static str] {
        self.row().values
    }

    /// The whole numbers that it takes besides, written as plain digits.
    pub fn range(self) -> Option<RangeInclusive<u32>> {
        self.row().range.map(|(least, most)| least..=most)
    }

    /// For a setting that the first release lacked, the value that plays as before. At that value
    /// it is left out of commitments, views, states, records and links.
    pub const fn neutral(self) -> Option<&'static str> {
        self.row().neutral
    }

    /// Its name in English.
    pub const fn label(self) -> &'static str {
        self.row().label
    }

    /// A sentence about it in English.
    pub const fn help(self) -> &'static str {
        self.row().help
    }

    /// The English name of one of its values, or of [`Rules::AS_STYLE`]. A number is its own.
    pub fn value_label(self, value: &str) -> &str {
        if value == Rules::AS_STYLE {
            return "As the style has it";
        }
        let place = self.values().iter().position(|&listed| listed == value);
        place.map_or(value, |place| self.row().value_labels[place])
    }

    pub(crate) fn describe_values(self) -> String {
        let range = self
            .range()
            .map(|range| format!(", or {} to {}", range.start(), range.end()));
        self.values().join(", ") + &range.unwrap_or_default()
    }
}

impl Settings {
    pub(crate) fn set(&mut self, setting: Setting, text: &str) -> Result<(), RulesError> {
        let set = self.try_set(setting, text);
        set.ok_or_else(|| RulesError::BadValue(setting, text.to_owned()))
    }

    /// What is written down of these settings: all that are not neutral.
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

impl FromStr for Setting {
    type Err = RulesError;

    fn from_str(id: &str) -> Result<Self, RulesError> {
        let setting = Self::ALL.iter().find(|setting| setting.id() == id);
        setting
            .copied()
            .ok_or_else(|| RulesError::UnknownSetting(id.to_owned()))
    }
}
