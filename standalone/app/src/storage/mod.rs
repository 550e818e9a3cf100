//! Typed storage in the browser. Each value is JSON under a name, with its format's version.
//!
//! This module knows no kind of value: `saved` declares them all. Read and write one through a
//! [`Key`]. A value that cannot be read, because it is damaged or a later release wrote it, is
//! never changed or removed unless the player asks. See [`unreadable`].

mod backend;
mod copies;
mod database;
mod format;
mod hooks;
mod key;
pub mod notes;
pub mod unreadable;

pub use backend::{
    OPEN_TIMEOUT_MS, cached_values, fetch_all, fetch_text, is_failing, open, write_all,
};
pub use copies::{copy_name, original};
pub use database::Values;
pub use format::{Format, Stored};
pub use hooks::{use_any_other_tab, use_other_tabs, use_stored};
pub use key::{Key, fetch_ids, ids, is_any_stored};
