//! How a request to the database fails.

use tokio_postgres::error::Severity;

/// Why the database did not do what it was asked. No message quotes what is stored.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing has changed.
    #[error("{0}")]
    Refused(String),
    /// The lease has ended, and a write under it may or may not have been made.
    #[error("{0}")]
    Lost(String),
}

pub type StoreResult<T> = Result<T, StoreError>;

impl StoreError {
    pub(super) fn refused(cause: impl ToString) -> Self {
        Self::Refused(cause.to_string())
    }

    pub(super) fn lost(cause: impl ToString) -> Self {
        Self::Lost(cause.to_string())
    }

    /// The refusal of a database that no release made.
    pub(super) fn not_ours() -> Self {
        Self::refused("it is not a database of rooms")
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::refused(error)
    }
}

impl From<tokio_postgres::Error> for StoreError {
    /// Only a plain error from PostgreSQL says for sure that nothing was committed. Its detail is
    /// left out, because that may quote a row.
    fn from(error: tokio_postgres::Error) -> Self {
        match (error.as_db_error(), std::error::Error::source(&error)) {
            (Some(reply), _) if reply.parsed_severity() == Some(Severity::Error) => {
                Self::refused(reply.message())
            }
            (Some(reply), _) => Self::lost(reply.message()),
            (None, Some(cause)) => Self::Lost(format!("{error}: {cause}")),
            (None, None) => Self::lost(error),
        }
    }
}
