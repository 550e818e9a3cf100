//! The engine's errors as a host sends them.

use std::fmt::Display;

use dominoes_engine::{Refusal, RulesError, SetupError};
use game_module_contract::GameError;

pub(crate) fn bad_option(cause: impl Display) -> GameError {
    GameError::new(400, "INVALID_TABLE_OPTION", cause)
}

pub(crate) fn bad_state(cause: impl Display) -> GameError {
    GameError::new(
        500,
        "BAD_STATE",
        format!("the stored match is damaged: {cause}"),
    )
}

pub(crate) fn refused(refusal: Refusal) -> GameError {
    GameError::new(409, refusal.code(), refusal)
}

pub(crate) fn bad_rules(error: RulesError) -> GameError {
    if error.is_seat_count() {
        GameError::new(400, "INVALID_PLAYER_COUNT", error)
    } else {
        bad_option(error)
    }
}

pub(crate) fn bad_setup(error: SetupError) -> GameError {
    GameError::new(400, "INVALID_SETUP", error)
}
