//! A hub's lobby cannot be resized, so a style that does not fit its seats plays as its nearest.

use std::collections::BTreeMap;

use dominoes_engine::{Rules, RulesError, Setting, trains};
use dominoes_module::trains::Trains;
use dominoes_module::{Dominoes, FairGame, GameError};
use serde_json::Value;

type Options = BTreeMap<String, Value>;

/// A game as a hub's lobby sets it up.
pub(crate) trait Nearest: FairGame {
    /// The rules of these options, or an error in words for players. What they picked is never
    /// changed.
    fn nearest_rules(&self, seats: usize, picked: &Options) -> Result<Self::Rules, GameError>;
}

/// Both games fit every number of seats as they are.
impl Nearest for Trains {
    fn nearest_rules(&self, seats: usize, picked: &Options) -> Result<trains::Rules, GameError> {
        let (style, house_rules) = self.read_options(picked)?;
        let options = house_rules.iter().map(|(id, value)| (id.id(), &**value));
        let rules = trains::Rules::new(style, seats, options);
        rules.map_err(|error| refusal(error.is_seat_count(), error.for_players()))
    }
}

/// A table has no pairs, or fewer tiles, where the style's own cannot hold.
impl Nearest for Dominoes {
    fn nearest_rules(&self, seats: usize, picked: &Options) -> Result<Rules, GameError> {
        let (style, mut house_rules) = self.read_options(picked)?;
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
                None => return Err(refusal(error.is_seat_count(), error.for_players())),
            };
        }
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

fn refusal(is_seat_count: bool, message: String) -> GameError {
    let code = if is_seat_count {
        "INVALID_PLAYER_COUNT"
    } else {
        "INVALID_TABLE_OPTION"
    };
    GameError::new(400, code, message)
}
