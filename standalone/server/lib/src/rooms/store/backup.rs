//! Backing up and restoring. Each function gives the number of rooms that it copied.
//!
//! A backup is a SQLite file, whichever database it came from. Restoring one can therefore also move
//! a server from either database to the other.

use std::path::Path;
use std::pin::pin;

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use rusqlite::{Connection, params_from_iter};
use tempfile::NamedTempFile;
use tokio_postgres::Transaction;
use tokio_postgres::binary_copy::BinaryCopyInWriter;
use tokio_postgres::types::Type;

use super::error::{StoreError, StoreResult};
use super::postgres;
use super::schema::{self, Dialect, SqlTable};
use super::sqlite::{self, DATABASE_FILE, Directory, partial_file_in, snapshot};
use super::value::{Row, Value};

/// With `row_security` off, a policy that hides rows from this role is an error, and not a backup
/// that lacks them. A large table may take longer than the role's usual limits.
const BEGIN_BACKUP: &str = "
    SET LOCAL TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
    SET LOCAL row_security = off;
    SET LOCAL statement_timeout = 0;
    SET LOCAL idle_in_transaction_session_timeout = 0";

/// Copies a data directory's database as it is at one moment.
pub fn from_sqlite(dir: &Path, file: &Path) -> anyhow::Result<u64> {
    let copy = snapshot(&dir.join(DATABASE_FILE), temporary_beside(file)?)?;
    persist(copy, file)
}

/// Copies a PostgreSQL database in one transaction, which only reads. The copy has the database's
/// version of the schema.
pub async fn from_postgres(url: &str, file: &Path) -> anyhow::Result<u64> {
    let copy = temporary_beside(file)?;
    let mut connection = postgres::connect_to_read(url).await?;
    let source = connection.transaction().await?;
    source
        .batch_execute(BEGIN_BACKUP)
        .await
        .map_err(StoreError::from)?;
    let version = postgres::use_existing_schema(&source).await?;
    let mut db = Connection::open(copy.path())?;
    let target = db.transaction()?;
    target.execute_batch(&schema::migration_script(Dialect::Sqlite, 0, version))?;
    for table in schema::shared_tables(version)? {
        copy_to_sqlite(&source, &table, &target).await?;
    }
    source.commit().await.map_err(StoreError::from)?;
    target.commit()?;
    drop(db);
    persist(copy, file)
}

pub fn to_sqlite(file: &Path, dir: &Path) -> anyhow::Result<u64> {
    let directory = Directory::lock(dir)?;
    // This does not migrate the database, because a restore that is refused must change nothing.
    let existing = Connection::open(directory.database())?;
    let version = sqlite::known_version(&existing)?;
    let has_tables = existing
        .prepare("SELECT 1 FROM sqlite_schema")?
        .exists([])?;
    ensure!(
        version > 0 || !has_tables,
        "{} has a database that no release made; name a new directory",
        dir.display()
    );
    for name in users_tables(version)? {
        let has_rows = existing
            .prepare(&format!("SELECT 1 FROM {name}"))?
            .exists([])?;
        ensure!(
            !has_rows,
            "{} has {name} already; name a new directory",
            dir.display()
        );
    }
    drop(existing);
    let copy = snapshot(file, directory.temporary_file()?)?;
    let rooms = count_rooms(&sqlite::open(copy.path())?)?;
    copy.as_file().sync_all()?;
    copy.persist(directory.database())?;
    Ok(rooms)
}

/// Restores in one transaction, so a failure copies nothing.
pub async fn to_postgres(file: &Path, url: &str) -> anyhow::Result<u64> {
    // A backup of an earlier release is migrated as a copy, and stays as it was.
    let copy = snapshot(file, partial_file_in(&std::env::temp_dir())?)?;
    let source = sqlite::open(copy.path())?;
    // Connecting to write migrates the database, and a restore that is refused must change nothing.
    check_postgres_is_empty(&postgres::connect_to_read(url).await?.transaction().await?).await?;
    let mut connection = postgres::connect_to_write(url).await?;
    let target = connection.transaction().await?;
    let no_limit = target.batch_execute("SET LOCAL statement_timeout = 0");
    no_limit.await.map_err(StoreError::from)?;
    check_postgres_is_empty(&target).await?;
    for table in schema::shared_tables(schema::LATEST)? {
        copy_to_postgres(&source, &table, &target).await?;
    }
    target.commit().await.map_err(StoreError::from)?;
    Ok(count_rooms(&source)?)
}

