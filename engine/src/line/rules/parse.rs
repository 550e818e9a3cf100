//! Reading the id of a style or a setting.

use std::str::FromStr;

use super::error::RulesError;
use crate::base::text::json_as_text;
use crate::line::setting::Setting;
use crate::line::style::Style;

impl FromStr for Setting {
    type Err = RulesError;

    fn from_str(id: &str) -> Result<Self, RulesError> {
        Self::with_id(id).ok_or_else(|| RulesError::UnknownSetting(id.to_owned()))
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
