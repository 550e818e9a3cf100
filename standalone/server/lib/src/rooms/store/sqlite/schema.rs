//! Opening the database: its settings and its tables.

use std::path::Path;

use rusqlite::{Connection, ErrorCode};
use rusqlite_migration::{M, Migrations};

use crate::rooms::store::{NOT_OURS, StoreError};

/// Migration `n` takes the schema from version `n` to `n + 1`. Add to the end; change none.
const MIGRATIONS: &[M] = &[
    M::up(
        "
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        touched INTEGER NOT NULL,
        state TEXT NOT NULL
    ) STRICT;
    CREATE TABLE matches (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        reveal TEXT NOT NULL,
        PRIMARY KEY (code, number)
    ) STRICT;
",
    ),
    M::up(
        "
    ALTER TABLE matches ADD COLUMN result TEXT;
    ALTER TABLE rooms ADD COLUMN is_lasting INTEGER NOT NULL DEFAULT 1;
    UPDATE rooms SET is_lasting = 0 WHERE CASE WHEN json_valid(state) THEN state ->> 'matchNumber' = 0 END;
    CREATE INDEX rooms_by_age ON rooms (is_lasting, touched);
    CREATE TABLE moves (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        version INTEGER NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (code, version)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE probes (count INTEGER NOT NULL) STRICT;
    INSERT INTO probes VALUES (0);
",
    ),
];

/// Without `fullfsync`, macOS leaves what is flushed in the drive's cache.
const SETTINGS: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA journal_mode = WAL;
";

pub fn connect(path: &Path) -> Result<Connection, StoreError> {
    let mut db = Connection::open(path)?;
    db.execute_batch(SETTINGS)?;
    migrate(&mut db)?;
    // A file written without `secure_delete` has old rooms in its free pages.
    if let Err(error) = db.execute_batch("VACUUM") {
        tracing::warn!("the database was not compacted: {error}");
    }
    Ok(db)
}

/// Refuses a database unless a release made its tables. It only reads.
pub fn recognise(db: &Connection) -> Result<(), StoreError> {
    // Every schema has these columns.
    let select = "SELECT rooms.touched, rooms.state, matches.reveal FROM rooms, matches";
    match db.prepare(select) {
        Ok(_) => Ok(()),
        Err(error)
            if error
                .sqlite_error_code()
                .is_some_and(|it| it != ErrorCode::Unknown) =>
        {
            Err(error.into())
        }
        Err(_) => Err(StoreError::Refused(NOT_OURS.to_owned())),
    }
}

/// It writes nothing to a database that is up to date, so that one opens on a full disk.
fn migrate(db: &mut Connection) -> Result<(), StoreError> {
    let version: usize = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Migrations::from_slice(MIGRATIONS)
        .to_latest(db)
        .map_err(|cause| {
            let known = MIGRATIONS.len();
            StoreError::Refused(format!(
                "its schema is version {version}, and this release's is {known}: {cause}"
            ))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Earlier ones can damage a database when another connection, such as a backup's, checkpoints.
    #[test]
    fn sqlite_has_the_fix_for_resetting_its_log() {
        let version = rusqlite::version();
        assert!(rusqlite::version_number() >= 3_051_003, "{version}");
    }

    #[test]
    fn a_commit_is_flushed_through_the_drives_cache() {
        let dir = tempfile::tempdir().unwrap();
        let db = connect(&dir.path().join("rooms.sqlite")).unwrap();
        let setting = |name| db.pragma_query_value(None, name, |row| row.get::<_, u8>(0));
        assert_eq!(["synchronous", "fullfsync"].map(setting), [Ok(2), Ok(1)]);
    }
}
