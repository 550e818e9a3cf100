//! Play dominoes in the browser, against bots or with friends, and referee match records.

// These macros panic when the write fails, as it does on a full disk.
#![deny(clippy::print_stdout, clippy::print_stderr, clippy::dbg_macro)]

pub mod rooms;
pub mod site;
