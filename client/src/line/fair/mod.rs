//! The line games' part of the fair-play check: hashing their views and replaying their records.

mod check;
mod replay;
mod view_hash;

pub use check::Witness;
