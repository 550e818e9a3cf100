//! A table's house rules, as the commands print them.

use dominoes_engine::family::TableRules;

/// Each house rule as `, id=value`, to follow the style and the seats in a heading.
pub fn house_rules_text(rules: &impl TableRules) -> String {
    let options = rules.options().into_iter();
    options
        .map(|(id, value)| format!(", {id}={value}"))
        .collect()
}
