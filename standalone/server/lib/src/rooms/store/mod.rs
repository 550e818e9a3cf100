//! Where rooms are kept. A room is one row of JSON, with a row for each move of the match in play
//! and for each match that has ended. All SQL is in this directory.

pub mod backup;
mod postgres;
mod sqlite;
mod term;

use async_trait::async_trait;

pub use self::postgres::{News, Postgres, ServerId};
pub use self::sqlite::Sqlite;
pub use self::term::Term;

/// What is said of a database that no release made.
const NOT_OURS: &str = "it is not a database of rooms";

/// A room's own row.
pub struct Row {
    /// When somebody was last there.
    pub touched: u64,
    /// Whether it is more than a forgotten lobby.
    pub is_lasting: bool,
    pub state: String,
}

/// Moves that a room's row does not hold.
pub struct Moves {
    /// The match's version after them.
    pub version: u32,
    /// With a space between.
    pub text: String,
}

/// A match that has ended. One that the first release stored has no result, and a list of results
/// has the reveal only of those.
pub struct Ended {
    pub number: u32,
    pub reveal: Option<String>,
    pub result: Option<String>,
}

/// What one write does to a room, all or nothing.
#[derive(Default)]
pub struct Change {
    pub row: Option<Row>,
    /// Whether the new row holds, or outdates, every move that was stored beside the old one.
    pub folds_moves: bool,
    pub moves: Option<Moves>,
    pub ended: Option<Ended>,
}

impl Change {
    /// How much text it writes.
    pub fn bytes(&self) -> usize {
        let ended = self
            .ended
            .iter()
            .flat_map(|it| it.reveal.iter().chain(&it.result));
        let row = self.row.iter().map(|it| &it.state);
        let moves = self.moves.iter().map(|it| &it.text);
        ended.chain(row).chain(moves).map(String::len).sum()
    }
}

/// The right to write one room. It ends with its term, or when the room is taken again.
pub struct Lease {
    pub code: String,
    pub term: Term,
    fence: i64,
}

/// A room that this server has just taken.
pub struct Taken {
    pub lease: Lease,
    pub row: Row,
    /// In order.
    pub moves: Vec<Moves>,
}

/// Who is to run a room.
pub enum Place {
    /// This server has it, or can take it.
    Here,
    With(ServerId),
}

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

pub type Outcome<T> = Result<T, StoreError>;

/// A database of rooms. A write returns once it is on disk.
#[async_trait]
pub trait Store: Send + Sync {
    /// None if no room has that code. It reads nothing else of the room, which may be damaged.
    async fn locate(&self, code: &str) -> Outcome<Option<Place>>;

    /// Writes a new room, unless its code is taken. Tells whether it did.
    async fn create(&self, code: &str, row: Row) -> Outcome<bool>;

    /// Takes a room's lease and reads it. None if it has gone, or another server was first.
    async fn take(&self, code: &str) -> Outcome<Option<Taken>>;

    /// A room's `touched` never goes back, so a clock that is behind does not age it.
    async fn save(&self, lease: &Lease, change: Change) -> Outcome<()>;

    /// Deletes a room, with its moves and its matches.
    async fn delete(&self, lease: &Lease) -> Outcome<()>;

    /// Lets any server take the room.
    async fn release(&self, lease: &Lease) -> Outcome<()>;

    /// The rooms of one kind that nobody has been at since `time`, the oldest first.
    async fn unused(&self, are_lasting: bool, time: u64, most: u32) -> Outcome<Vec<String>>;

    async fn reveal(&self, code: &str, number: u32) -> Outcome<Option<String>>;

    /// Up to `most` matches before a number, newest first.
    async fn results(&self, code: &str, before: u32, most: u32) -> Outcome<Vec<Ended>>;

    /// About how many bytes the rooms take, with their moves and matches. It falls when rooms are
    /// deleted, and reads no more of a large database than a sample.
    async fn size(&self) -> Outcome<u64>;

    /// Makes a small write, to see that one can be made.
    async fn probe(&self) -> Outcome<()>;
}
