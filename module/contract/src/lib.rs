#![doc = include_str!("../README.md")]

mod catalog;
mod error;
mod json;
mod module;
mod new_game;
mod wire;

pub use catalog::{Catalog, Choice, OptionKind, TableOption};
pub use error::GameError;
pub use json::{Json, JsonModule, OpenGame};
pub use module::{BotRequest, BotSeats, GameModule};
pub use new_game::NewGame;
pub use wire::{GameSummary, MoveRecord, PlayerSummary, Status, player_id, seat_of};
