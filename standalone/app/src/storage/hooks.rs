//! Hooks that keep a component in step with storage.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::backend::{self, BULK_WRITES, PREFIX};
use super::format::{BESIDE, Storable};
use super::key::Key;
use crate::browser;

/// Calls `on_change` whenever another tab writes or removes a `T`.
pub fn use_change_in_other_tab<T: Storable>(on_change: impl FnMut() + 'static) {
    use_storage_events(T::FORMAT.name, on_change);
}

/// Calls `on_change` whenever another tab writes or removes any value.
pub fn use_any_change_in_other_tab(on_change: impl FnMut() + 'static) {
    use_storage_events("", on_change);
}

fn use_storage_events(start: &'static str, mut on_change: impl FnMut() + 'static) {
    let on_write = use_callback(move |()| on_change());
    let on_removal = use_callback(move |()| {
        // The other tab may have moved the value to IndexedDB.
        spawn(async move {
            backend::refresh_caches().await;
            on_write(());
        });
    });
    use_hook(|| {
        let listener = EventListener::new(&browser::window(), "storage", move |event| {
            let event = event.unchecked_ref::<StorageEvent>();
            let key = event.key().unwrap_or_default();
            let name = key.strip_prefix(PREFIX);
            if name.is_some_and(|name| name.trim_start_matches(BESIDE).starts_with(start)) {
                event.new_value().map_or(on_removal, |_| on_write)(());
            }
        });
        Rc::new(listener)
    });
}

/// A signal that holds the one stored `T`. It is saved whenever it changes, and it follows other
/// tabs and restored backups.
pub fn use_stored<T: Storable + Clone + PartialEq>(default: impl FnOnce() -> T) -> Signal<T> {
    let mut value = use_signal(|| Key::single().load().unwrap_or_else(default));
    let mut stored = use_hook(|| CopyValue::new(value.peek().clone()));
    use_effect(move || {
        if *value.read() != *stored.read() {
            Key::single().save(&*value.read());
            stored.set(value());
        }
    });
    let mut reload = move || {
        if let Some(latest) = Key::<T>::single().load()
            && latest != *stored.read()
        {
            stored.set(latest.clone());
            value.set(latest);
        }
    };
    use_change_in_other_tab::<T>(reload);
    use_effect(move || {
        if BULK_WRITES() > 0 {
            reload();
        }
    });
    value
}
