//! The refusals that several parts of the server give.

use dominoes_protocol::{ErrorCode, Problem};

pub fn no_room() -> Problem {
    ErrorCode::RoomNotFound.because("no room has that code; it may have expired")
}

pub fn bad_token() -> Problem {
    ErrorCode::BadToken.because("that token is not one of this room's")
}

pub fn not_stored() -> Problem {
    ErrorCode::StorageFailed.because("the server's storage failed, and nothing has changed")
}

pub fn not_served() -> Problem {
    ErrorCode::StorageFailed.because("the server has this room, but cannot serve it just now")
}

pub fn shutting_down() -> Problem {
    ErrorCode::ShuttingDown.because("the server is stopping; the table is saved")
}

pub fn wrong_phase(cause: &str) -> Problem {
    ErrorCode::WrongPhase.because(cause)
}

pub fn replaced() -> Problem {
    ErrorCode::Replaced.because("this table is open in newer tabs")
}

pub fn second_hello() -> Problem {
    ErrorCode::BadRequest.because("this socket has already said hello")
}
