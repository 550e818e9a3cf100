//! A table while it is being put together.

use std::borrow::Cow;
use std::collections::BTreeMap;

use dominoes_engine::{Rules, RulesError, SEATS_FOR_PAIRS, Setting, Style};
use serde::{Deserialize, Serialize};

const ALONE: &str = "alone";

/// A style, its seats and house rules. Between two edits it may be unplayable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableDraft {
    pub style: Style,
    pub seats: usize,
    /// The house rules that differ from the style, by id.
    pub options: BTreeMap<String, String>,
}

impl From<Style> for TableDraft {
    fn from(style: Style) -> Self {
        Self {
            style,
            seats: style.usual_seats(),
            options: BTreeMap::new(),
        }
    }
}

impl From<Rules> for TableDraft {
    fn from(rules: Rules) -> Self {
        let mut draft = Self::from(rules.style());
        draft.seats = rules.seat_count();
        for (setting, value) in rules.house_rules() {
            draft.options.insert(setting.id().into(), value.into());
        }
        draft
    }
}

impl TableDraft {
    /// The rules of this table, or why it cannot be played.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let options = self.options.iter();
        let options = options.map(|(id, value)| (id.as_str(), value.as_str()));
        Rules::new(self.style, self.seats, options)
    }

    /// Whether this is the style as it comes, with its usual seats and no house rule.
    pub fn is_unchanged(&self) -> bool {
        *self == self.style.into()
    }

    /// The value that a setting has at this table.
    pub fn value(&self, setting: Setting) -> Cow<'_, str> {
        let changed = self.options.get(setting.id());
        changed.map_or_else(|| self.usual(setting), Cow::from)
    }

    /// Changes a house rule. Choosing pairs also gives the table the seats that pairs need.
    pub fn set(&mut self, setting: Setting, value: &str) {
        if value == self.usual(setting) {
            self.options.remove(setting.id());
        } else {
            self.options.insert(setting.id().into(), value.into());
        }
        if self.value(Setting::Teams) != ALONE && self.seats != SEATS_FOR_PAIRS {
            self.set_seats(SEATS_FOR_PAIRS);
        }
    }

    /// Changes how many play. Without the seats for pairs each plays alone, and a table that gets
    /// those seats again has the style's teams back.
    pub fn set_seats(&mut self, seats: usize) {
        let could_not_pair = std::mem::replace(&mut self.seats, seats) != SEATS_FOR_PAIRS;
        let teams = if seats != SEATS_FOR_PAIRS {
            ALONE.into()
        } else if could_not_pair && self.value(Setting::Teams) == ALONE {
            self.usual(Setting::Teams)
        } else {
            self.value(Setting::Teams).into_owned().into()
        };
        self.set(Setting::Teams, &teams);
    }

    /// The style's own value, which for the deal can depend on the seats.
    fn usual(&self, setting: Setting) -> Cow<'static, str> {
        let rules = Rules::new(self.style, self.seats, []);
        rules.unwrap_or(self.style.into()).value(setting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_and_pairs_follow_each_other() {
        let mut draft = TableDraft::from(Style::Dominican);
        draft.set_seats(3);
        assert_eq!(draft.rules().unwrap().side_count(), 3);
        draft.set(Setting::Teams, "pairs");
        assert_eq!(draft, Style::Dominican.into());
        for style in [Style::Dominican, Style::FivesAndThrees, Style::CutThroat] {
            let mut draft = TableDraft::from(style);
            draft.set_seats(2);
            draft.set_seats(4);
            assert_eq!(draft, style.into());
        }
    }

    #[test]
    fn what_is_shown_is_what_is_played() {
        for (&style, seats) in Style::ALL
            .iter()
            .flat_map(|style| [(style, 2), (style, 3), (style, 4)])
        {
            for &setting in Setting::ALL {
                for value in setting.values() {
                    let mut draft = TableDraft::from(style);
                    draft.set_seats(seats);
                    draft.set(setting, value);
                    let Ok(rules) = draft.rules() else { continue };
                    assert_eq!(rules.value(setting), *value);
                    let shown = |&other: &Setting| draft.value(other) == rules.value(other);
                    assert!(Setting::ALL.iter().all(shown), "{draft:?}");
                }
            }
        }
    }
}
