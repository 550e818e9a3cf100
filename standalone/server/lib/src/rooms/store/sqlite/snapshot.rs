//! Copying a database as it is at one moment, with no write to it or beside it.

use std::io;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, ensure};
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::open::check_is_ours;

/// An empty private file for a copy. If the process is killed, its name says what was left behind.
pub fn partial_file_in(dir: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder
        .prefix("dominoes-")
        .suffix(".partial")
        .tempfile_in(dir)
}

/// Copies `database` into an empty file, and gives that file back.
pub fn snapshot(database: &Path, into: NamedTempFile) -> anyhow::Result<NamedTempFile> {
    let copied = || -> anyhow::Result<()> {
        let database = database.canonicalize()?;
        ensure!(!database.is_dir(), "it is a directory; name the file");
        // To lock a closed database, SQLite makes two files beside it, and fails in a read-only
        // directory. So it is read with no lock, and read again if a server has opened it meanwhile.
        if let Some(before) = closed_since(&database)? {
            let copied = copy(&database, "immutable=1", into.path());
            if closed_since(&database)? == Some(before) {
                return copied;
            }
            into.as_file().set_len(0)?;
        }
        copy(&database, "mode=ro", into.path())
    };
    copied().with_context(|| format!("cannot copy {}", database.display()))?;
    Ok(into)
}

/// When the database was last written. There is no such time if it has a log, because it is then
/// open or was not closed cleanly.
fn closed_since(database: &Path) -> io::Result<Option<SystemTime>> {
    let has_log = ["-wal", "-journal"].iter().any(|suffix| {
        let mut log = database.to_owned();
        log.as_mut_os_string().push(suffix);
        log.exists()
    });
    let written = database.metadata()?.modified()?;
    Ok((!has_log).then_some(written))
}

/// Unlike SQLite's own backup, this does not start again each time that the server writes.
fn copy(database: &Path, parameter: &str, into: &Path) -> anyhow::Result<()> {
    let path: String =
        form_urlencoded::byte_serialize(database.as_os_str().as_encoded_bytes()).collect();
    let uri = format!("file:{}?{parameter}", path.replace('+', "%20"));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(uri, flags)?;
    check_is_ours(&db)?;
    db.execute("VACUUM INTO ?", [into.to_string_lossy()])?;
    Ok(())
}
