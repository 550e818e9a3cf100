//! What the app keeps in the browser: JSON in `localStorage`, one whole value to a key.
//!
//! A value that cannot be read is never lost. It stays where it is, in case it is a newer
//! release's, until its key is needed; then it is moved aside. [`StorageNotices`] explains both.

mod notices;

use std::collections::BTreeMap;
use std::rc::Rc;

use dioxus::prelude::*;
use gloo_events::EventListener;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

pub use notices::{StorageNotices, WriteNotice};

use crate::browser;

const PREFIX: &str = "dominoes.";
/// Where unreadable values are moved to, followed by the time and their name.
const KEPT: &str = "kept.";
const FORMAT: u32 = 1;

/// The names of the values that could not be read.
static UNREADABLE: GlobalSignal<Vec<String>> = Signal::global(|| names(KEPT));
/// What storage refused, being full or turned off, by name. It lasts as long as the page.
static UNSAVED: GlobalSignal<BTreeMap<String, String>> = Signal::global(BTreeMap::new);

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    value: T,
}

/// The value under `name`, if there is one and it can be read.
pub fn load<T: DeserializeOwned>(name: &str) -> Option<T> {
    if let Some(unsaved) = UNSAVED.peek().get(name) {
        return decode(unsaved);
    }
    let value = decode(&text(name)?);
    mark_unreadable(name, value.is_none());
    value
}

/// Replaces the value under `name`. The player is told if it cannot be stored.
pub fn save<T: Serialize>(name: &str, value: &T) {
    if let Some(text) = encode(value) {
        replace(name, text);
    }
}

/// Whether `value` is stored under `name`, to the letter. It can be far quicker than [`load`].
pub fn holds<T: Serialize>(name: &str, value: &T) -> bool {
    text(name) == encode(value)
}

/// Forgets the value under `name`.
pub fn remove(name: &str) {
    if let Some(storage) = local_storage() {
        let _ = storage.remove_item(&format!("{PREFIX}{name}"));
    }
    mark_unreadable(name, false);
}

/// The stored names that start with `prefix`, in no order.
pub fn names(prefix: &str) -> Vec<String> {
    let Some(storage) = local_storage() else {
        return Vec::new();
    };
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned()))
        .filter(|name| name.starts_with(prefix))
        .collect()
}

/// The JSON under `name`, just as it is stored.
fn text(name: &str) -> Option<String> {
    local_storage()?.get_item(&format!("{PREFIX}{name}")).ok()?
}

/// Calls `changed` whenever another tab writes a name that starts with `prefix`.
pub fn use_other_tabs(prefix: &'static str, mut changed: impl FnMut() + 'static) {
    let changed = use_callback(move |()| changed());
    use_hook(|| {
        let watched = format!("{PREFIX}{prefix}");
        let listener = EventListener::new(&browser::window(), "storage", move |event| {
            let key = event.unchecked_ref::<StorageEvent>().key();
            if key.is_some_and(|key| key.starts_with(&watched)) {
                changed(());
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

fn encode<T: Serialize>(value: &T) -> Option<String> {
    let format = FORMAT;
    serde_json::to_string(&Stored { format, value }).ok()
}

fn replace(name: &str, text: String) {
    if move_aside_if_unreadable(name) && write(name, &text) {
        UNSAVED.write().remove(name);
    } else {
        UNSAVED.write().insert(name.to_owned(), text);
    }
}

fn move_aside_if_unreadable(name: &str) -> bool {
    let Some(unreadable) = text(name).filter(|_| is_unreadable(name)) else {
        return true;
    };
    let aside = format!("{KEPT}{}.{name}", browser::now());
    let moved = write(&aside, &unreadable);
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

fn write(name: &str, text: &str) -> bool {
    let key = format!("{PREFIX}{name}");
    local_storage().is_some_and(|storage| storage.set_item(&key, text).is_ok())
}

fn local_storage() -> Option<Storage> {
    browser::window().local_storage().ok()?
}
