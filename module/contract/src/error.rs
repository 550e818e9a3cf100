//! Errors as a host sends them: a status, a code and a message.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// What reading errors may keep for good: so many different codes, of so many bytes each.
const MAX_CODES: usize = 1024;
const MAX_CODE_BYTES: usize = 64;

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

    /// The error for a value that cannot be written as JSON, or text that is not JSON: 500 `NOT_JSON`.
    pub fn not_json(cause: impl Display) -> Self {
        Self::new(500, "NOT_JSON", cause)
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<String, GameError> {
    serde_json::to_string(value).map_err(GameError::not_json)
}

/// A page can read one back, with a code of up to 64 bytes. Each different code that is read stays
/// in memory, so more than 1,024 of them are refused.
impl<'de> Deserialize<'de> for GameError {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Sent {
            status: u16,
            code: String,
            message: String,
        }

        let sent = Sent::deserialize(deserializer)?;
        let code = interned(sent.code).map_err(D::Error::custom)?;
        Ok(Self::new(sent.status, code, sent.message))
    }
}

/// A game's codes are a few constants, so one copy of each serves every error that is read.
fn interned(code: String) -> Result<&'static str, String> {
    static CODES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut codes = CODES.lock().unwrap_or_else(PoisonError::into_inner);
    match codes.get(code.as_str()) {
        Some(known) => Ok(known),
        None if code.len() > MAX_CODE_BYTES => {
            Err(format!("`code` is over {MAX_CODE_BYTES} bytes"))
        }
        None if codes.len() == MAX_CODES => Err(format!("over {MAX_CODES} codes have been read")),
        None => {
            let code = code.leak();
            codes.insert(code);
            Ok(code)
        }
    }
}
