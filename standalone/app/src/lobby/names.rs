//! What tables and levels are called.

use dominoes_bot::Level;

use crate::game::AnyRules;
use crate::text::{style_name, t, t_with};

/// The style's name, and whether any of its rules are changed.
pub fn table_name(rules: impl Into<AnyRules>) -> String {
    let rules = rules.into();
    let style = style_name(rules.style());
    match rules.options().first() {
        Some(_) => t_with("lobby-with-house-rules", &[("style", style.into())]),
        None => style,
    }
}

pub fn level_name(level: Level) -> String {
    t(&format!("lobby-level-{level}"))
}
