//! Typed storage in the browser. Each value is JSON under a name, with its format's version.
//!
//! This module knows no kind of value: `crate::saved` declares them all. Read and write one through
//! a [`Key`]. A value that cannot be read, because it is damaged or a later release wrote it, is
//! never changed or removed unless the player asks. See [`unreadable`].

mod backend;
pub mod cache;
mod conflict_copies;
mod database;
mod format;
mod hooks;
mod key;
pub mod unreadable;

pub use backend::{
    are_writes_failing, cached_values, fetch_all, get as cached_text, open, write_all,
};
pub use conflict_copies::{conflict_copy_name, original_name};
pub use database::JsonByName;
pub use format::{BESIDE, Format, Storable};
pub use hooks::{use_any_change_in_other_tab, use_change_in_other_tab, use_stored};
pub use key::{Key, fetch_ids, ids, is_any_stored};
