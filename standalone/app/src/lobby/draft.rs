//! A table while it is being put together.

use std::borrow::Cow;
use std::collections::BTreeMap;

use dominoes_engine::{Rules, SEATS_FOR_PAIRS, Setting, trains};
use serde::{Deserialize, Serialize};

use crate::game::{AnyRules, AnyRulesError, AnySetting, AnyStyle, Game};

const TEAMS: AnySetting = Game::Line(Setting::Teams);
const TRAIN_SET: AnySetting = Game::Trains(trains::Setting::Set);
const ALONE: &str = "alone";

/// A style, its seats and house rules. Between two edits it may be unplayable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableDraft {
    pub style: AnyStyle,
    pub seats: usize,
    /// The house rules that differ from the style, by id.
    pub options: BTreeMap<String, String>,
}

impl From<AnyStyle> for TableDraft {
    fn from(style: AnyStyle) -> Self {
        Self {
            style,
            seats: style.usual_seats(),
            options: BTreeMap::new(),
        }
    }
}

impl From<AnyRules> for TableDraft {
    fn from(rules: AnyRules) -> Self {
        let options = rules.options().into_iter();
        Self {
            style: rules.style(),
            seats: rules.seat_count(),
            options: options
                .map(|(id, value)| (id.into(), value.into()))
                .collect(),
        }
    }
}

impl From<Rules> for TableDraft {
    fn from(rules: Rules) -> Self {
        AnyRules::from(rules).into()
    }
}

impl TableDraft {
    /// The rules of this table, or why it cannot be played.
    pub fn rules(&self) -> Result<AnyRules, AnyRulesError> {
        AnyRules::new(self.style, self.seats, &self.options)
    }

    /// Whether this is the style as it comes, with its usual seats and no house rule.
    pub fn is_unchanged(&self) -> bool {
        *self == self.style.into()
    }

    /// The value that a setting has at this table.
    pub fn value(&self, setting: AnySetting) -> Cow<'_, str> {
        let changed = self.options.get(setting.id());
        changed.map_or_else(|| self.usual(setting), Cow::from)
    }

    /// Changes a house rule. Choosing pairs also gives the table the seats that pairs need.
    pub fn set(&mut self, setting: AnySetting, value: &str) {
        if value == self.usual(setting) {
            self.options.remove(setting.id());
        } else {
            self.options.insert(setting.id().into(), value.into());
        }
        if self.may_have_pairs() && self.value(TEAMS) != ALONE && self.seats != SEATS_FOR_PAIRS {
            self.set_seats(SEATS_FOR_PAIRS);
        }
    }

    /// Changes how many play. Without the seats for pairs each plays alone, and a table that gets
    /// those seats again has the style's teams back.
    pub fn set_seats(&mut self, seats: usize) {
        let could_not_pair = std::mem::replace(&mut self.seats, seats) != SEATS_FOR_PAIRS;
        if !self.may_have_pairs() {
            return;
        }
        let teams = if seats != SEATS_FOR_PAIRS {
            ALONE.into()
        } else if could_not_pair && self.value(TEAMS) == ALONE {
            self.usual(TEAMS)
        } else {
            self.value(TEAMS).into_owned().into()
        };
        self.set(TEAMS, &teams);
    }

    fn may_have_pairs(&self) -> bool {
        self.style.line().is_some()
    }

    /// The style's own value, which for the deal can depend on the seats. At a train game, the deal
    /// and the number of hands also depend on the set.
    pub fn usual(&self, setting: AnySetting) -> Cow<'static, str> {
        let follows_set = setting.trains().is_some() && setting != TRAIN_SET;
        let mut options = self.options.clone();
        options.retain(|id, _| follows_set && id == TRAIN_SET.id());
        let rules = AnyRules::new(self.style, self.seats, &options);
        let value = rules.unwrap_or(self.style.into()).value(setting);
        value.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::Style;

    use super::*;

    fn usual(style: impl Into<AnyStyle>) -> TableDraft {
        style.into().into()
    }

    #[test]
    fn seats_and_pairs_follow_each_other() {
        let mut draft = usual(Style::Dominican);
        draft.set_seats(3);
        assert_eq!(draft.rules().unwrap().sides().len(), 3);
        draft.set(TEAMS, "pairs");
        assert_eq!(draft, usual(Style::Dominican));
        for style in [Style::Dominican, Style::FivesAndThrees, Style::CutThroat] {
            let mut draft = usual(style);
            draft.set_seats(2);
            draft.set_seats(4);
            assert_eq!(draft, usual(style));
        }
    }

    #[test]
    fn a_train_games_deal_and_length_follow_its_set() {
        let mut draft = usual(trains::Style::MexicanTrain);
        draft.set_seats(8);
        draft.set(TRAIN_SET, "double-nine");
        assert_eq!(draft.value(trains::Setting::Tiles.into()), "6");
        assert_eq!(draft.value(AnySetting::HANDS), "10");
        draft.set(AnySetting::HANDS, "4");
        draft.set(AnySetting::HANDS, "10");
        draft.set(TRAIN_SET, "double-twelve");
        assert_eq!(draft.rules().unwrap().hand_count(), Some(13));
        assert_eq!(draft.options, BTreeMap::new());
    }

    #[test]
    fn what_is_shown_is_what_is_played() {
        let tables = AnyStyle::all().into_iter();
        let tables = tables.flat_map(|style| style.seat_counts().map(move |seats| (style, seats)));
        for (style, seats) in tables {
            for setting in style.settings() {
                for value in setting.values() {
                    let mut draft = usual(style);
                    draft.set_seats(seats);
                    draft.set(setting, value);
                    let Ok(rules) = draft.rules() else { continue };
                    assert_eq!(rules.value(setting).unwrap(), *value);
                    let shown = |other| Some(draft.value(other)) == rules.value(other);
                    assert!(style.settings().into_iter().all(shown), "{draft:?}");
                }
            }
        }
    }
}
