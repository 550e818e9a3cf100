//! Making refusals.

use std::fmt::Display;

use dominoes_module::GameError;

use super::protocol::{ErrorCode, Problem, ServerMessage};

impl ErrorCode {
    pub(super) fn because(self, cause: impl Display) -> Problem {
        Problem {
            code: self,
            message: cause.to_string(),
        }
    }
}

impl Problem {
    pub(super) fn no_room() -> Self {
        ErrorCode::RoomNotFound.because("no room has that code; it may have expired")
    }

    pub(super) fn bad_token() -> Self {
        ErrorCode::BadToken.because("that token is not one of this room's")
    }

    pub(super) fn not_stored() -> Self {
        ErrorCode::StorageFailed.because("the server's storage failed, and nothing has changed")
    }

    pub(super) fn not_served() -> Self {
        ErrorCode::StorageFailed.because("the server has this room, but cannot serve it just now")
    }

    pub(super) fn shutting_down() -> Self {
        ErrorCode::ShuttingDown.because("the server is stopping; the table is saved")
    }
}

impl From<GameError> for Problem {
    fn from(error: GameError) -> Self {
        ErrorCode::Other(error.code.to_owned()).because(error.message)
    }
}

impl ServerMessage {
    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message has only string keys")
    }
}
