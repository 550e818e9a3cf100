//! Why a command gives a record no answer.

use std::fmt::{self, Display};

use dominoes_engine::{RecordError, Seat, VerifyError};

pub enum Refusal {
    /// It cannot be read or played.
    Record(RecordError),
    /// It proves no fair deal; holds why.
    NotVerified(String),
    /// No seat is on turn.
    GameOver,
    /// The viewer is not at a table of so many.
    NoSuchPlayer(Seat, usize),
}

impl Refusal {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Record(error) => error.code(),
            Self::NotVerified(_) => "NOT_VERIFIED",
            Self::GameOver => dominoes_engine::Refusal::GameOver.code(),
            Self::NoSuchPlayer(..) => "PLAYER_NOT_FOUND",
        }
    }
}

/// A refusal as programs read it.
#[derive(serde::Serialize)]
pub struct Reply {
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<usize>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    move_index: Option<usize>,
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        let code = refusal.code();
        let (message, hand, move_index) = if let Refusal::Record(error) = refusal {
            (error.message, error.hand, error.move_index)
        } else {
            (refusal.to_string(), None, None)
        };
        Self {
            code,
            message,
            hand,
            move_index,
        }
    }
}

impl Display for Refusal {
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

impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

impl From<VerifyError> for Refusal {
    fn from(error: VerifyError) -> Self {
        if let VerifyError::Record(unplayable) = error {
            return unplayable.into();
        }
        Self::NotVerified(error.to_string())
    }
}
