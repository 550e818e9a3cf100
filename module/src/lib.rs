#![doc = include_str!("../README.md")]

mod catalog;
mod contract;
mod dominoes;
mod error;
mod json;
mod options;
#[cfg(feature = "schema")]
mod schema;
mod wire;

pub use catalog::{Catalog, Choice, OptionKind, TableOption};
pub use contract::{BotSeats, GameModule, NewGame};
pub use dominoes::{Dominoes, MAX_ACTION_BYTES, Reveal};
pub use dominoes_engine::{Secret, Status};
pub use error::GameError;
pub use json::{Json, JsonModule};
#[cfg(feature = "schema")]
pub use schema::schemas;
pub use wire::{GameSummary, MoveRecord, PlayerSummary};
