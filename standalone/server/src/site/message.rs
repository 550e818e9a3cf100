//! The few messages that are needed outside the app. The build script shares this file.

/// A message of a Fluent source that is one line of plain text.
pub fn plain_message<'a>(source: &'a str, id: &str) -> Option<&'a str> {
    source
        .lines()
        .find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "))
}
