//! The cache: short texts that the app can do without, such as the moment on show at a table.
//!
//! A cached text has no version, and no backup holds it.

use super::backend::local_storage;

const PREFIX: &str = "dominoes-note.";

/// The text called `name`, if there is one.
pub fn get(name: &str) -> Option<String> {
    local_storage()?.get_item(&format!("{PREFIX}{name}")).ok()?
}

/// Writes a text, if the browser has room for it.
pub fn set(name: &str, text: &str) {
    if let Some(storage) = local_storage() {
        let _ = storage.set_item(&format!("{PREFIX}{name}"), text);
    }
}
