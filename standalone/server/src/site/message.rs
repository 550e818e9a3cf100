//! The few messages that are needed outside the app. The build script shares this file.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, PatternElement};

/// The messages of a Fluent source that are one line of plain text, by their ids.
pub fn plain_messages(source: &str) -> BTreeMap<&str, &str> {
    // The app's tests report a syntax error, which costs only the message that has it.
    let resource =
        fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = message.value
            && let [PatternElement::TextElement { value }] = pattern.elements[..]
        {
            messages.insert(message.id.name, value);
        }
    }
    messages
}
