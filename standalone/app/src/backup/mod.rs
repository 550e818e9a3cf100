//! Backups, and bringing stored values up to date.
//!
//! This module knows no kind of value. `saved` gives it a [`Declaration`] for each.

mod declaration;
mod file;
mod form;
mod merge;
mod offer;
mod report;
mod startup;

pub use declaration::{Absorbed, Declaration, Declarations};
#[cfg(test)]
pub use file::read as read_file;
pub use form::BackupForm;
pub use merge::Merge;
pub use offer::BackupOffer;
pub use report::Outcome;
pub use startup::upgrade_storage;
