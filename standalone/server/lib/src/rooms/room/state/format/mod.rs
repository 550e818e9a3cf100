//! A room's row as text.
//!
//! Any change to what is stored, even a new field, needs a new format and a migration. A server
//! refuses a row of a later format, and any field that it does not know, so in a rolling upgrade an
//! older server never rewrites what a newer one stored.

mod migrations;

use dominoes_protocol::RawJson;
use serde::{Deserialize, Serialize};

use self::migrations::migrate;
use super::room_state::{RoomState, Stage};
use crate::rooms::game::{Games, MatchState, SavedMatch, TableRules};

const FORMAT: u32 = 3;

#[derive(Serialize, Deserialize)]
struct Row<Room> {
    format: u32,
    /// The id of the room's game.
    game: String,
    room: Room,
}

/// A row whose rules and match have yet to be given to its game.
type UnopenedRow = Row<RoomState<RawJson, SavedMatch>>;

#[derive(Deserialize)]
struct Header {
    /// Format 1 has no number.
    format: Option<u32>,
}

/// Why a row is not served. No message quotes any of the row, which holds secrets.
#[derive(Debug, thiserror::Error)]
pub enum RowError {
    #[error("it cannot be read")]
    Unreadable,
    #[error("a later release stored it")]
    LaterFormat,
    #[error("this server does not have its game")]
    UnknownGame,
    #[error("its game cannot read it ({0})")]
    Game(&'static str),
    #[error("its seats do not fit its rules")]
    Misfit,
    #[error("it holds another room's code")]
    WrongCode,
    #[error("its game cannot read or play one of its stored moves ({0})")]
    Move(&'static str),
    #[error("its stored moves do not follow on from its match")]
    Moves,
}

impl From<serde_json::Error> for RowError {
    fn from(_: serde_json::Error) -> Self {
        Self::Unreadable
    }
}

impl From<game_module_contract::GameError> for RowError {
    fn from(error: game_module_contract::GameError) -> Self {
        Self::Game(error.code)
    }
}

/// Refuses a row that holds anything which this release would not write back.
fn read_without_loss(json: &str) -> Result<UnopenedRow, RowError> {
    let row: UnopenedRow = serde_json::from_str(json)?;
    let is_whole = serde_json::to_string(&row)? == json
        || serde_json::to_value(&row)? == serde_json::from_str::<serde_json::Value>(json)?;
    is_whole.then_some(row).ok_or(RowError::LaterFormat)
}

impl RoomState {
    pub fn to_json(&self) -> String {
        let row = Row {
            format: FORMAT,
            game: self.rules.game().id.clone(),
            room: self,
        };
        serde_json::to_string(&row).expect("a room has only strings and numbers as keys")
    }

    /// Reads a row of this format or an earlier one.
    pub fn from_json(json: &str, games: &Games) -> Result<Self, RowError> {
        let Header { format } = serde_json::from_str(json)?;
        let row: UnopenedRow = match format.unwrap_or(1) {
            FORMAT => read_without_loss(json)?,
            earlier @ ..FORMAT => serde_json::from_value(migrate(json, earlier)?)?,
            _ => return Err(RowError::LaterFormat),
        };
        let game = games.find(&row.game);
        let (game, room) = (game.map_err(|_| RowError::UnknownGame)?, row.room);
        let stage = match room.stage {
            Stage::Lobby => Stage::Lobby,
            Stage::Dealing(shuffle) => Stage::Dealing(shuffle),
            Stage::Match(saved) => {
                let open = saved.map_state(|state| MatchState::open(game, state))?;
                Stage::Match(Box::new(open))
            }
        };
        let state = Self {
            code: room.code,
            match_number: room.match_number,
            rules: TableRules::open(game, &room.rules)?,
            settings: room.settings,
            membership: room.membership,
            seating: room.seating,
            teams: room.teams,
            stage,
            history: room.history,
            notices: room.notices,
        };
        state.check_against_rules().map(|()| state)
    }

    fn check_against_rules(&self) -> Result<(), RowError> {
        let rules = &self.rules;
        for bot in self.seating.bots() {
            rules.thinking_ms(&bot.level)?;
        }
        let stage_fits = match &self.stage {
            Stage::Dealing(shuffle) => shuffle.fits(rules.seat_count()),
            Stage::Match(current) if current.turn().is_some() => {
                current.state().latest().rules()? == rules.json().as_str()
            }
            Stage::Lobby | Stage::Match(_) => true,
        };
        let fits = stage_fits
            && self.seating.fits(rules.seat_count())
            && self.teams.count() == rules.side_count();
        fits.then_some(()).ok_or(RowError::Misfit)
    }
}
