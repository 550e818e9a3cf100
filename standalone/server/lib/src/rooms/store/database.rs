//! What either database does. It knows no kind of row.
//!
//! SQL is written once, in what the two dialects share, with parameters as `$1` and `$2`.

use async_trait::async_trait;

use super::error::StoreResult;
use super::lease::{Key, Lease, ServerId};
use super::value::{ColumnType, Row, Value};

/// An `INSERT`, `UPDATE` or `DELETE` that is made under a lease.
///
/// It has no parameters, and reads its values from a table called `input`. PostgreSQL can then run
/// it once for all the leases that are waiting to write, with a row of `input` for each.
pub struct Statement {
    /// The columns of `input`.
    pub input: &'static [(&'static str, ColumnType)],
    pub sql: &'static str,
    /// Whether SQLite must also wipe what the statement deletes from its write-ahead log.
    pub erases: bool,
}

impl Statement {
    pub fn with<const N: usize>(&'static self, values: [Value; N]) -> Write {
        debug_assert_eq!(N, self.input.len());
        Write {
            statement: self,
            values: values.into(),
        }
    }

    /// The names of the columns of `input`, with commas between them.
    pub(super) fn input_names(&self) -> String {
        Vec::from_iter(self.input.iter().map(|&(name, _)| name)).join(", ")
    }
}

/// A statement, with one row of its input.
pub struct Write {
    pub(super) statement: &'static Statement,
    pub(super) values: Vec<Value>,
}

#[async_trait]
pub trait Database: Send + Sync {
    /// Runs a `SELECT`.
    async fn query(&self, sql: &'static str, parameters: Vec<Value>) -> StoreResult<Vec<Row>>;

    /// Runs a statement that needs no lease. It returns once the change is on disk, with the number
    /// of rows that changed.
    async fn execute(&self, sql: &'static str, parameters: Vec<Value>) -> StoreResult<u64>;

    /// The server that has the lease on a key, if that is another server and it is live.
    async fn other_holder(&self, key: &Key) -> StoreResult<Option<ServerId>>;

    /// Takes the lease on a key, unless another live server has it. A query that is made afterwards
    /// sees all that earlier holders wrote, and they can write no more.
    async fn acquire(&self, key: Key) -> StoreResult<Option<Lease>>;

    /// Makes all of the writes or none, and returns once they are on disk. PostgreSQL runs them in
    /// no particular order, so no two may touch the same row. A holder waits for one call to return
    /// before it makes the next.
    async fn write(&self, lease: &Lease, writes: Vec<Write>) -> StoreResult<()>;

    /// Lets any server take the lease.
    async fn release(&self, lease: &Lease) -> StoreResult<()>;

    /// About how many bytes the rows take. The figure falls when rows are deleted, and no more than
    /// a sample of a large database is read.
    async fn size(&self) -> StoreResult<u64>;

    /// Makes a small write, to see that one can be made.
    async fn probe(&self) -> StoreResult<()>;
}
