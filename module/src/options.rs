//! Table options: the style and each house rule, with their names for a lobby.

use std::collections::BTreeMap;

use dominoes_engine::{Rules, Setting, Style};
use serde_json::Value;

use crate::catalog::{Choice, OptionKind, TableOption};
use crate::error::GameError;

const STYLE_OPTION: &str = "style";
/// The one style that seats two, three or four, and so any lobby.
const DEFAULT_STYLE: Style = Style::AllFives;

pub(crate) fn rules(seats: usize, options: &BTreeMap<String, Value>) -> Result<Rules, GameError> {
    let mut style = DEFAULT_STYLE;
    let mut house_rules = Vec::new();
    for (id, value) in options {
        let setting: Option<Setting> = (id != STYLE_OPTION).then(|| id.parse()).transpose()?;
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ => return Err(GameError::bad_option(format!("`{id}` takes a string"))),
        };
        match setting {
            Some(setting) => house_rules.push((setting.id(), text)),
            None => style = text.parse()?,
        }
    }
    let house_rules = house_rules.iter().map(|(id, value)| (*id, value.as_str()));
    Ok(Rules::new(style, seats, house_rules)?)
}

/// A hub fills in every default, so each house rule's default must mean "as the style has it".
pub(crate) fn table_options() -> Vec<TableOption> {
    let styles = Style::ALL
        .iter()
        .map(|style| Choice::new(style.id(), label(style.id())));
    let help = "Pairs need four players. Every option below can change the style.";
    let style = choice(
        STYLE_OPTION,
        ("Style", help),
        DEFAULT_STYLE.id(),
        styles.collect(),
    );
    let house_rules = Setting::ALL.iter().map(|setting| {
        let values = [Rules::AS_STYLE].iter().chain(setting.values());
        let choices = values
            .map(|value| Choice::new(value, label(value)))
            .collect();
        choice(
            setting.id(),
            describe(setting.id()),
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
    TableOption {
        help: Some(help.to_owned()),
        ..TableOption::new(id, label, kind)
    }
}

/// A setting's label and help.
fn describe(id: &str) -> (&str, &str) {
    match id {
        "set" => ("Set", "The tiles in the box."),
        "tiles" => ("Tiles each", "How many tiles each player is dealt."),
        "teams" => ("Teams", "Partners sit opposite each other."),
        "stock" => ("Undealt tiles", "Whether a player who cannot play draws."),
        "redeal" => ("Redeal", "Which deals are thrown in, unseen."),
        "first-lead" => ("First lead", "Who opens the match."),
        "next-lead" => ("Later leads", "Who opens each later hand."),
        "tie-lead" => (
            "Lead after a tie",
            "Who opens when nobody won the last hand.",
        ),
        "spinner" => ("Spinner", "The first double takes tiles on all four sides."),
        "ends" => (
            "Scoring the ends",
            "Points during play for the sum of the ends.",
        ),
        "block" => ("Blocked hand", "Who wins when nobody can play."),
        "block-tie" => ("Level block", "Who wins a block that is level."),
        "pips" => ("Pips collected", "Whose pips the winner of a hand scores."),
        "round" => ("Round pips to", "With 5, 22 is 20 and 23 is 25."),
        "capicua" => ("Capicúa", "For going out with a tile that fits every end."),
        "capicua-ends" => ("Capicúa ends", "Whether the ends may show the same number."),
        "chuchazo" => ("Chuchazo", "For going out with the double blank."),
        "opening-pass" => (
            "Opening pass",
            "For making the next player pass on the lead.",
        ),
        "all-pass" => ("All pass", "For making every other player pass."),
        "hand-bonus" => ("Hand bonus", "100, 75, 50 and 25 for the first four hands."),
        "target" => ("Play to", "The score that wins the match."),
        "finish" => ("Winning", "When reaching the target ends the match."),
        "direction" => ("Direction", "Which way play goes round the table."),
        "showdown" => ("Showdown", "What is shown when a hand ends."),
        _ => (id, id),
    }
}

/// A style's or a value's label. Numbers are their own.
fn label(value: &str) -> &str {
    match value {
        "all-fives" => "All Fives",
        "dominican" => "Dominican",
        "dominican-1v1" => "Dominican, one against one",
        "puerto-rican-200" => "Puerto Rican 200",
        "puerto-rican-500" => "Puerto Rican 500",
        "cuban" => "Cuban double-nine",
        "mauritian" => "Mauritian",
        Rules::AS_STYLE => "As the style has it",
        "off" => "Off",
        "on" => "On",
        "double-six" => "Double-six",
        "double-six-27" => "Double-six without 0-0",
        "double-nine" => "Double-nine",
        "alone" => "Each alone",
        "pairs" => "Pairs",
        "asleep" => "Stay asleep",
        "draw" => "Draw to the last tile",
        "draw-live" => "Draw until the line is dead",
        "five-doubles" => "Five doubles in one hand",
        "highest-double" => "Highest double",
        "highest-tile" => "Highest double, or heaviest tile",
        "lowest-double" => "Lowest double",
        "lot" => "By lot",
        "winner" => "The last winner",
        "rotate" => "Each in turn",
        "next" => "The next player",
        "first-lead" => "As for the first lead",
        "fives" => "Multiples of five",
        "lightest-hand" => "The lightest hand",
        "lighter-side" => "The lighter side",
        "blocker-v-next" => "The blocker against the next player",
        "nobody" => "Nobody",
        "leader" => "The leader's side",
        "blocker" => "The blocker's side",
        "opponents" => "The opponents'",
        "all" => "Everybody's",
        "difference" => "The opponents' less the winners'",
        "double" => "Doubles the hand",
        "any" => "Any ends",
        "different" => "Different ends only",
        "every-hand" => "For any win",
        "domino-only" => "Only for going out",
        "at-once" => "At once",
        "hand-end" => "When the hand ends",
        "clockwise" => "Clockwise",
        "counter-clockwise" => "Counter-clockwise",
        "tiles" => "The tiles left",
        "totals" => "Only their totals",
        _ => value,
    }
}
