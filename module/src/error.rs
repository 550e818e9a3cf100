//! Errors as a host sends them: a status, a code and a message.

use std::fmt::Display;

use dominoes_engine::{Refusal, RulesError, SetupError};
use serde::Serialize;

/// A refusal that a host can pass on as it is: no message tells anything of a hidden tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{code}: {message}")]
#[non_exhaustive]
pub struct GameError {
    /// The HTTP status: 400 never valid, 404 no such player, 409 refused now, 500 a damaged state.
    pub status: u16,
    /// A name for programs, such as `NOT_YOUR_TURN`.
    pub code: &'static str,
    /// The cause in words.
    pub message: String,
}

impl GameError {
    /// An error with this status, code and message.
    pub fn new(status: u16, code: &'static str, message: impl Display) -> Self {
        Self {
            status,
            code,
            message: message.to_string(),
        }
    }

    pub(crate) fn bad_option(cause: impl Display) -> Self {
        Self::new(400, "INVALID_TABLE_OPTION", cause)
    }

    pub(crate) fn bad_state(cause: impl Display) -> Self {
        Self::new(
            500,
            "BAD_STATE",
            format!("the stored match is damaged: {cause}"),
        )
    }
}

impl From<Refusal> for GameError {
    fn from(refusal: Refusal) -> Self {
        Self::new(409, refusal.code(), refusal)
    }
}

impl From<RulesError> for GameError {
    fn from(error: RulesError) -> Self {
        if matches!(error, RulesError::Seats(_) | RulesError::PairsNeedFour(_)) {
            Self::new(400, "INVALID_PLAYER_COUNT", error)
        } else {
            Self::bad_option(error)
        }
    }
}

impl From<SetupError> for GameError {
    fn from(error: SetupError) -> Self {
        Self::new(400, "INVALID_SETUP", error)
    }
}
