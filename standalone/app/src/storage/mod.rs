//! What the app keeps in the browser: JSON, one whole value to a name.
//!
//! A value that cannot be read is never lost. It stays where it is, in case it is a newer
//! release's, until its key is needed; then it is moved aside. [`StorageNotices`] explains both.

mod database;
mod notices;
mod shelves;
mod versions;

use std::collections::BTreeMap;
use std::pin::pin;
use std::rc::Rc;

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use futures_util::future::select;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

pub use notices::{StorageNotices, WriteNotice};
pub use shelves::{fetch_all, fetch_names, has, has_any, jot, names, put_all, recall};
pub use versions::{compare_play, copy_name, original};

use crate::browser;

const PREFIX: &str = "dominoes.";
/// What the names of finished matches start with. There are many, so read them with [`fetch`].
/// Each is written once: a second write under its name is ignored.
pub const HISTORY: &str = "history.";
/// Where unreadable values are moved to, followed by the time and their name.
const KEPT: &str = "kept.";
const FORMAT: u32 = 1;
/// How long the first screen waits for IndexedDB, which in some browsers never answers.
const OPEN_PATIENCE_MS: u32 = 2000;

/// The text of each value, by its name.
pub type Values = BTreeMap<String, String>;

/// The names of the values that could not be read.
static UNREADABLE: GlobalSignal<Vec<String>> = Signal::global(|| names(KEPT));

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    value: T,
}

/// Makes ready all that [`load`] reads, and moves to IndexedDB any match that is not there yet.
pub async fn open() {
    select(
        pin!(shelves::read_spilled()),
        TimeoutFuture::new(OPEN_PATIENCE_MS),
    )
    .await;
    spawn_forever(shelves::move_to_database());
}

/// The value under `name`, if there is one and it can be read.
pub fn load<T: DeserializeOwned>(name: &str) -> Option<T> {
    read(name, &shelves::text(name)?)
}

/// As [`load`], for a name in the [`HISTORY`].
pub async fn fetch<T: DeserializeOwned>(name: &str) -> Option<T> {
    read(name, &shelves::fetch_text(name).await?)
}

fn read<T: DeserializeOwned>(name: &str, text: &str) -> Option<T> {
    let value = decode(text);
    // One that only this page holds may stand in front of one that cannot be read.
    if shelves::stored_text(name).is_none_or(|stored| stored == text) {
        mark_unreadable(name, value.is_none());
    }
    value
}

/// Replaces the value under `name`. The player is told if it cannot be stored.
pub fn save<T: Serialize>(name: &str, value: &T) {
    if let Some(text) = encode(value) {
        shelves::put(name, text, !move_aside_if_unreadable(name));
    }
}

/// Whether `value` is stored under `name`, to the letter. It can be far quicker than [`load`].
pub fn holds<T: Serialize>(name: &str, value: &T) -> bool {
    shelves::text(name) == encode(value)
}

/// Forgets the value under `name`.
pub fn remove(name: &str) {
    mark_unreadable(name, false);
    shelves::remove(name);
}

/// Calls `changed` whenever another tab writes a name that starts with `prefix`.
pub fn use_other_tabs(prefix: &'static str, mut changed: impl FnMut() + 'static) {
    let changed = use_callback(move |()| changed());
    let removed = use_callback(move |()| {
        // The other tab may have moved it to IndexedDB.
        spawn(async move {
            shelves::read_spilled().await;
            changed(());
        });
    });
    use_hook(|| {
        let watched = format!("{PREFIX}{prefix}");
        let listener = EventListener::new(&browser::window(), "storage", move |event| {
            let event = event.unchecked_ref::<StorageEvent>();
            if event.key().is_some_and(|key| key.starts_with(&watched)) {
                event.new_value().map_or(removed, |_| changed)(());
            }
        });
        Rc::new(listener)
    });
}

/// A signal that is saved under `name` whenever it changes, and follows other tabs.
pub fn use_kept<T>(name: &'static str, default: impl FnOnce() -> T) -> Signal<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + 'static,
{
    let mut value = use_signal(|| load(name).unwrap_or_else(default));
    let mut stored = use_hook(|| CopyValue::new(value.peek().clone()));
    use_effect(move || {
        if *value.read() != *stored.read() {
            save(name, &*value.read());
            stored.set(value());
        }
    });
    use_other_tabs(name, move || {
        if let Some(theirs) = load::<T>(name) {
            stored.set(theirs.clone());
            value.set(theirs);
        }
    });
    value
}

/// Reads stored JSON, unless it is damaged or in a later format.
pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    let stored: Stored<T> = serde_json::from_str(text).ok()?;
    (stored.format == FORMAT).then_some(stored.value)
}

/// The JSON that `value` is stored as.
pub fn encode<T: Serialize>(value: &T) -> Option<String> {
    let format = FORMAT;
    serde_json::to_string(&Stored { format, value }).ok()
}

fn move_aside_if_unreadable(name: &str) -> bool {
    let Some(unreadable) = is_unreadable(name)
        .then(|| shelves::stored_text(name))
        .flatten()
    else {
        return true;
    };
    let aside = format!("{KEPT}{}.{name}", browser::now());
    let moved = shelves::write_local(&aside, &unreadable);
    if moved {
        mark_unreadable(name, false);
        mark_unreadable(&aside, true);
    }
    moved
}

fn is_unreadable(name: &str) -> bool {
    UNREADABLE.peek().iter().any(|known| known == name)
}

fn mark_unreadable(name: &str, unreadable: bool) {
    if is_unreadable(name) != unreadable {
        let mut names = UNREADABLE.write();
        names.retain(|known| known != name);
        names.extend(unreadable.then(|| name.to_owned()));
    }
}
