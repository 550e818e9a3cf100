//! All that knows of SQLite. A room is one row of JSON.

mod directory;
mod schema;
mod worker;

use std::path::Path;
use std::sync::mpsc;
use std::{io, thread};

use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;

use self::directory::Directory;
use self::worker::{Access, Job};

/// A stored room.
pub struct Row {
    /// When somebody was last there.
    pub touched: u64,
    pub state: String,
}

/// A match that has ended. One that the first release stored has no result, and a list of results
/// has the reveal only of those.
pub struct Ended {
    pub number: u32,
    pub reveal: Option<String>,
    pub result: Option<String>,
}

/// Why the database did not do what it was asked.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(String);

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(error.to_string())
    }
}

/// The way to the database's own thread, which ends when the last handle has gone.
#[derive(Clone)]
pub struct Store(mpsc::Sender<Job>);

impl Store {
    /// Takes `dir` for this server alone, and opens the database there, making or migrating it.
    pub fn open(dir: &Path) -> io::Result<(Self, thread::JoinHandle<()>)> {
        let directory = Directory::take(dir)?;
        let path = directory.database();
        let connection = schema::connect(&path)
            .map_err(|why| io::Error::other(format!("cannot open {}: {why}", path.display())))?;
        let (jobs, queue) = mpsc::channel();
        let thread = thread::spawn(move || {
            worker::work(connection, &queue);
            drop(directory);
        });
        Ok((Self(jobs), thread))
    }

    /// Every room's code. It reads nothing else of a room, so that no damaged one can spoil it.
    pub async fn codes(&self) -> Result<Vec<String>, StoreError> {
        let code = |row: &rusqlite::Row| {
            let bytes = row.get_ref(0)?.as_bytes().unwrap_or_default();
            Ok(String::from_utf8_lossy(bytes).into_owned())
        };
        self.run(Access::Read, move |db| {
            let mut select = db.prepare("SELECT code FROM rooms")?;
            select.query_map([], code)?.collect()
        })
        .await
    }

    pub async fn load(&self, code: String) -> Result<Option<Row>, StoreError> {
        let row = |row: &rusqlite::Row| {
            let (touched, state) = row.try_into()?;
            Ok(Row { touched, state })
        };
        self.run(Access::Read, move |db| {
            let mut select =
                db.prepare_cached("SELECT touched, state FROM rooms WHERE code = ?")?;
            select.query_row([code], row).optional()
        })
        .await
    }

    /// Writes a new room, and never over another. It returns once that is on disk.
    pub async fn create(&self, code: String, room: Row) -> Result<(), StoreError> {
        let insert = "INSERT INTO rooms VALUES (?, 1, ?, ?)";
        self.run(Access::Write, move |db| {
            let values = params![code, room.touched, room.state];
            db.execute(insert, values).map(drop)
        })
        .await
    }

    /// Writes a room again, with a match that has just ended. It returns
    /// once they are on disk.
    pub async fn save(
        &self,
        code: String,
        room: Row,
        ended: Option<Ended>,
    ) -> Result<(), StoreError> {
        // Here and in `touch`, a clock that is behind must not make a room look long unused.
        let update = "UPDATE rooms SET version = version + 1, touched = max(touched, ?), state = ?
                      WHERE code = ?";
        self.run(Access::Write, move |db| {
            let values = params![room.touched, room.state, code];
            if db.prepare_cached(update)?.execute(values)? == 0 {
                return Err(rusqlite::Error::QueryReturnedNoRows);
            }
            if let Some(ended) = ended {
                let values = params![code, ended.number, ended.reveal, ended.result];
                db.execute("INSERT INTO matches VALUES (?, ?, ?, ?)", values)?;
            }
            Ok(())
        })
        .await
    }

    pub async fn touch(&self, code: String, now: u64) -> Result<(), StoreError> {
        let update = "UPDATE rooms SET touched = max(touched, ?) WHERE code = ?";
        self.run(Access::Write, move |db| {
            db.execute(update, params![now, code]).map(drop)
        })
        .await
    }

    /// Deletes a room and its matches, and wipes them from the files.
    pub async fn delete(&self, code: String) -> Result<(), StoreError> {
        let delete = "DELETE FROM rooms WHERE code = ?";
        self.run(Access::Erase, move |db| {
            db.execute(delete, [code]).map(drop)
        })
        .await
    }

    pub async fn reveal(&self, code: String, number: u32) -> Result<Option<String>, StoreError> {
        let select = "SELECT reveal FROM matches WHERE code = ? AND number = ?";
        self.run(Access::Read, move |db| {
            db.query_row(select, params![code, number], |row| row.get(0))
                .optional()
        })
        .await
    }

    /// Up to `most` matches before a number, newest first.
    pub async fn results(
        &self,
        code: String,
        before: u32,
        most: u32,
    ) -> Result<Vec<Ended>, StoreError> {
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
        self.run(Access::Read, move |db| {
            db.prepare(select)?
                .query_map(params![code, before, most], ended)?
                .collect()
        })
        .await
    }

    /// Whether the database answers.
    pub async fn check(&self) -> Result<(), StoreError> {
        self.run(Access::Read, |db| {
            db.prepare("SELECT 1 FROM rooms")?.exists([]).map(drop)
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        access: Access,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        // A job that is never run drops `reply`, which the wait below reports.
        let _ = self.0.send(Job::new(access, query, reply));
        let unanswered = |_| StoreError("the database is not available".to_owned());
        answer.await.map_err(unanswered)?
    }
}
