#![doc = include_str!("../README.md")]

mod dominoes;
mod error;
mod options;
#[cfg(feature = "schema")]
mod schema;

pub use dominoes::{Dominoes, MAX_ACTION_BYTES, Reveal};
pub use dominoes_engine as engine;
pub use dominoes_engine::{
    Action, Match, Proof, Record, Rules, Seat, Secret, Setting, Style, View,
};
pub use game_module_contract::*;
#[cfg(feature = "schema")]
pub use schema::schemas;
