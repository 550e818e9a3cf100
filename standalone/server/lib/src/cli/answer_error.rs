//! Why a command gives a record no answer.

use std::fmt::{self, Display};

use dominoes_engine::{RecordError, Seat, VerifyError};

pub enum AnswerError {
    /// The record cannot be read or played.
    Record(RecordError),
    /// The record proves no fair deal, for this reason.
    NotVerified(String),
    /// No seat is on turn.
    GameOver,
    /// The viewer is not at a table of this many seats.
    NoSuchPlayer(Seat, usize),
}

impl AnswerError {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Record(error) => error.code(),
            Self::NotVerified(_) => "NOT_VERIFIED",
            Self::GameOver => dominoes_engine::Refusal::GameOver.code(),
            Self::NoSuchPlayer(..) => "PLAYER_NOT_FOUND",
        }
    }
}

/// An error as programs read it.
#[derive(serde::Serialize)]
pub struct ErrorReply {
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<usize>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    move_index: Option<usize>,
}

impl From<AnswerError> for ErrorReply {
    fn from(answer_error: AnswerError) -> Self {
        let code = answer_error.code();
        let (message, hand, move_index) = if let AnswerError::Record(error) = answer_error {
            (error.message, error.hand, error.move_index)
        } else {
            (answer_error.to_string(), None, None)
        };
        Self {
            code,
            message,
            hand,
            move_index,
        }
    }
}

impl Display for AnswerError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Record(error) => error.fmt(formatter),
            Self::NotVerified(cause) => formatter.write_str(cause),
            Self::GameOver => formatter.write_str("the match is over, so no seat is on turn"),
            Self::NoSuchPlayer(seat, seats) => {
                write!(formatter, "{seat} is not at this table of {seats}")
            }
        }
    }
}

impl From<RecordError> for AnswerError {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

impl From<VerifyError> for AnswerError {
    fn from(error: VerifyError) -> Self {
        if let VerifyError::Record(unplayable) = error {
            return unplayable.into();
        }
        Self::NotVerified(error.to_string())
    }
}
