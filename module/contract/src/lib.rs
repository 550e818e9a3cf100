#![doc = include_str!("../README.md")]

mod catalog;
mod changes;
mod error;
mod fair;
mod fair_json;
mod json;
mod module;
mod new_game;
mod wire;

pub use catalog::{Catalog, Choice, OptionKind, TableOption};
pub use changes::{Changes, Misfit, SplitView, TypedField, apply_change};
pub use error::GameError;
pub use fair::{FairGame, Progress};
pub use fair_json::{JsonFairGame, OpenMatch, OpenRules, Viewer};
pub use json::{Json, JsonModule, OpenGame};
pub use module::{BotRequest, GameModule};
pub use new_game::NewGame;
pub use wire::{BotSeats, GameSummary, MoveRecord, PlayerSummary, Status, player_id, seat_of};
