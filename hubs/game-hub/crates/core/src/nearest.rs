//! A hub's lobby cannot be resized, so a style that does not fit its seats plays as its nearest.

use std::collections::BTreeMap;

use dominoes_engine::{Rules, RulesError, Setting};
use dominoes_module::{Dominoes, GameError};
use serde_json::Value;

type Options = BTreeMap<String, Value>;

/// The rules of these options, with no pairs or with fewer tiles where the style's own cannot hold.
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
        match adjustment_for(&error).filter(|(setting, _)| !fixed.contains(setting)) {
            Some((setting, value)) => house_rules.insert(setting, value.to_owned()),
            None => return Err(to_game_error(&error)),
        };
    }
}

/// The smallest change of one setting that would remove an error.
fn adjustment_for(error: &RulesError) -> Option<(Setting, &'static str)> {
    if let RulesError::TooFewTiles { tiles, .. } = *error {
        let mut counts = Setting::Tiles.values().iter().rev();
        let fewer = counts.find(|count| count.parse().is_ok_and(|count: usize| count < tiles))?;
        return Some((Setting::Tiles, fewer));
    }
    matches!(error, RulesError::PairsNeedFour(_)).then_some((Setting::Teams, "alone"))
}

fn to_game_error(error: &RulesError) -> GameError {
    let code = if error.is_seat_count() {
        "INVALID_PLAYER_COUNT"
    } else {
        "INVALID_TABLE_OPTION"
    };
    GameError::new(400, code, error.for_players())
}
