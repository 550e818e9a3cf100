#![doc = include_str!("../README.md")]
// These macros panic when the write fails, as it does on a full disk.
#![deny(clippy::print_stdout, clippy::print_stderr, clippy::dbg_macro)]

pub mod cli;
mod games;
pub mod rooms;
mod site;

pub use site::Site;
