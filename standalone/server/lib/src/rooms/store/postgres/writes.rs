//! Writes under leases. All that are waiting go in one statement, so a thousand rooms share a flush.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};
use tokio_postgres::types::ToSql;

use super::batch::next_batch;
use super::connection::Connection;
use crate::rooms::store::database::{Statement, Write};
use crate::rooms::store::error::{StoreError, StoreResult};
use crate::rooms::store::lease::ServerId;
use crate::rooms::store::value::Value;

const MAX_BATCH: usize = 512;

/// Gives an array that says, for each lease of the batch, whether this server still has it. The lock
/// makes a server that is taking the lease wait for this write. If that server was first, the holder
/// has changed, and nothing is written under the lease.
const CHECK_LEASES: &str = "
    WITH checked AS MATERIALIZED (SELECT ARRAY(
        SELECT EXISTS (SELECT FROM leases WHERE key = claim.key AND holder = $1 AND fence = claim.fence FOR SHARE)
        FROM unnest($2::text[], $3::bigint[]) WITH ORDINALITY AS claim (key, fence, position) ORDER BY position
    ) AS is_held)";

/// One call of `Database::write`.
pub struct QueuedWrite {
    pub key: String,
    pub fence: i64,
    pub writes: Vec<Write>,
    pub reply: oneshot::Sender<StoreResult<()>>,
}

/// All of a batch's rows for one statement, by column.
struct Input<'a> {
    statement: &'static Statement,
    /// For each row, the position of its lease in the batch, from 1.
    leases: Vec<i32>,
    columns: Vec<Vec<&'a Value>>,
}

pub async fn run(
    connection: Arc<Connection>,
    holder: ServerId,
    mut queue: mpsc::UnboundedReceiver<QueuedWrite>,
) {
    let mut batch = Vec::new();
    while next_batch(&mut queue, &mut batch, MAX_BATCH).await {
        let together = write(&connection, &holder, &batch).await;
        let is_alone = batch.len() == 1;
        for (index, queued) in batch.drain(..).enumerate() {
            let was_held = match &together {
                Ok(held) => Ok(held[index]),
                // One damaged room must not fail the others, so each is tried by itself.
                Err(StoreError::Refused(_)) if !is_alone => {
                    let alone = write(&connection, &holder, std::slice::from_ref(&queued)).await;
                    alone.map(|held| held[0])
                }
                Err(error) => Err(error.clone()),
            };
            let _ = queued.reply.send(match was_held {
                Ok(true) => Ok(()),
                Ok(false) => Err(StoreError::lost("this server no longer has the lease")),
                Err(error) => Err(error),
            });
        }
    }
}

/// Tells for each entry of the batch whether its lease was held, and so whether it was written.
async fn write(
    connection: &Connection,
    holder: &str,
    batch: &[QueuedWrite],
) -> StoreResult<Vec<bool>> {
    let keys = Vec::from_iter(batch.iter().map(|queued| &queued.key));
    let fences = Vec::from_iter(batch.iter().map(|queued| queued.fence));
    let inputs = inputs(batch);
    let mut sql = CHECK_LEASES.to_owned();
    let mut parameters: Vec<&(dyn ToSql + Sync)> = vec![&holder, &keys, &fences];
    for (index, input) in inputs.values().enumerate() {
        parameters.push(&input.leases);
        let mut arrays = format!("${}::integer[]", parameters.len());
        for (column, (_, kind)) in input.columns.iter().zip(input.statement.input) {
            parameters.push(column);
            arrays += &format!(", ${}::{}[]", parameters.len(), kind.in_postgres());
        }
        let (names, statement) = (input.statement.input_names(), input.statement.sql);
        write!(
            sql,
            ", write{index} AS (WITH input AS (
                SELECT {names} FROM unnest({arrays}) AS sent (lease_position, {names})
                WHERE (SELECT is_held FROM checked)[lease_position]
            ) {statement})"
        )
        .expect("a string takes any text");
    }
    sql += " SELECT is_held FROM checked";
    let rows = connection.query(&sql, &parameters).await?;
    Ok(rows[0].try_get(0)?)
}

/// The statements are sorted, so that each set of them gives one text, which is prepared once.
fn inputs(batch: &[QueuedWrite]) -> BTreeMap<&'static str, Input<'_>> {
    let mut inputs = BTreeMap::new();
    for (position, queued) in (1..).zip(batch) {
        for Write { statement, values } in &queued.writes {
            let input = inputs.entry(statement.sql).or_insert_with(|| Input {
                statement,
                leases: Vec::new(),
                columns: vec![Vec::new(); values.len()],
            });
            input.leases.push(position);
            for (column, value) in input.columns.iter_mut().zip(values) {
                column.push(value);
            }
        }
    }
    inputs
}
