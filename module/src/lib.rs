#![doc = include_str!("../README.md")]

mod dominoes;
mod error;
mod options;
#[cfg(feature = "schema")]
mod schema;

pub use dominoes::{Dominoes, MAX_ACTION_BYTES, Reveal};
pub use dominoes_engine::Secret;
pub use game_module_contract::*;
#[cfg(feature = "schema")]
pub use schema::schemas;
