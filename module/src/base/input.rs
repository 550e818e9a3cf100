//! Reading what a host sends, and the errors that it passes on.

use std::fmt::Display;

use dominoes_bot::Level;
use dominoes_engine::{Seat, from_json};
use game_module_contract::{BotSeats, GameError};
use serde::de::DeserializeOwned;

/// The longest action that is read, in bytes.
pub const MAX_ACTION_BYTES: usize = 1024;

/// The seat that a player's id names, at a table of so many.
pub(crate) fn seat_of(player_id: &str, seats: usize) -> Result<Seat, GameError> {
    let index = game_module_contract::seat_of(player_id, seats)?;
    Ok(Seat::new(index).expect("no table has more seats than the engine"))
}

pub(crate) fn parse_action<Action: DeserializeOwned>(json: &str) -> Result<Action, GameError> {
    if json.len() > MAX_ACTION_BYTES {
        let cause = format!("the action is over the limit of {MAX_ACTION_BYTES} bytes");
        return Err(bad_action(cause));
    }
    from_json(json).map_err(|cause| bad_action(format!("the action cannot be read: {cause}")))
}

/// Reads every bot, on turn or not: one under a misspelt id would be waited for for ever.
pub(crate) fn read_bots(bots: &BotSeats, seats: usize) -> Result<Vec<(Seat, Level)>, GameError> {
    let read = |(id, level): (&String, &String)| {
        let seat = seat_of(id, seats).map_err(|_| {
            let cause = format!("a bot is given the seat {id:?}, which is not at this table");
            GameError::new(404, "PLAYER_NOT_FOUND", cause)
        })?;
        Ok((seat, read_level(id, level)?))
    };
    bots.iter().map(read).collect()
}

/// Reads a level. An error names it as the value of `field`.
pub(crate) fn read_level(field: &str, level: &str) -> Result<Level, GameError> {
    level.parse().map_err(|cause| {
        let cause = format!("`{field}` cannot be {level:?}: {cause}");
        GameError::new(400, "INVALID_DIFFICULTY", cause)
    })
}

pub(crate) fn bad_action(cause: impl Display) -> GameError {
    GameError::new(400, "BAD_ACTION", cause)
}

pub(crate) fn bad_option(cause: impl Display) -> GameError {
    GameError::new(400, "INVALID_TABLE_OPTION", cause)
}

pub(crate) fn bad_setup(cause: impl Display) -> GameError {
    GameError::new(400, "INVALID_SETUP", cause)
}

pub(crate) fn bad_state(cause: impl Display) -> GameError {
    let cause = format!("the stored match is damaged: {cause}");
    GameError::new(500, "BAD_STATE", cause)
}
