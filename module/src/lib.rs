#![doc = include_str!("../README.md")]

mod base;
mod line;

pub use base::MAX_ACTION_BYTES;
pub use dominoes_engine as engine;
pub use dominoes_engine::{
    Action, Match, Proof, Record, Rules, Seat, Secret, Setting, Style, View,
};
pub use game_module_contract::*;
#[cfg(feature = "schema")]
pub use line::schemas;
pub use line::{Dominoes, Reveal};
