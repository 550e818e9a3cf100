//! Text by name, in whichever of the browser's two stores has room.
//!
//! Every write goes to `localStorage` first, which takes it at once, so closing the page loses
//! nothing. Finished matches then move on to IndexedDB, as does whatever `localStorage` refused.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use web_sys::Storage;

use super::database::{self, JsonByName, is_archived};
use crate::browser;

/// What goes before each name in `localStorage`.
pub const PREFIX: &str = "dominoes.";

/// The values that neither store holds yet.
static UNSAVED: GlobalSignal<JsonByName> = Signal::global(JsonByName::new);
/// A copy of the values that overflowed into IndexedDB, so that they can be read without waiting.
static OVERFLOW_CACHE: GlobalSignal<JsonByName> = Signal::global(JsonByName::new);
/// The names of the finished matches in IndexedDB, as far as this page knows.
static ARCHIVED_NAMES: GlobalSignal<Vec<String>> = Signal::global(Vec::new);
/// Whether IndexedDB refused the last write.
static DATABASE_FAILED: GlobalSignal<bool> = Signal::global(|| false);
/// How many times [`open`] or [`write_all`] has changed values that a screen may be showing.
pub static BULK_WRITES: GlobalSignal<u32> = Signal::global(|| 0);

/// Whether both stores have refused a value, so that only this page holds it.
pub fn are_writes_failing() -> bool {
    DATABASE_FAILED() && !UNSAVED.read().is_empty()
}

/// Makes ready all that [`get`] reads, and starts to move finished matches to IndexedDB. Returns
/// whether IndexedDB could be read. In some browsers it never answers, and nor does this function.
pub async fn open() -> bool {
    let is_read = refresh_caches().await;
    *BULK_WRITES.write() += 1;
    spawn_forever(flush());
    is_read
}

/// Reads again what this page knows of IndexedDB. If that fails, it forgets nothing and returns false.
pub async fn refresh_caches() -> bool {
    let Some(index) = database::index().await else {
        return false;
    };
    *ARCHIVED_NAMES.write() = index.archived_names;
    *OVERFLOW_CACHE.write() = index.overflowed;
    true
}

/// The text under `name`, unless it is a finished match that has moved to IndexedDB.
pub fn get(name: &str) -> Option<String> {
    let unsaved = UNSAVED.peek().get(name).cloned();
    unsaved
        .or_else(|| get_local(name))
        .or_else(|| OVERFLOW_CACHE.peek().get(name).cloned())
}

/// The text under `name`, in either store.
pub async fn fetch_text(name: &str) -> Option<String> {
    match get(name) {
        Some(text) => Some(text),
        None => database::get(name).await,
    }
}

/// Whether there is a value under `name`, as far as can be told without waiting.
pub fn contains(name: &str) -> bool {
    ARCHIVED_NAMES.peek().iter().any(|known| known == name) || get(name).is_some()
}

/// Whether any name starts with `prefix`, as far as can be told without waiting.
pub fn contains_prefix(prefix: &str) -> bool {
    let has_prefix = |name: &String| name.starts_with(prefix);
    ARCHIVED_NAMES.peek().iter().any(has_prefix) || names().iter().any(has_prefix)
}

/// The names that [`get`] answers for, in no order. A name may come twice.
pub fn names() -> Vec<String> {
    let mut names = local_names();
    names.extend(UNSAVED.peek().keys().cloned());
    names.extend(OVERFLOW_CACHE.peek().keys().cloned());
    names
}

/// The names in either store, in no order. A name may come twice.
pub async fn fetch_names() -> Vec<String> {
    // In this order, a value that moves meanwhile is found in one store or the other.
    let mut names = names();
    let index = database::index().await.unwrap_or_default();
    names.extend(index.archived_names);
    names.extend(index.overflowed.into_keys());
    names
}

/// Every value but the finished matches, without waiting.
pub fn cached_values() -> JsonByName {
    values_of(names().into_iter().filter(|name| !is_archived(name)))
}

/// Every value, from both stores. If IndexedDB fails, the error holds the values that are known
/// without it.
pub async fn fetch_all() -> Result<JsonByName, JsonByName> {
    // In this order, a value that moves or is written during the wait is found as it then is.
    let mut values = values_of(names());
    let Some(in_database) = database::all().await else {
        return Err(values_of(names()));
    };
    values.extend(in_database);
    values.extend(values_of(names()));
    Ok(values)
}

fn values_of(names: impl IntoIterator<Item = String>) -> JsonByName {
    let entry = |name: String| get(&name).map(|text| (name, text));
    names.into_iter().filter_map(entry).collect()
}

/// Stores `text` under `name`, unless that is the name of a finished match that is stored already.
pub fn set(name: &str, text: String) {
    if is_archived(name) && contains(name) {
        return;
    }
    write_or_hold(name, text);
    if is_archived(name) || !UNSAVED.peek().is_empty() {
        spawn_forever(flush());
    }
}

/// Stores `writes`, and then deletes `removals`. If a write fails nothing is deleted, because a
/// deleted value may live on only in one that is written.
pub async fn write_all(writes: JsonByName, removals: &[String]) {
    if !writes.is_empty() {
        *BULK_WRITES.write() += 1;
    }
    for (name, text) in writes {
        // A backup's finished matches could fill `localStorage`, so they go straight to IndexedDB.
        if is_archived(&name) {
            UNSAVED.write().insert(name, text);
        } else {
            write_or_hold(&name, text);
        }
    }
    if !UNSAVED.peek().is_empty() {
        flush().await;
    }
    if UNSAVED.peek().is_empty() {
        removals.iter().for_each(|name| remove(name));
    }
}

fn write_or_hold(name: &str, text: String) {
    let key = format!("{PREFIX}{name}");
    if local_storage().is_some_and(|storage| storage.set_item(&key, &text).is_ok()) {
        UNSAVED.write().remove(name);
    } else {
        UNSAVED.write().insert(name.to_owned(), text);
    }
}

/// Deletes the value under `name` from both stores.
pub fn remove(name: &str) {
    UNSAVED.write().remove(name);
    OVERFLOW_CACHE.write().remove(name);
    ARCHIVED_NAMES.write().retain(|known| known != name);
    remove_local(name);
    database::delete(name);
}

/// Moves the finished matches and the unsaved values to IndexedDB. Nothing leaves its old place
/// until that is committed.
async fn flush() {
    let mut entries = values_of(local_names().into_iter().filter(|name| is_archived(name)));
    entries.extend(UNSAVED.peek().clone());
    let is_committed = entries.is_empty() || database::put(entries.clone()).await;
    *DATABASE_FAILED.write() = !is_committed;
    if !is_committed {
        return;
    }
    for (name, text) in entries {
        // A value that was written again during the wait stays where it is.
        if get(&name).as_ref() == Some(&text) {
            remove_local(&name);
            UNSAVED.write().remove(&name);
            if is_archived(&name) {
                ARCHIVED_NAMES.write().push(name);
            } else {
                OVERFLOW_CACHE.write().insert(name, text);
            }
        }
    }
}

/// The browser's `localStorage`, unless the player has turned it off.
pub fn local_storage() -> Option<Storage> {
    browser::window().local_storage().ok()?
}

fn get_local(name: &str) -> Option<String> {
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
