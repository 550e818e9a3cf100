//! All that knows of SQLite. A room is one row of JSON, and a write names the version that it
//! replaces, so that two servers on one database can never overwrite each other.

use std::fs::DirBuilder;
use std::path::Path;
use std::sync::mpsc;
use std::{io, iter, thread};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tokio::sync::oneshot;

/// Migration `n` takes the schema from version `n` to `n + 1`. Add to the end; change none.
const MIGRATIONS: &[&str] = &["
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
"];

const SELECT_ROOMS: &str = "SELECT code, version, touched, state FROM rooms";

/// A stored room.
pub struct Row {
    pub code: String,
    /// How many times it has been written.
    pub version: u64,
    /// When somebody was last there.
    pub touched: u64,
    pub state: String,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another server has written it")]
    Conflict,
    #[error("{0}")]
    Failed(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Runs inside a transaction, and gives what to do once that has been committed, or has not.
type Job = Box<dyn FnOnce(&Connection) -> Reply + Send>;
type Reply = Box<dyn FnOnce(Option<&rusqlite::Error>)>;

/// The way to the database's own thread, which ends when the last handle has gone.
#[derive(Clone)]
pub struct Store(mpsc::Sender<Job>);

impl Store {
    /// Opens the database in `dir`, making or migrating it.
    pub fn open(dir: &Path) -> io::Result<(Self, thread::JoinHandle<()>)> {
        let path = dir.join("rooms.sqlite");
        let connection = make_private(dir, &path)
            .map_err(|cause| StoreError::Failed(cause.to_string()))
            .and_then(|()| connect(&path))
            .map_err(|why| io::Error::other(format!("cannot open {}: {why}", path.display())))?;
        let (jobs, queue) = mpsc::channel();
        let thread = thread::spawn(move || work(connection, &queue));
        Ok((Self(jobs), thread))
    }

    pub async fn load_all(&self) -> Result<Vec<Row>, StoreError> {
        self.run(|db| db.prepare(SELECT_ROOMS)?.query_map([], row)?.collect())
            .await
    }

    pub async fn load(&self, code: String) -> Result<Option<Row>, StoreError> {
        let select = format!("{SELECT_ROOMS} WHERE code = ?");
        self.run(move |db| db.query_row(&select, [code], row).optional())
            .await
    }

    /// Writes a room over its previous version, with the number and reveal of a match that has just
    /// ended. It returns once they are on disk.
    pub async fn save(&self, room: Row, ended: Option<(u32, String)>) -> Result<(), StoreError> {
        let write = match room.version {
            1 => "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING",
            _ => {
                "UPDATE rooms SET version = ?2, touched = ?3, state = ?4
                 WHERE code = ?1 AND version = ?2 - 1"
            }
        };
        let job = move |db: &Connection| {
            let values = params![room.code, room.version, room.touched, room.state];
            let written = db.prepare_cached(write)?.execute(values)? == 1;
            if let Some((number, reveal)) = ended.filter(|_| written) {
                let values = params![room.code, number, reveal];
                db.execute("INSERT INTO matches VALUES (?, ?, ?)", values)?;
            }
            Ok(written)
        };
        let written = self.run(job).await?;
        written.then_some(()).ok_or(StoreError::Conflict)
    }

    pub async fn touch(&self, code: String, now: u64) -> Result<(), StoreError> {
        let update = "UPDATE rooms SET touched = ? WHERE code = ?";
        self.run(move |db| db.execute(update, params![now, code]).map(drop))
            .await
    }

    /// Deletes a room and its matches, unless it has been written since `version`.
    pub async fn delete(&self, code: String, version: u64) -> Result<(), StoreError> {
        let delete = "DELETE FROM rooms WHERE code = ? AND version = ?";
        self.run(move |db| db.execute(delete, params![code, version]).map(drop))
            .await
    }

    pub async fn reveal(&self, code: String, number: u32) -> Result<Option<String>, StoreError> {
        let select = "SELECT reveal FROM matches WHERE code = ? AND number = ?";
        self.run(move |db| {
            db.query_row(select, params![code, number], |row| row.get(0))
                .optional()
        })
        .await
    }

    /// Whether the database answers.
    pub async fn check(&self) -> Result<(), StoreError> {
        self.run(|db| db.prepare("SELECT 1 FROM rooms")?.exists([]).map(drop))
            .await
    }

    async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |db| {
            let result = all_or_nothing(db, query);
            Box::new(move |failure| {
                let failure = failure.map(|error| StoreError::Failed(error.to_string()));
                let _ = reply.send(failure.map_or(result.map_err(Into::into), Err));
            })
        });
        // A job that is never run drops `reply`, which the wait below reports.
        let _ = self.0.send(job);
        let unanswered = |_| StoreError::Failed("the database is not available".to_owned());
        answer.await.map_err(unanswered)?
    }
}

fn row(row: &rusqlite::Row) -> rusqlite::Result<Row> {
    Ok(Row {
        code: row.get(0)?,
        version: row.get(1)?,
        touched: row.get(2)?,
        state: row.get(3)?,
    })
}

/// The database holds the secrets of matches in play, so only its owner may read it.
fn make_private(dir: &Path, file: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).create(dir)?;
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    let mut db = Connection::open(path)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
    )?;
    let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: usize = change.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(missing) = MIGRATIONS.get(version..) else {
        let known = MIGRATIONS.len();
        let cause = format!("its schema is version {version}; this release reads up to {known}");
        return Err(StoreError::Failed(cause));
    };
    for migration in missing {
        change.execute_batch(migration)?;
    }
    change.pragma_update(None, "user_version", MIGRATIONS.len())?;
    change.commit()?;
    Ok(db)
}

/// Commits all the jobs that are waiting together, so that a thousand tables share each flush.
fn work(mut db: Connection, queue: &mpsc::Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let jobs: Vec<Job> = iter::once(first).chain(queue.try_iter()).collect();
        let batch = match db.transaction_with_behavior(TransactionBehavior::Immediate) {
            Ok(batch) => batch,
            Err(error) => {
                eprintln!("the database is not available: {error}");
                continue;
            }
        };
        // Some failures, such as a full disk, end the transaction. The rest must not run outside it.
        let runnable = jobs.into_iter().take_while(|_| !batch.is_autocommit());
        let replies: Vec<Reply> = runnable.map(|job| job(&batch)).collect();
        let failure = batch.commit().err();
        for reply in replies {
            reply(failure.as_ref());
        }
    }
}

fn all_or_nothing<T>(
    db: &Connection,
    query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    db.prepare_cached("SAVEPOINT job")?.execute([])?;
    let result = query(db);
    if result.is_err() {
        db.execute_batch("ROLLBACK TO job")?;
    }
    db.prepare_cached("RELEASE job")?.execute([])?;
    result
}
