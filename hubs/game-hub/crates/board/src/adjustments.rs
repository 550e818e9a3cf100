//! How a table differs from a style that did not fit its seats.

use dominoes_engine::{Rules, RulesError, Setting};

/// The ids of the house rules without which this table would not fit its seats.
pub(crate) fn adjustments(rules: &Rules) -> Vec<&'static str> {
    let house_rules: Vec<_> = rules.house_rules().collect();
    let is_needed = |setting: &Setting| {
        let others = house_rules.iter().filter(|(other, _)| other != setting);
        let others = others.map(|(other, value)| (other.id(), value.as_ref()));
        matches!(
            Rules::new(rules.style(), rules.seat_count(), others),
            Err(RulesError::PairsNeedFour(_) | RulesError::TooFewTiles { .. })
        )
    };
    let needed = [Setting::Teams, Setting::Tiles]
        .into_iter()
        .filter(is_needed);
    needed.map(Setting::id).collect()
}
