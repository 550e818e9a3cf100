//! The thread that owns the connection to SQLite.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use crate::rooms::store::error::StoreError;

/// How long a write waits for another program that is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// How long an idle thread waits before it tries again to empty the log.
const WIPE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    /// A read runs outside the writes' transaction, so that a full disk does not fail it.
    Read,
    Write,
    /// A write after which the log, which still holds what was deleted, is emptied.
    Erase,
}

/// Answers a job, given why its transaction was not committed, if it was not.
type Reply = Box<dyn FnOnce(Option<StoreError>)>;

pub(super) struct Job {
    access: Access,
    run: Box<dyn FnOnce(&Connection) -> Reply + Send>,
}

impl Job {
    pub fn new<T: Send + 'static>(
        access: Access,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
        reply: oneshot::Sender<Result<T, StoreError>>,
    ) -> Self {
        let run = Box::new(move |db: &Connection| -> Reply {
            let result = match access {
                Access::Read => query(db),
                Access::Write | Access::Erase => all_or_nothing(db, query),
            };
            Box::new(move |failure| {
                let result = result.map_err(StoreError::from);
                let _ = reply.send(result.and_then(|value| failure.map_or(Ok(value), Err)));
            })
        });
        Self { access, run }
    }
}

/// Runs jobs until nobody can send one. `must_wipe` says that the log has yet to be emptied.
pub(super) fn run(mut db: Connection, mut must_wipe: bool, queue: &Receiver<Job>) {
    loop {
        let wait = if must_wipe {
            WIPE_INTERVAL
        } else {
            Duration::MAX
        };
        let first = match queue.recv_timeout(wait) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let jobs = first.into_iter().chain(queue.try_iter());
        let (reads, writes): (Vec<_>, Vec<_>) = jobs.partition(|job| job.access == Access::Read);
        must_wipe |= writes.iter().any(|job| job.access == Access::Erase);
        let (replies, failure) = commit_together(&mut db, writes);
        must_wipe = must_wipe && !wipe_log(&db);
        for reply in replies {
            reply(failure.clone());
        }
        for job in reads {
            (job.run)(&db)(None);
        }
    }
}

/// Runs all the waiting writes in one transaction, so that a thousand rooms share each flush.
fn commit_together(db: &mut Connection, jobs: Vec<Job>) -> (Vec<Reply>, Option<StoreError>) {
    if jobs.is_empty() {
        return (Vec::new(), None);
    }
    let batch = match db.transaction_with_behavior(TransactionBehavior::Immediate) {
        Ok(batch) => batch,
        Err(error) => {
            tracing::error!("the database is not available: {error}");
            return (Vec::new(), None);
        }
    };
    // Some failures, such as a full disk, end the transaction. The rest must not run outside it.
    let runnable = jobs.into_iter().take_while(|_| !batch.is_autocommit());
    let replies = runnable.map(|job| (job.run)(&batch)).collect();
    (replies, batch.commit().err().map(StoreError::from))
}

fn all_or_nothing<T>(
    db: &Connection,
    query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    db.prepare_cached("SAVEPOINT job")?.execute([])?;
    let result = query(db);
    if db.is_autocommit() {
        // The failure took the savepoint with it, and is the cause to report.
        return result;
    }
    if result.is_err() {
        db.execute_batch("ROLLBACK TO job")?;
    }
    db.prepare_cached("RELEASE job")?.execute([])?;
    result
}

/// Moves the log into the file and empties it, and tells whether it could. A backup that is being
/// taken prevents that, and no room may be kept waiting for a backup.
pub(super) fn wipe_log(db: &Connection) -> bool {
    let _ = db.busy_timeout(Duration::ZERO);
    let was_blocked = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    let _ = db.busy_timeout(BUSY_TIMEOUT);
    was_blocked == Ok(false)
}
