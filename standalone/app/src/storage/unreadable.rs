//! Values that this release cannot read, because they are damaged or a later release wrote them.
//!
//! Such a value stays under its name, where a later release will look for it. Meanwhile this
//! release saves its own value beside it, under `beside.NAME`. A release that can read both merges
//! them when it starts.

use dioxus::prelude::*;

use super::backend;
use super::database::{JsonByName, is_archived};

/// What goes before the name of a value that is saved beside an unreadable one.
pub const BESIDE: &str = "beside.";
/// Earlier releases moved an unreadable value to `kept.TIME.NAME`.
const KEPT: &str = "kept.";

/// The names of the values that the player is being told about.
static NOTICES: GlobalSignal<Vec<String>> = Signal::global(|| {
    let mut names = backend::names();
    names.retain(|name| name.starts_with(KEPT));
    names.sort();
    names.dedup();
    names
});

/// The names of the values that need a notice. A component that calls this follows any change.
pub fn notices() -> Vec<String> {
    NOTICES()
}

/// Shows or hides the notice about the value called `name`.
pub fn set_notice(name: &str, is_shown: bool) {
    if NOTICES.peek().iter().any(|shown| shown == name) != is_shown {
        let mut names = NOTICES.write();
        names.retain(|shown| shown != name);
        names.extend(is_shown.then(|| name.to_owned()));
    }
}

/// The name that the kind of a noticed value is declared with.
pub fn kind_of(name: &str) -> &str {
    let name = name.trim_start_matches(BESIDE);
    let skipped = if name.starts_with(KEPT) { 2 } else { 0 };
    name.split('.').nth(skipped).unwrap_or(name)
}

/// Returns `name` if it is free or `read` accepts its text, and otherwise the name beside it.
pub(super) fn usable_name(name: &str, read: &mut dyn FnMut(&str) -> bool) -> String {
    let mut name = name.to_owned();
    // An archived value is never replaced, so it needs nothing beside it.
    while !is_archived(&name)
        && let Some(text) = backend::get(&name)
    {
        let is_readable = read(&text);
        set_notice(&name, !is_readable);
        if is_readable {
            break;
        }
        name.insert_str(0, BESIDE);
    }
    name
}

/// Deletes a value at the player's request. Whatever was saved beside it takes its place.
pub async fn discard(name: String) {
    set_notice(&name, false);
    let beside = format!("{BESIDE}{name}");
    match backend::get(&beside) {
        Some(text) => {
            set_notice(&beside, false);
            backend::write_all(JsonByName::from([(name, text)]), &[beside]).await;
        }
        None => backend::remove(&name),
    }
}
