//! SQLite: one file, which belongs to one server.

mod database;
mod directory;
mod open;
mod snapshot;
mod worker;

pub use self::database::Sqlite;
pub(super) use self::directory::{DATABASE_FILE, Directory};
pub(super) use self::open::{known_version, open};
pub(super) use self::snapshot::{partial_file_in, snapshot};
