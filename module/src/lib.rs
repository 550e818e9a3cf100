#![doc = include_str!("../README.md")]

mod base;
mod line;
#[cfg(feature = "trains")]
pub mod trains;

/// What all families of games share, for code that serves more than one.
pub mod family {
    pub use crate::base::family::ModuleFamily;
    pub use crate::base::game::{Module, Reveal};
}

pub use base::input::MAX_ACTION_BYTES;
pub use dominoes_engine as engine;
pub use dominoes_engine::{
    Action, Match, Proof, Record, Rules, Seat, Secret, Setting, Style, View,
};
pub use game_module_contract::*;
#[cfg(feature = "schema")]
pub use line::schemas;
pub use line::{Dominoes, Reveal};
