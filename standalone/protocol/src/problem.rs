//! Refusals.

use std::fmt::Display;

use dominoes_module::GameError;
use serde::{Deserialize, Serialize};

/// Why something was refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// For programs, and for the app to translate.
    pub code: ErrorCode,
    /// The cause, in English.
    pub message: String,
}

/// A refusal's name, written as `ROOM_NOT_FOUND`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ErrorCode {
    /// No room has this code, or it has expired. Do not reconnect.
    RoomNotFound,
    /// The token is not, or is no longer, one of this room's. Do not reconnect; join again.
    BadToken,
    /// The same person opened too many newer sockets. Do not reconnect unasked.
    Replaced,
    /// The room has no place for another guest, or another member.
    RoomFull,
    /// The server has all the rooms or connections that it takes.
    ServerFull,
    /// The server is stopping. Reconnect.
    ShuttingDown,
    /// The change could not be stored, so it did not happen.
    StorageFailed,
    /// Too many requests, messages or emotes.
    RateLimited,
    /// Too many wrong codes, tokens or passwords from this address.
    TooManyGuesses,
    /// The request came from another site's page.
    BadOrigin,
    /// The message or body is over the limit.
    TooLarge,
    /// The message or body cannot be read, or names something that is not there.
    BadRequest,
    /// The name is empty, too long, or holds control characters.
    BadName,
    /// Somebody else at the table has that name.
    NameTaken,
    /// The transfer code, release code or recovery key is wrong, used or too old.
    BadTransfer,
    /// The server has a password, and the request has none or a wrong one.
    BadPassword,
    /// The host has closed the chat while a match is played.
    ChatClosed,
    /// Only the host, or only the owner, may do that.
    NotHost,
    /// Only a member may do that.
    NotMember,
    /// A guest may do that only while a member is connected.
    NoMemberConnected,
    /// The server has no time for another table with bots of that level.
    LevelBusy,
    /// Only somebody in a seat may do that.
    NotSeated,
    /// The seat is another person's, or is claimed.
    SeatTaken,
    /// The seats that are free are kept for people who are ahead in the queue.
    QueueFirst,
    /// A match needs every seat filled, and a person in one.
    SeatsOpen,
    /// That cannot be done in this phase.
    WrongPhase,
    /// The move answers an earlier view, as the second of a double tap does. Ignore it.
    StaleVersion,
    /// The module's own code, such as `NOT_YOUR_TURN` or `INVALID_TABLE_OPTION`, or a later one.
    #[serde(untagged)]
    Other(String),
}

impl ErrorCode {
    /// A refusal with this code, and `cause` as its message.
    pub fn because(self, cause: impl Display) -> Problem {
        Problem {
            code: self,
            message: cause.to_string(),
        }
    }
}

impl From<GameError> for Problem {
    fn from(error: GameError) -> Self {
        ErrorCode::Other(error.code.to_owned()).because(error.message)
    }
}
