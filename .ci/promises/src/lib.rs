//! The Rust that the last release documented, run against today's crates.
//!
#![doc = include_str!("../05ad243.md")]
