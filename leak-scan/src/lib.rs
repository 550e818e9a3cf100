#![doc = include_str!("../README.md")]

#[cfg(feature = "dominoes")]
pub mod dominoes;

pub use game_leak_scan::*;
