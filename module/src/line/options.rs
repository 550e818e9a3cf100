//! Table options: the style and each house rule, with their names for a lobby.

use std::collections::BTreeMap;

use dominoes_engine::{Rules, RulesError, Setting, Style};
use game_module_contract::{Choice, GameError, OptionKind, TableOption};
use serde_json::Value;

use crate::base::bad_option;

const STYLE_OPTION: &str = "style";
/// The one style that seats two, three or four, and so any lobby.
const DEFAULT_STYLE: Style = Style::AllFives;

pub(crate) fn read(
    options: &BTreeMap<String, Value>,
) -> Result<(Style, BTreeMap<Setting, String>), GameError> {
    let mut style = DEFAULT_STYLE;
    let mut house_rules = BTreeMap::new();
    for (id, value) in options {
        let setting: Option<Setting> = (id != STYLE_OPTION)
            .then(|| id.parse())
            .transpose()
            .map_err(bad_rules)?;
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            Value::Null | Value::Bool(_) | Value::Array(_) | Value::Object(_) => {
                return Err(bad_option(format!("`{id}` takes a string")));
            }
        };
        match setting {
            Some(_) if text == Rules::AS_STYLE => {}
            Some(setting) => house_rules.extend([(setting, text)]),
            None => style = text.parse().map_err(bad_rules)?,
        }
    }
    Ok((style, house_rules))
}

pub(crate) fn rules(seats: usize, options: &BTreeMap<String, Value>) -> Result<Rules, GameError> {
    let (style, house_rules) = read(options)?;
    let house_rules = house_rules
        .iter()
        .map(|(setting, value)| (setting.id(), value.as_str()));
    Rules::new(style, seats, house_rules).map_err(bad_rules)
}

fn bad_rules(error: RulesError) -> GameError {
    if error.is_seat_count() {
        GameError::new(400, "INVALID_PLAYER_COUNT", error)
    } else {
        bad_option(error)
    }
}

/// A hub fills in every default, so each house rule's default must mean "as the style has it".
pub(crate) fn table_options() -> Vec<TableOption> {
    let styles = Style::ALL
        .iter()
        .map(|style| Choice::new(style.id(), style.name()));
    let help = "The rules to start from. Playing in pairs takes four players.";
    let style = choice(
        STYLE_OPTION,
        ("Style", help),
        DEFAULT_STYLE.id(),
        styles.collect(),
    );
    let house_rules = Setting::ALL.iter().map(|setting| {
        let values = [Rules::AS_STYLE].iter().chain(setting.values());
        let choices = values
            .map(|value| Choice::new(value, setting.value_label(value)))
            .collect();
        choice(
            setting.id(),
            (setting.label(), setting.help()),
            Rules::AS_STYLE,
            choices,
        )
    });
    [style].into_iter().chain(house_rules).collect()
}

fn choice(
    id: &str,
    (label, help): (&str, &str),
    default: &str,
    choices: Vec<Choice>,
) -> TableOption {
    let kind = OptionKind::Choice {
        default: default.to_owned(),
        choices,
    };
    let mut option = TableOption::new(id, label, kind);
    option.help = Some(help.to_owned());
    option
}
