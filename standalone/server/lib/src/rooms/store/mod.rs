//! The database, which is SQLite or PostgreSQL. All SQL is in this directory.
//!
//! A new kind of row needs two things, each written once for both databases: a migration in
//! [`schema`], and a file of queries like [`rooms`]. Backups and the measure of the database's size
//! find the new table by themselves.

pub mod backup;
mod database;
mod error;
mod lease;
mod postgres;
mod rooms;
mod schema;
mod session;
mod sqlite;
mod value;

pub use self::database::Database;
pub use self::error::StoreError;
pub use self::lease::{Key, Lease, ServerId};
pub use self::postgres::{ClusterEvent, Postgres};
pub use self::rooms::{LeasedRoom, MatchRow, MovesRow, RoomChange, RoomRow, RoomStore};
pub use self::sqlite::Sqlite;
