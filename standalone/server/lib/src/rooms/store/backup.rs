//! A backup is a SQLite database, whichever kind it came from, so restoring one also moves a server
//! from either kind to the other.

use std::path::Path;
use std::pin::pin;

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};
use tempfile::NamedTempFile;
use tokio_postgres::IsolationLevel;
use tokio_postgres::binary_copy::BinaryCopyInWriter;
use tokio_postgres::types::{ToSql, Type};

use super::sqlite::directory::{DATABASE, Directory};
use super::sqlite::schema;
use super::sqlite::snapshot::snapshot;
use super::{StoreError, postgres};

/// What is copied: each table, with its columns and their types in PostgreSQL. A backup migrates
/// nothing, so it must be able to read these from every schema that PostgreSQL has had.
const TABLES: [(&str, &str, &[Type]); 3] = [
    (
        "rooms",
        "code, version, touched, state, is_lasting",
        &[Type::TEXT, Type::INT8, Type::INT8, Type::TEXT, Type::INT8],
    ),
    (
        "moves",
        "code, version, text",
        &[Type::TEXT, Type::INT8, Type::TEXT],
    ),
    (
        "matches",
        "code, number, reveal, result",
        &[Type::TEXT, Type::INT8, Type::TEXT, Type::TEXT],
    ),
];

/// Copies a data directory's database as it is at one moment. It gives the number of rooms, as do
/// the others here.
pub fn from_sqlite(dir: &Path, file: &Path) -> anyhow::Result<u64> {
    let copy = snapshot(&dir.join(DATABASE), draft_of(file)?)?;
    finish(copy, file)
}

/// It only reads, in one transaction.
pub async fn from_postgres(url: &str, file: &Path) -> anyhow::Result<u64> {
    let draft = draft_of(file)?;
    let mut link = postgres::connect_to_read(url).await?;
    let reading = link
        .client
        .build_transaction()
        .isolation_level(IsolationLevel::RepeatableRead);
    let reading = reading
        .read_only(true)
        .start()
        .await
        .map_err(StoreError::from)?;
    // A policy that hides rows from this role is then an error, and not a backup that lacks them.
    let every_row = reading.batch_execute("SET LOCAL row_security = off");
    every_row.await.map_err(StoreError::from)?;
    let recognised = postgres::schema::recognise(&reading).await;
    recognised.map_err(postgres::cannot_use)?;
    let mut db = schema::connect(draft.path())?;
    let writing = db.transaction()?;
    for (table, columns, types) in TABLES {
        let places = vec!["?"; types.len()].join(", ");
        let mut insert = writing.prepare(&format!(
            "INSERT INTO {table} ({columns}) VALUES ({places})"
        ))?;
        let select = format!("SELECT {columns} FROM {table}");
        let mut rows = pin!(
            reading
                .query_typed_raw(&select, std::iter::empty::<(i64, Type)>())
                .await
                .map_err(StoreError::from)?
        );
        while let Some(row) = rows.try_next().await.map_err(StoreError::from)? {
            let cell = |(index, kind): (usize, &Type)| match *kind == Type::TEXT {
                true => row.try_get::<_, Option<String>>(index).map(Value::from),
                false => row.try_get::<_, i64>(index).map(Value::from),
            };
            let cells: Result<Vec<_>, _> = types.iter().enumerate().map(cell).collect();
            insert.execute(params_from_iter(cells.map_err(StoreError::from)?))?;
        }
    }
    reading.commit().await.map_err(StoreError::from)?;
    writing.commit()?;
    db.pragma_update(None, "journal_mode", "DELETE")?;
    drop(db);
    finish(draft, file)
}

pub fn to_sqlite(file: &Path, dir: &Path) -> anyhow::Result<u64> {
    let directory = Directory::take(dir)?;
    let database = directory.database();
    let rooms = count_rooms(&schema::connect(&database)?)?;
    ensure!(
        rooms == 0,
        "{} has rooms already; name a new directory",
        dir.display()
    );
    let copy = snapshot(file, NamedTempFile::new_in(dir)?)?;
    let rooms = count_rooms(&schema::connect(copy.path())?)?;
    copy.as_file().sync_all()?;
    copy.persist(database)?;
    Ok(rooms)
}

/// All or nothing.
pub async fn to_postgres(file: &Path, url: &str) -> anyhow::Result<u64> {
    // An old file is migrated as a copy, and stays as it was.
    let copy = snapshot(file, NamedTempFile::new()?)?;
    let db = schema::connect(copy.path())?;
    let (_, mut link) = postgres::connect_and_migrate(url).await?;
    let writing = link.client.transaction().await.map_err(StoreError::from)?;
    let rooms = writing
        .query("SELECT 1 FROM rooms LIMIT 1", &[])
        .await
        .map_err(StoreError::from)?;
    ensure!(
        rooms.is_empty(),
        "that database has rooms already; name an empty one"
    );
    for (table, columns, types) in TABLES {
        let sink = writing
            .copy_in(&format!("COPY {table} ({columns}) FROM STDIN BINARY"))
            .await;
        let mut writer = pin!(BinaryCopyInWriter::new(
            sink.map_err(StoreError::from)?,
            types
        ));
        let mut select = db.prepare(&format!("SELECT {columns} FROM {table}"))?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            let code = String::from_utf8_lossy(row.get_ref(0)?.as_bytes()?);
            let cells = cells(row, types).with_context(|| format!("room {code:?} is damaged"))?;
            writer
                .as_mut()
                .write_raw(cells)
                .await
                .map_err(StoreError::from)?;
        }
        writer.finish().await.map_err(StoreError::from)?;
    }
    writing.commit().await.map_err(StoreError::from)?;
    Ok(count_rooms(&db)?)
}

fn cells(row: &rusqlite::Row, types: &[Type]) -> rusqlite::Result<Vec<Box<dyn ToSql + Sync>>> {
    let cell = |(index, kind): (usize, &Type)| {
        Ok(match *kind == Type::TEXT {
            true => Box::new(row.get::<_, Option<String>>(index)?) as Box<dyn ToSql + Sync>,
            false => Box::new(row.get::<_, i64>(index)?),
        })
    };
    types.iter().enumerate().map(cell).collect()
}

/// An empty file, for its owner's eyes only, that can become `file`.
fn draft_of(file: &Path) -> anyhow::Result<NamedTempFile> {
    if file.exists() {
        bail!("{} is there already; name a new file", file.display());
    }
    let beside = file.parent().filter(|it| !it.as_os_str().is_empty());
    NamedTempFile::new_in(beside.unwrap_or(Path::new(".")))
        .with_context(|| format!("cannot write {}", file.display()))
}

fn finish(draft: NamedTempFile, file: &Path) -> anyhow::Result<u64> {
    let rooms = count_rooms(&Connection::open(draft.path())?)?;
    draft.as_file().sync_all()?;
    draft
        .persist_noclobber(file)
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(rooms)
}

fn count_rooms(db: &Connection) -> rusqlite::Result<u64> {
    db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))
}
