//! One file, which is one server's alone, so every lease is granted.

pub(super) mod directory;
pub(super) mod schema;
pub(super) mod snapshot;
mod worker;

use std::path::Path;
use std::sync::mpsc;
use std::{io, thread};

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;

use self::directory::Directory;
use self::worker::{Access, Job};
use super::{Change, Ended, Lease, Moves, Outcome, Place, Row, Store, StoreError, Taken, Term};

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Refused(error.to_string())
    }
}

/// The way to the database's own thread, which ends when this has gone.
pub struct Sqlite(mpsc::Sender<Job>);

impl Sqlite {
    /// Takes `dir` for this server alone, and opens the database there, making or migrating it.
    pub fn open(dir: &Path) -> io::Result<(Self, thread::JoinHandle<()>)> {
        let directory = Directory::take(dir)?;
        let path = directory.database();
        let connection = schema::connect(&path)
            .map_err(|why| io::Error::other(format!("cannot open {}: {why}", path.display())))?;
        let must_wipe = !worker::wipe_log(&connection);
        let (jobs, queue) = mpsc::channel();
        let thread = thread::spawn(move || {
            worker::work(connection, must_wipe, &queue);
            drop(directory);
        });
        Ok((Self(jobs), thread))
    }

    async fn run<T: Send + 'static>(
        &self,
        access: Access,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Outcome<T> {
        let (reply, answer) = oneshot::channel();
        // A job that is never run drops `reply`, which the wait below reports.
        let _ = self.0.send(Job::new(access, query, reply));
        let unanswered = |_| StoreError::Refused("the database is not available".to_owned());
        answer.await.map_err(unanswered)?
    }
}

#[async_trait]
impl Store for Sqlite {
    async fn locate(&self, code: &str) -> Outcome<Option<Place>> {
        let (select, code) = ("SELECT 1 FROM rooms WHERE code = ?", code.to_owned());
        let exists = self.run(Access::Read, move |db| {
            db.prepare_cached(select)?.exists([code])
        });
        Ok(exists.await?.then_some(Place::Here))
    }

    async fn create(&self, code: &str, row: Row) -> Outcome<bool> {
        let insert = "INSERT INTO rooms VALUES (?, 1, ?, ?, ?) ON CONFLICT DO NOTHING";
        let values = (code.to_owned(), row.touched, row.state, row.is_lasting);
        Ok(self
            .run(Access::Write, move |db| db.execute(insert, values))
            .await?
            > 0)
    }

    async fn take(&self, code: &str) -> Outcome<Option<Taken>> {
        let code = code.to_owned();
        self.run(Access::Read, move |db| read_room(db, code).optional())
            .await
    }

    async fn save(&self, lease: &Lease, change: Change) -> Outcome<()> {
        let code = lease.code.clone();
        self.run(Access::Write, move |db| write_change(db, &code, change))
            .await
    }

    async fn delete(&self, lease: &Lease) -> Outcome<()> {
        let (delete, code) = ("DELETE FROM rooms WHERE code = ?", lease.code.clone());
        self.run(Access::Erase, move |db| {
            db.execute(delete, [code]).map(drop)
        })
        .await
    }

    async fn release(&self, _: &Lease) -> Outcome<()> {
        Ok(())
    }

    async fn unused(&self, are_lasting: bool, time: u64, most: u32) -> Outcome<Vec<String>> {
        let select =
            "SELECT code FROM rooms WHERE is_lasting = ? AND touched <= ? ORDER BY touched LIMIT ?";
        // One damaged code must not hide the rest.
        let code = |row: &rusqlite::Row| {
            let bytes = row.get_ref(0)?.as_bytes().unwrap_or_default();
            Ok(String::from_utf8_lossy(bytes).into_owned())
        };
        self.run(Access::Read, move |db| {
            db.prepare(select)?
                .query_map((are_lasting, time, most), code)?
                .collect()
        })
        .await
    }

    async fn reveal(&self, code: &str, number: u32) -> Outcome<Option<String>> {
        let select = "SELECT reveal FROM matches WHERE code = ? AND number = ?";
        let values = (code.to_owned(), number);
        self.run(Access::Read, move |db| {
            db.query_row(select, values, |row| row.get(0)).optional()
        })
        .await
    }

    async fn results(&self, code: &str, before: u32, most: u32) -> Outcome<Vec<Ended>> {
        let select = "SELECT number, CASE WHEN result IS NULL THEN reveal END, result FROM matches
                      WHERE code = ? AND number < ? ORDER BY number DESC LIMIT ?";
        let ended = |row: &rusqlite::Row| {
            let (number, reveal, result) = row.try_into()?;
            Ok(Ended {
                number,
                reveal,
                result,
            })
        };
        let values = (code.to_owned(), before, most);
        self.run(Access::Read, move |db| {
            db.prepare(select)?.query_map(values, ended)?.collect()
        })
        .await
    }

    async fn size(&self) -> Outcome<u64> {
        let select = "SELECT (page_count - freelist_count) * page_size
                      FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.run(Access::Read, move |db| {
            db.query_row(select, [], |row| row.get(0))
        })
        .await
    }

    async fn probe(&self) -> Outcome<()> {
        let update = "UPDATE probes SET count = count + 1";
        self.run(Access::Write, move |db| db.execute(update, []).map(drop))
            .await
    }
}

fn read_room(db: &Connection, code: String) -> rusqlite::Result<Taken> {
    let mut select =
        db.prepare_cached("SELECT touched, is_lasting, state FROM rooms WHERE code = ?")?;
    let (touched, is_lasting, state) = select.query_row([&code], |row| row.try_into())?;
    let mut select =
        db.prepare_cached("SELECT version, text FROM moves WHERE code = ? ORDER BY version")?;
    let moves = select.query_map([&code], |row| {
        let (version, text) = row.try_into()?;
        Ok(Moves { version, text })
    })?;
    Ok(Taken {
        moves: moves.collect::<Result<_, _>>()?,
        row: Row {
            touched,
            is_lasting,
            state,
        },
        lease: Lease {
            code,
            term: Term::default(),
            fence: 0,
        },
    })
}

fn write_change(db: &Connection, code: &str, change: Change) -> rusqlite::Result<()> {
    if let Some(row) = change.row {
        let update = "UPDATE rooms SET version = version + 1, touched = max(touched, ?), is_lasting = ?, state = ?
                      WHERE code = ?";
        let values = params![row.touched, row.is_lasting, row.state, code];
        if db.prepare_cached(update)?.execute(values)? == 0 {
            return Err(rusqlite::Error::QueryReturnedNoRows);
        }
    }
    if change.folds_moves {
        db.execute("DELETE FROM moves WHERE code = ?", [code])?;
    }
    if let Some(moves) = change.moves {
        let mut insert = db.prepare_cached("INSERT INTO moves VALUES (?, ?, ?)")?;
        insert.execute(params![code, moves.version, moves.text])?;
    }
    if let Some(ended) = change.ended {
        let values = params![code, ended.number, ended.reveal, ended.result];
        db.execute("INSERT INTO matches VALUES (?, ?, ?, ?)", values)?;
    }
    Ok(())
}
