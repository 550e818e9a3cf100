//! Values that this release cannot read, because they are damaged or a later release wrote them.
//!
//! Such a value stays under its name, where a later release will look for it. Meanwhile this
//! release saves its own value beside it, under `beside.NAME`. A release that can read both merges
//! them when it starts.

use dioxus::prelude::*;

use super::backend;
use super::database::{JsonByName, is_archived};
use super::format::BESIDE;

/// Earlier releases moved an unreadable value to `kept.TIME.NAME`.
const KEPT: &str = "kept.";

/// A stored value that the app cannot use, and that the player is being told about.
#[derive(Clone, PartialEq)]
pub struct Notice {
    pub name: String,
    /// The value's text when it was found. Another tab may have replaced it since.
    pub text: String,
    /// Whether the fault is that the value could not be merged, and not that it could not be read.
    pub is_unmerged: bool,
}

static NOTICES: GlobalSignal<Vec<Notice>> = Signal::global(Vec::new);

/// The notices to show. A component that calls this follows any change.
pub fn notices() -> Vec<Notice> {
    NOTICES()
}

/// Tells the player of a value that could not be merged.
pub fn show_unmerged(name: &str, text: String) {
    show_notice(name, text, true);
}

/// Tells the player of a value that cannot be read, or withdraws the notice of one that can.
pub fn update_notice(name: &str, text: String, is_readable: bool) {
    match is_readable {
        true => hide_notice(name),
        false => show_notice(name, text, false),
    }
}

fn show_notice(name: &str, text: String, is_unmerged: bool) {
    let name = name.to_owned();
    let notice = Notice {
        name,
        text,
        is_unmerged,
    };
    if !NOTICES.peek().contains(&notice) {
        hide_notice(&notice.name);
        NOTICES.write().push(notice);
    }
}

/// Withdraws any notice about the value called `name`.
pub fn hide_notice(name: &str) {
    if NOTICES.peek().iter().any(|shown| shown.name == name) {
        NOTICES.write().retain(|shown| shown.name != name);
    }
}

/// The name that a value belongs under: `NAME` for `beside.NAME`, `kept.TIME.NAME` and `NAME`.
pub fn proper_name(name: &str) -> &str {
    match name
        .strip_prefix(KEPT)
        .and_then(|rest| rest.split_once('.'))
    {
        Some((_time, name)) => name,
        None => name.trim_start_matches(BESIDE),
    }
}

/// Returns `name` if it is free or `read` accepts its text, and otherwise the name beside it.
pub(super) fn usable_name(name: &str, read: &mut dyn FnMut(&str) -> bool) -> String {
    let mut name = name.to_owned();
    // An archived value is never replaced, so it needs nothing beside it.
    while !is_archived(&name)
        && let Some(text) = backend::get(&name)
    {
        let is_readable = read(&text);
        update_notice(&name, text, is_readable);
        if is_readable {
            break;
        }
        name.insert_str(0, BESIDE);
    }
    name
}

/// Deletes a noticed value at the player's request, unless it has changed since it was found.
/// Whatever was saved beside it takes its place.
pub async fn discard(Notice { name, text, .. }: Notice) {
    hide_notice(&name);
    if backend::fetch_text(&name).await != Some(text) {
        return;
    }
    let beside = format!("{BESIDE}{name}");
    match backend::get(&beside) {
        Some(text) => {
            hide_notice(&beside);
            backend::write_all(JsonByName::from([(name, text)]), &[beside]).await;
        }
        None => backend::remove(&name),
    }
}
