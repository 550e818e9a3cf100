//! What tables and levels are called.

use dominoes_bot::Level;

use crate::game::{AnyRules, AnySetting};
use crate::text::{style_name, t, t_with};

/// The style's name, with its length if that is not the usual one, and whether any other rule is
/// changed.
pub fn table_name(rules: impl Into<AnyRules>) -> String {
    let rules = rules.into();
    let is_length = |(id, _): &(&str, _)| *id == AnySetting::HANDS.id();
    let (length, others): (Vec<_>, Vec<_>) = rules.options().into_iter().partition(is_length);
    let mut name = style_name(rules.style());
    if let Some(hands) = rules.hand_count().filter(|_| !length.is_empty()) {
        name = t_with(
            "lobby-with-hands",
            &[("style", name.into()), ("hands", hands.into())],
        );
    }
    match others.first() {
        Some(_) => t_with("lobby-with-house-rules", &[("style", name.into())]),
        None => name,
    }
}

pub fn level_name(level: Level) -> String {
    t(&format!("lobby-level-{level}"))
}
