//! Fenced writes. All that are waiting go in one statement, so that a thousand tables share a flush.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use super::link::Link;
use super::{ServerId, fenced};
use crate::rooms::store::{Change, Outcome};

const BATCH: usize = 512;

/// The lock makes a server that is taking a room wait for this write, and then read it. If that
/// server was first, the room's version has moved on, and nothing of it is written.
const SAVE: &str = "
    WITH held AS (
        SELECT change.* FROM unnest(
            $2::text[], $3::bigint[], $4::bigint[], $5::bigint[], $6::text[], $7::bool[],
            $8::bigint[], $9::text[], $10::bigint[], $11::text[], $12::text[]
        ) AS change (code, fence, touched, is_lasting, state, folds, version, moves, number, reveal, result)
        JOIN rooms ON rooms.code = change.code AND rooms.version = change.fence AND rooms.holder = $1
        FOR NO KEY UPDATE OF rooms
    ), rewritten AS (
        UPDATE rooms SET touched = greatest(rooms.touched, held.touched), is_lasting = held.is_lasting, state = held.state
        FROM held WHERE rooms.code = held.code AND held.state IS NOT NULL
    ), folded AS (
        DELETE FROM moves USING held WHERE moves.code = held.code AND held.folds
    ), appended AS (
        INSERT INTO moves SELECT code, version, moves FROM held WHERE moves IS NOT NULL
    ), ended AS (
        INSERT INTO matches SELECT code, number, reveal, result FROM held WHERE number IS NOT NULL
    )
    SELECT code FROM held";

pub(super) struct Write {
    pub code: String,
    pub fence: i64,
    pub change: Change,
    pub reply: oneshot::Sender<Outcome<()>>,
}

pub(super) async fn work(
    link: Arc<Link>,
    holder: ServerId,
    mut queue: mpsc::UnboundedReceiver<Write>,
) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, BATCH).await > 0 {
        let (together, is_alone) = (save(&link, &holder, &batch).await, batch.len() == 1);
        for write in batch.drain(..) {
            let written = match &together {
                Ok(codes) => Ok(codes.contains(&write.code)),
                Err(error) if is_alone => Err(error.clone()),
                // One damaged room must not fail the others.
                Err(_) => save(&link, &holder, std::slice::from_ref(&write))
                    .await
                    .map(|codes| !codes.is_empty()),
            };
            let _ = write.reply.send(written.and_then(fenced));
        }
    }
}

/// Gives the codes of the rooms that were written.
async fn save(link: &Link, holder: &ServerId, batch: &[Write]) -> Outcome<HashSet<String>> {
    fn column<'a, T>(batch: &'a [Write], field: impl Fn(&'a Change) -> T) -> Vec<T> {
        batch.iter().map(|write| field(&write.change)).collect()
    }
    let (codes, fences): (Vec<_>, Vec<_>) = batch.iter().map(|it| (&it.code, it.fence)).unzip();
    let rows = link
        .query(
            SAVE,
            &[
                holder,
                &codes,
                &fences,
                &column(batch, |it| Some(it.row.as_ref()?.touched as i64)),
                &column(batch, |it| Some(i64::from(it.row.as_ref()?.is_lasting))),
                &column(batch, |it| Some(&it.row.as_ref()?.state)),
                &column(batch, |it| it.folds_moves),
                &column(batch, |it| Some(i64::from(it.moves.as_ref()?.version))),
                &column(batch, |it| Some(&it.moves.as_ref()?.text)),
                &column(batch, |it| Some(i64::from(it.ended.as_ref()?.number))),
                &column(batch, |it| it.ended.as_ref()?.reveal.as_ref()),
                &column(batch, |it| it.ended.as_ref()?.result.as_ref()),
            ],
        )
        .await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}
