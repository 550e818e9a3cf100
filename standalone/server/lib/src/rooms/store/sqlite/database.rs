//! SQLite as a [`Database`]. No other server can open the file, so every lease is granted.

use std::path::Path;
use std::sync::mpsc;
use std::{io, thread};

use async_trait::async_trait;
use rusqlite::{CachedStatement, Connection, params_from_iter};
use tokio::sync::oneshot;

use super::directory::Directory;
use super::open::open;
use super::worker::{self, Access, Job};
use crate::rooms::store::database::{Database, Write};
use crate::rooms::store::error::{StoreError, StoreResult};
use crate::rooms::store::lease::{Key, Lease, ServerId};
use crate::rooms::store::schema;
use crate::rooms::store::session::Session;
use crate::rooms::store::value::{Row, Value};

/// A handle on the database's own thread, which ends when the handle is dropped.
pub struct Sqlite(mpsc::Sender<Job>);

impl Sqlite {
    /// Locks `dir` for this server, and opens the database there, making or migrating it.
    pub fn open(dir: &Path) -> io::Result<(Self, thread::JoinHandle<()>)> {
        let directory = Directory::lock(dir)?;
        let path = directory.database();
        let connection = open(&path).map_err(|cause| {
            io::Error::other(format!("cannot open {}: {cause}", path.display()))
        })?;
        let must_wipe = !worker::wipe_log(&connection);
        let (jobs, queue) = mpsc::channel();
        let thread = thread::spawn(move || {
            worker::run(connection, must_wipe, &queue);
            drop(directory);
        });
        Ok((Self(jobs), thread))
    }

    async fn run<T: Send + 'static>(
        &self,
        access: Access,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> StoreResult<T> {
        let (reply, answer) = oneshot::channel();
        // A job that is never run drops `reply`, which the wait below reports.
        let _ = self.0.send(Job::new(access, query, reply));
        let unanswered = |_| StoreError::refused("the database is not available");
        answer.await.map_err(unanswered)?
    }
}

#[async_trait]
impl Database for Sqlite {
    async fn query(&self, sql: &'static str, parameters: Vec<Value>) -> StoreResult<Vec<Row>> {
        self.run(Access::Read, move |db| {
            prepare(db, sql)?
                .query_map(params_from_iter(parameters), Row::from_sqlite)?
                .collect()
        })
        .await
    }

    async fn execute(&self, sql: &'static str, parameters: Vec<Value>) -> StoreResult<u64> {
        self.run(Access::Write, move |db| {
            Ok(prepare(db, sql)?.execute(params_from_iter(parameters))? as u64)
        })
        .await
    }

    async fn other_holder(&self, _: &Key) -> StoreResult<Option<ServerId>> {
        Ok(None)
    }

    async fn acquire(&self, key: Key) -> StoreResult<Option<Lease>> {
        Ok(Some(Lease {
            key,
            session: Session::default(),
            fence: 0,
        }))
    }

    async fn write(&self, _: &Lease, writes: Vec<Write>) -> StoreResult<()> {
        let erases = writes.iter().any(|write| write.statement.erases);
        let access = if erases { Access::Erase } else { Access::Write };
        self.run(access, move |db| {
            for Write { statement, values } in writes {
                let (names, row) = (statement.input_names(), vec!["?"; values.len()].join(", "));
                let sql = format!("WITH input ({names}) AS (SELECT {row}) {}", statement.sql);
                db.prepare_cached(&sql)?.execute(params_from_iter(values))?;
            }
            Ok(())
        })
        .await
    }

    async fn release(&self, _: &Lease) -> StoreResult<()> {
        Ok(())
    }

    async fn size(&self) -> StoreResult<u64> {
        let select = "SELECT (page_count - freelist_count) * page_size
                      FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.run(Access::Read, move |db| {
            db.query_row(select, [], |row| row.get(0))
        })
        .await
    }

    async fn probe(&self) -> StoreResult<()> {
        self.execute(schema::PROBE, Vec::new()).await.map(drop)
    }
}

/// SQLite would number `$2` by where it first occurs, and `?2` by its digit, as PostgreSQL does.
fn prepare<'a>(db: &'a Connection, sql: &str) -> rusqlite::Result<CachedStatement<'a>> {
    db.prepare_cached(&sql.replace('$', "?"))
}
