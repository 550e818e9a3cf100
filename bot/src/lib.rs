#![doc = include_str!("../README.md")]
// The `internals` module makes private items look public to this lint.
#![cfg_attr(feature = "train", allow(missing_docs))]

mod base;
mod line;
#[cfg(feature = "trains")]
pub mod trains;

pub use base::level::{Level, UnknownLevel};
#[cfg(feature = "train")]
#[doc(hidden)]
pub use line::internals;
pub use line::{Arena, Hard, Master, Tally, Turn, WeightsError, coach, decide, review};
