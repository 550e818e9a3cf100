//! Opening a SQLite file: its settings and its migrations.

use std::path::Path;

use rusqlite::{Connection, ErrorCode};

use crate::rooms::store::error::{StoreError, StoreResult};
use crate::rooms::store::schema::{self, Dialect};

/// Without `fullfsync`, macOS leaves what is flushed in the drive's cache.
const SETTINGS: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA journal_mode = WAL;
";
/// This is well above the number of statements that the server has.
const CACHED_STATEMENTS: usize = 128;

/// Opens a database, and makes or migrates its tables.
pub fn open(path: &Path) -> StoreResult<Connection> {
    let mut db = Connection::open(path)?;
    db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    db.execute_batch(SETTINGS)?;
    migrate(&mut db)?;
    // A file that was written without `secure_delete` has old rooms in its free pages.
    if let Err(error) = db.execute_batch("VACUUM") {
        tracing::warn!("the database was not compacted: {error}");
    }
    Ok(db)
}

/// Refuses a database unless some release made its tables. This only reads.
pub fn check_is_ours(db: &Connection) -> StoreResult<()> {
    // Every version of the schema has these columns.
    let select = "SELECT rooms.touched, rooms.state, matches.reveal FROM rooms, matches";
    db.prepare(select)
        .map(drop)
        .map_err(|error| match error.sqlite_error_code() {
            None | Some(ErrorCode::Unknown) => StoreError::not_ours(),
            Some(_) => error.into(),
        })
}

/// The version of a database's schema, unless a later release has migrated it.
pub fn known_version(db: &Connection) -> StoreResult<usize> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    schema::check_version(version).map(|()| version)
}

/// This writes nothing to a database that is up to date, so such a database opens on a full disk.
fn migrate(db: &mut Connection) -> StoreResult<()> {
    let version = known_version(db)?;
    if version < schema::LATEST {
        let transaction = db.transaction()?;
        transaction.execute_batch(&schema::migration_script(
            Dialect::Sqlite,
            version,
            schema::LATEST,
        ))?;
        transaction.commit()?;
        schema::log_migration(version);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Earlier versions can damage a database when another connection, such as a backup's, checkpoints.
    #[test]
    fn sqlite_has_the_fix_for_resetting_its_log() {
        let version = rusqlite::version();
        assert!(rusqlite::version_number() >= 3_051_003, "{version}");
    }

    #[test]
    fn a_commit_is_flushed_through_the_drives_cache() {
        let dir = tempfile::tempdir().unwrap();
        let db = open(&dir.path().join("rooms.sqlite")).unwrap();
        let setting = |name| db.pragma_query_value(None, name, |row| row.get::<_, u8>(0));
        assert_eq!(["synchronous", "fullfsync"].map(setting), [Ok(2), Ok(1)]);
    }
}
