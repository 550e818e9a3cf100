//! Table options: the style and each house rule, with their names for a lobby.

use std::collections::BTreeMap;

use dominoes_engine::family::{AS_STYLE, TableRules};
use game_module_contract::{Choice, GameError, OptionKind, TableOption};
use serde_json::Value;

use super::family::{ModuleFamily, RulesErrorOf, StyleOf};
use super::input::bad_option;

const STYLE_OPTION: &str = "style";

/// A style, and the house rules that a table picks.
pub(crate) type Choices<F> = (StyleOf<F>, BTreeMap<<F as ModuleFamily>::Setting, String>);

pub(crate) fn read<F: ModuleFamily>(
    options: &BTreeMap<String, Value>,
) -> Result<Choices<F>, GameError> {
    let style = match options.get(STYLE_OPTION) {
        Some(value) => text(STYLE_OPTION, value)?.parse().map_err(bad_rules::<F>)?,
        None => F::DEFAULT_STYLE,
    };
    let mut house_rules = BTreeMap::new();
    for (id, value) in options.iter().filter(|&(id, _)| id != STYLE_OPTION) {
        let setting = F::setting(style, id).map_err(bad_rules::<F>)?;
        house_rules.insert(setting, text(id, value)?);
    }
    house_rules.retain(|_, value| value != AS_STYLE);
    Ok((style, house_rules))
}

fn text(id: &str, value: &Value) -> Result<String, GameError> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        Value::Null | Value::Bool(_) | Value::Array(_) | Value::Object(_) => {
            Err(bad_option(format!("`{id}` takes a string")))
        }
    }
}

pub(crate) fn rules<F: ModuleFamily>(
    seats: usize,
    options: &BTreeMap<String, Value>,
) -> Result<F::Rules, GameError> {
    let (style, house_rules) = read::<F>(options)?;
    let ids = Vec::from_iter(house_rules.keys().map(ToString::to_string));
    let pairs = ids.iter().zip(house_rules.values());
    let house_rules = pairs.map(|(id, value)| (id.as_str(), value.as_str()));
    F::Rules::with_options(style, seats, house_rules).map_err(bad_rules::<F>)
}

fn bad_rules<F: ModuleFamily>(error: RulesErrorOf<F>) -> GameError {
    if F::is_seat_count(&error) {
        GameError::new(400, "INVALID_PLAYER_COUNT", error)
    } else {
        bad_option(error)
    }
}

/// The option that picks one of these styles, each an id and a name.
pub(crate) fn style_option<'a, F: ModuleFamily>(
    words: (&str, &str),
    styles: impl Iterator<Item = (&'a str, &'a str)>,
) -> TableOption {
    let choices = styles.map(|(id, name)| Choice::new(id, name));
    choice(STYLE_OPTION, words, &F::DEFAULT_STYLE.to_string(), choices)
}

/// A hub fills in every default, so each house rule's default must mean "as the style has it".
pub(crate) fn house_rule(
    id: &str,
    words: (&str, &str),
    values: &[&'static str],
    label_of: impl Fn(&'static str) -> &'static str,
) -> TableOption {
    let values = [AS_STYLE].into_iter().chain(values.iter().copied());
    let choices = values.map(|value| Choice::new(value, label_of(value)));
    choice(id, words, AS_STYLE, choices)
}

fn choice(
    id: &str,
    (label, help): (&str, &str),
    default: &str,
    choices: impl Iterator<Item = Choice>,
) -> TableOption {
    let kind = OptionKind::Choice {
        default: default.to_owned(),
        choices: choices.collect(),
    };
    let mut option = TableOption::new(id, label, kind);
    option.help = Some(help.to_owned());
    option
}
