//! Errors as a host sends them: a status, a code and a message.

use std::fmt::Display;

use serde::Serialize;

/// A refusal that a host can pass on as it is: no message tells anything that is hidden.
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
}
