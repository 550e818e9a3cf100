//! Each release's documented Rust, run against today's crates.
//!
#![doc = include_str!("../06742bd.md")]
