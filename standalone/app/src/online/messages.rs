//! The protocol's messages, for a room of any family that the app plays. Each part names its own
//! style, so no message has to wait for the room's `game` before it can be read.

use dominoes_bot::Level;
use dominoes_engine::Action;
use dominoes_engine::trains::{self, TrainGames};
use dominoes_module::family::ModuleFamily;
use dominoes_protocol::{GameTypes, generic};
use serde::{Deserialize, Serialize};

use super::view::AnyView;
use crate::game::{AnyRules, AnyStyle, Game, GameRecord};

/// The games that the app plays.
#[derive(Clone, Debug, PartialEq)]
pub struct AppGames;

impl GameTypes for AppGames {
    type Style = AnyStyle;
    type Level = Level;
    type Rules = AnyRules;
    type Action = AnyAction;
    type View = AnyView;
    type Reveal = Reveal;
}

pub type AnyAction = Game<Action, trains::Action>;
pub type NewRoom = generic::NewRoom<AppGames>;
pub type ClientMessage = generic::ClientMessage<AppGames>;
pub type ServerMessage = generic::ServerMessage<AppGames>;
pub type Update = generic::Update<AppGames>;
pub type RoomInfo = generic::RoomInfo<AppGames>;
pub type SeatInfo = generic::SeatInfo<AppGames>;
pub type Reader = generic::Reader<AppGames>;

/// An ended match. Its proof is skipped, because the record holds all that the check needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reveal {
    pub record: GameRecord,
}

/// The `game` of a new room that plays `style`.
pub fn game_id(style: AnyStyle) -> Option<String> {
    match style {
        Game::Line(_) => None,
        Game::Trains(_) => Some(TrainGames::ID.to_owned()),
    }
}

/// Whether the view and the record in an update are of the same family as its room's rules. An
/// update that mixes families must be dropped, because no witness could note what it shows.
pub fn is_of_one_family(update: &Update) -> bool {
    let rules = &update.room.rules;
    update.view.iter().all(|view| view.is_same_family(rules))
        && (update.reveal.iter()).all(|reveal| reveal.record.is_same_family(rules))
}
