//! A hub's lobby cannot be resized, so a style that does not fit its seats plays as its nearest.

use std::collections::BTreeMap;

use dominoes_engine::{Rules, RulesError, Setting};
use dominoes_module::{Dominoes, GameError};
use serde_json::Value;

type Options = BTreeMap<String, Value>;

/// The rules of these options, with each alone or fewer tiles where the style's own cannot hold.
/// What the players picked is never changed.
pub(crate) fn nearest_rules(seats: usize, picked: &Options) -> Result<Rules, GameError> {
    let (style, mut house_rules) = Dominoes.read_options(picked)?;
    let fixed: Vec<Setting> = house_rules.keys().copied().collect();
    loop {
        let options = house_rules
            .iter()
            .map(|(id, value)| (id.id(), value.as_str()));
        let error = match Rules::new(style, seats, options) {
            Ok(rules) => return Ok(rules),
            Err(error) => error,
        };
        match nearer(&error).filter(|(setting, _)| !fixed.contains(setting)) {
            Some((setting, value)) => house_rules.insert(setting, value.to_owned()),
            None => return Err(in_players_words(&error)),
        };
    }
}

/// The least change that answers an error.
fn nearer(error: &RulesError) -> Option<(Setting, &'static str)> {
    if let RulesError::TooFewTiles { tiles, .. } = *error {
        let mut counts = Setting::Tiles.values().iter().rev();
        let fewer = counts.find(|count| count.parse().is_ok_and(|count: usize| count < tiles))?;
        return Some((Setting::Tiles, fewer));
    }
    matches!(error, RulesError::PairsNeedFour(_)).then_some((Setting::Teams, "alone"))
}

fn in_players_words(error: &RulesError) -> GameError {
    let wrong_count = |cause| GameError::new(400, "INVALID_PLAYER_COUNT", cause);
    let wrong_option = |cause| GameError::new(400, "INVALID_TABLE_OPTION", cause);
    if let RulesError::Seats(seats) = error {
        wrong_count(format!(
            "Dominoes is for 2 to 4 players, and this table has {seats}."
        ))
    } else if let RulesError::PairsNeedFour(seats) = error {
        wrong_count(format!(
            "Partners need 4 players, and this table has {seats}. Open a table for 4, or leave \
             “{}” as the style has it.",
            Setting::Teams.label()
        ))
    } else if let RulesError::TooFewTiles {
        tiles, seats, set, ..
    } = error
    {
        wrong_option(format!(
            "{tiles} tiles each for {seats} players makes {}, and the set has only {set}. Open a \
             table with fewer tiles each, or a bigger set.",
            tiles * seats
        ))
    } else if let RulesError::NeedsChipOut(setting) = error {
        wrong_option(format!(
            "That choice of “{}” needs “{}” to be “{}”.",
            setting.label(),
            Setting::HandValue.label(),
            Setting::HandValue.value_label("chip-out")
        ))
    } else if let RulesError::ResetNeedsLowTarget(target) = error {
        wrong_option(format!(
            "Scores can go back to zero only in a match to {} or less, and this one is to {target}. Change “{}” or “{}”.",
            Rules::HIGHEST_TARGET_WITH_RESET,
            Setting::Target.label(),
            Setting::Reset.label()
        ))
    } else if *error == RulesError::ResetNeedsPlainEnds {
        wrong_option(format!(
            "Scores cannot go back to zero where the ends score. Change “{}” or “{}”.",
            Setting::Ends.label(),
            Setting::Reset.label()
        ))
    } else if let RulesError::MightNeverEnd(one, other) = error {
        wrong_option(format!(
            "With double-nine, so few hands would score that the match might never end. Change “{}” or “{}”.",
            one.label(),
            other.label()
        ))
    } else {
        wrong_option(error.to_string())
    }
}
