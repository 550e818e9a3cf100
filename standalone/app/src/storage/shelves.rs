//! Where a name's text lies.
//!
//! Every write goes to `localStorage` first, which takes it at once, so closing the page loses
//! nothing. Finished matches then move on to IndexedDB, as does whatever `localStorage` refused.

use std::collections::BTreeMap;

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use web_sys::Storage;

use super::{HISTORY, PREFIX, Values, database, is_unreadable};
use crate::browser;

const NOTES: &str = "dominoes-note.";

/// What neither store holds yet.
static UNSAVED: GlobalSignal<BTreeMap<String, String>> = Signal::global(BTreeMap::new);
/// A copy of what IndexedDB holds in place of `localStorage`, so that it can be read at once.
static SPILLED: GlobalSignal<BTreeMap<String, String>> = Signal::global(BTreeMap::new);
/// The names of the matches in IndexedDB, as far as this page has heard.
static MOVED: GlobalSignal<Vec<String>> = Signal::global(Vec::new);
/// Whether IndexedDB refused the last move to it.
static IS_REFUSING: GlobalSignal<bool> = Signal::global(|| false);

/// Whether something is held only by this page, and both stores have refused it.
pub fn is_failing() -> bool {
    IS_REFUSING() && !UNSAVED.read().is_empty()
}

/// The text under `name`, unless it is a match that has moved to IndexedDB.
pub fn text(name: &str) -> Option<String> {
    let unsaved = UNSAVED.peek().get(name).cloned();
    unsaved.or_else(|| stored_text(name))
}

/// As [`text`], without what only this page holds.
pub fn stored_text(name: &str) -> Option<String> {
    local_text(name).or_else(|| SPILLED.peek().get(name).cloned())
}

/// Whether there is a value under `name`, as far as can be told at once.
pub fn has(name: &str) -> bool {
    MOVED.peek().iter().any(|moved| moved == name) || text(name).is_some()
}

/// Whether any value's name starts with `prefix`, as far as can be told at once.
pub fn has_any(prefix: &str) -> bool {
    MOVED.peek().iter().any(|moved| moved.starts_with(prefix)) || !names(prefix).is_empty()
}

/// Every value's text, wherever it is.
pub async fn fetch_all() -> Values {
    let at_hand = || {
        let names = names("").into_iter();
        names.filter_map(|name| text(&name).map(|text| (name, text)))
    };
    // In this order, one that moves or is written during the wait is found, as it then is.
    let mut values: Values = at_hand().collect();
    values.extend(database::all().await);
    values.extend(at_hand());
    values
}

/// The text under `name`, wherever it is.
pub async fn fetch_text(name: &str) -> Option<String> {
    match text(name) {
        Some(text) => Some(text),
        None => database::get(name).await,
    }
}

/// The names that [`text`] answers for and that start with `prefix`.
pub fn names(prefix: &str) -> Vec<String> {
    let (unsaved, spilled) = (UNSAVED.peek(), SPILLED.peek());
    let in_memory = unsaved.keys().chain(spilled.keys()).cloned();
    in_order(local_names().into_iter().chain(in_memory).collect(), prefix)
}

/// The names that start with `prefix`, wherever they are.
pub async fn fetch_names(prefix: &str) -> Vec<String> {
    // In this order, one that moves meanwhile is found in one place or the other.
    let mut names = names(prefix);
    names.extend(database::names().await);
    in_order(names, prefix)
}

fn in_order(mut names: Vec<String>, prefix: &str) -> Vec<String> {
    names.retain(|name| name.starts_with(prefix));
    names.sort();
    names.dedup();
    names
}

/// Stores `text` under `name`. With `spare`, what is stored there now must not be written over.
pub fn put(name: &str, text: String, spare: bool) {
    if name.starts_with(HISTORY) && has(name) {
        return;
    }
    write_or_hold(name, text, spare);
    if name.starts_with(HISTORY) || !UNSAVED.peek().is_empty() {
        spawn_forever(move_to_database());
    }
}

/// Stores many values at once. Their matches could fill `localStorage`, so they skip it.
pub async fn put_all(values: Values) {
    for (name, text) in values {
        write_or_hold(&name, text, name.starts_with(HISTORY));
    }
    move_to_database().await;
}

fn write_or_hold(name: &str, text: String, skip_local: bool) {
    if !skip_local && write_local(name, &text) {
        UNSAVED.write().remove(name);
    } else {
        UNSAVED.write().insert(name.to_owned(), text);
    }
}

/// Keeps a note that it would do no harm to lose. It is no value: no backup has it.
pub fn jot(name: &str, text: &str) {
    if let Some(storage) = local_storage() {
        let _ = storage.set_item(&format!("{NOTES}{name}"), text);
    }
}

pub fn recall(name: &str) -> Option<String> {
    local_storage()?.get_item(&format!("{NOTES}{name}")).ok()?
}

pub fn remove(name: &str) {
    UNSAVED.write().remove(name);
    SPILLED.write().remove(name);
    MOVED.write().retain(|moved| moved != name);
    remove_local(name);
    database::delete(name);
}

/// Reads what IndexedDB holds in place of `localStorage`.
pub async fn read_spilled() {
    let mut spilled = BTreeMap::new();
    let names = database::names().await.into_iter();
    let (matches, others): (Vec<_>, Vec<_>) = names.partition(|name| name.starts_with(HISTORY));
    *MOVED.write() = matches;
    for name in others {
        let text = database::get(&name).await;
        spilled.extend(text.map(|text| (name, text)));
    }
    *SPILLED.write() = spilled;
}

/// Moves what belongs in IndexedDB there. Nothing leaves its old place before that is committed.
pub async fn move_to_database() {
    let matches = local_names()
        .into_iter()
        .filter(|name| name.starts_with(HISTORY));
    let mut entries = BTreeMap::new();
    entries.extend(matches.filter_map(|name| Some((name.clone(), local_text(&name)?))));
    let unsaved = UNSAVED.peek().clone();
    let (blocked, unsaved): (Vec<_>, Vec<_>) = unsaved
        .into_iter()
        .partition(|(name, _)| is_unreadable(name));
    entries.extend(unsaved);
    let moved = entries.is_empty() || database::put(entries.clone().into_iter().collect()).await;
    *IS_REFUSING.write() = !moved || !blocked.is_empty();
    for (name, moved_text) in entries.into_iter().filter(|_| moved) {
        // Unless it has been written again meanwhile.
        if text(&name).as_ref() == Some(&moved_text) {
            remove_local(&name);
            UNSAVED.write().remove(&name);
            if name.starts_with(HISTORY) {
                MOVED.write().push(name);
            } else {
                SPILLED.write().insert(name, moved_text);
            }
        }
    }
}

pub fn write_local(name: &str, text: &str) -> bool {
    let key = format!("{PREFIX}{name}");
    local_storage().is_some_and(|storage| storage.set_item(&key, text).is_ok())
}

fn local_text(name: &str) -> Option<String> {
    local_storage()?.get_item(&format!("{PREFIX}{name}")).ok()?
}

fn local_names() -> Vec<String> {
    let Some(storage) = local_storage() else {
        return Vec::new();
    };
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned()))
        .collect()
}

fn remove_local(name: &str) {
    if let Some(storage) = local_storage() {
        let _ = storage.remove_item(&format!("{PREFIX}{name}"));
    }
}

fn local_storage() -> Option<Storage> {
    browser::window().local_storage().ok()?
}