async fn check_postgres_is_empty(target: &Transaction<'_>) -> anyhow::Result<()> {
    let Some(version) = postgres::use_schema_if_any(target).await? else {
        return Ok(());
    };
    for name in users_tables(version)? {
        let select = format!("SELECT FROM {name} LIMIT 1");
        let rows = target.query_typed(&select, &[]).await;
        let is_empty = rows.map_err(StoreError::from)?.is_empty();
        ensure!(
            is_empty,
            "that database has {name} already; name an empty one"
        );
    }
    Ok(())
}

async fn copy_to_sqlite(
    source: &Transaction<'_>,
    table: &SqlTable,
    target: &Connection,
) -> StoreResult<()> {
    let (name, columns) = (&table.name, table.column_names());
    let parameters = vec!["?"; table.columns.len()].join(", ");
    // A migration may have put rows in the table.
    target.execute(&format!("DELETE FROM {name}"), [])?;
    let mut insert = target.prepare(&format!(
        "INSERT INTO {name} ({columns}) VALUES ({parameters})"
    ))?;
    // A typed query leaves no prepared statement on a connection that a pool lends to others.
    let select = format!("SELECT {columns} FROM {name}");
    let rows = source.query_typed_raw(&select, std::iter::empty::<(i64, Type)>());
    let mut rows = pin!(rows.await?);
    while let Some(row) = rows.try_next().await? {
        insert.execute(params_from_iter(Row::from_postgres(&row).0))?;
    }
    Ok(())
}

async fn copy_to_postgres(
    source: &Connection,
    table: &SqlTable,
    target: &Transaction<'_>,
) -> StoreResult<()> {
    let (name, columns) = (&table.name, table.column_names());
    let types = Vec::from_iter(table.columns.iter().map(|(_, kind)| kind.in_postgres()));
    target.batch_execute(&format!("DELETE FROM {name}")).await?;
    let sink = target
        .copy_in(&format!("COPY {name} ({columns}) FROM STDIN BINARY"))
        .await?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
    let mut select = source.prepare(&format!("SELECT {columns} FROM {name}"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let Row(values) = Row::from_sqlite(row)?;
        if values
            .iter()
            .any(|value| matches!(value, Value::Unreadable))
        {
            let key = String::from_utf8_lossy(row.get_ref(0)?.as_bytes().unwrap_or_default());
            return Err(StoreError::Refused(format!(
                "the row of {key:?} in {name} is damaged"
            )));
        }
        writer.as_mut().write_raw(values).await?;
    }
    writer.finish().await?;
    Ok(())
}

/// The names of the tables that must be empty before a restore.
fn users_tables(version: usize) -> StoreResult<impl Iterator<Item = String>> {
    let names = schema::shared_tables(version)?
        .into_iter()
        .map(|table| table.name);
    Ok(names.filter(|name| name != schema::PROBES))
}

/// An empty file that only its owner can read, and that can be renamed to `file`.
fn temporary_beside(file: &Path) -> anyhow::Result<NamedTempFile> {
    if file.exists() {
        bail!("{} is there already; name a new file", file.display());
    }
    let dir = file.parent().filter(|dir| !dir.as_os_str().is_empty());
    partial_file_in(dir.unwrap_or(Path::new(".")))
        .with_context(|| format!("cannot write {}", file.display()))
}

fn persist(copy: NamedTempFile, file: &Path) -> anyhow::Result<u64> {
    let rooms = count_rooms(&Connection::open(copy.path())?)?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(file)
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(rooms)
}

fn count_rooms(db: &Connection) -> rusqlite::Result<u64> {
    db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))
}
