//! Why JSON cannot be read.

/// The largest JSON text that the engine reads: 1 MiB, some hundred times a long match.
pub const MAX_JSON_BYTES: usize = 1 << 20;

/// JSON that is too large or damaged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JsonError {
    /// The text is longer than [`MAX_JSON_BYTES`].
    #[error("the JSON is over the limit of {MAX_JSON_BYTES} bytes")]
    TooLarge,
    /// The text is not JSON, or not what was expected; holds the cause in words.
    #[error("{0}")]
    Damaged(String),
}
