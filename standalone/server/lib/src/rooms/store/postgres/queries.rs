//! What is asked of PostgreSQL, but for a table's own writes.

use async_trait::async_trait;
use tokio::sync::oneshot;

use super::writes::Write;
use super::{Postgres, ServerId, fenced};
use crate::rooms::limits::{Allowance, Rate};
use crate::rooms::store::{
    Change, Ended, Lease, Moves, Outcome, Place, Row, Store, StoreError, Taken,
};

/// A room's version, and its holder if that is another server and alive.
const LOCATE: &str = "
    SELECT version, (SELECT id FROM servers WHERE id = holder AND id <> $2 AND expires > now())
    FROM rooms WHERE code = $1";

/// This and [`RELEASE`] wait for no flush: a crash may lose them, as it ends every lease anyway. The
/// setting ends with the statement, so it cannot reach whoever is given the connection next.
const TAKE: &str = "
    UPDATE rooms SET holder = $2, version = version + 1 WHERE code = $1 AND version = $3
    RETURNING version, touched, is_lasting, state, set_config('synchronous_commit', 'off', true)";
const RELEASE: &str = "
    UPDATE rooms SET holder = NULL WHERE code = $1 AND holder = $2 AND version = $3
    RETURNING set_config('synchronous_commit', 'off', true)";

/// The files do not shrink when rooms are deleted, so this weighs the rows: those in about 400 pages
/// of each table, the same pages on every server. A row's header, numbers and index take 100 bytes.
const SIZE: &str = "
    SELECT (
        (SELECT coalesce(sum(100 + pg_column_size(state)), 0)
         FROM rooms TABLESAMPLE SYSTEM (100 / scale.rooms) REPEATABLE (0)) * scale.rooms
      + (SELECT coalesce(sum(100 + pg_column_size(text)), 0)
         FROM moves TABLESAMPLE SYSTEM (100 / scale.moves) REPEATABLE (0)) * scale.moves
      + (SELECT coalesce(sum(100 + pg_column_size(reveal) + coalesce(pg_column_size(result), 0)), 0)
         FROM matches TABLESAMPLE SYSTEM (100 / scale.matches) REPEATABLE (0)) * scale.matches
    )::bigint
    FROM (SELECT 400 * current_setting('block_size')::float) AS sample (bytes), LATERAL (
        SELECT greatest(1, pg_relation_size('rooms') / bytes),
               greatest(1, pg_relation_size('moves') / bytes),
               greatest(1, pg_relation_size('matches') / bytes)
    ) AS scale (rooms, moves, matches)";

#[async_trait]
impl Store for Postgres {
    async fn locate(&self, code: &str) -> Outcome<Option<Place>> {
        let session = self.session();
        let rows = session.quick.query(LOCATE, &[&code, &session.id]).await?;
        let holder = rows.first().map(|row| row.get::<_, Option<ServerId>>(1));
        Ok(holder.map(|holder| holder.map_or(Place::Here, Place::With)))
    }

    async fn create(&self, code: &str, row: Row) -> Outcome<bool> {
        let insert =
            "INSERT INTO rooms VALUES ($1, 1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING 1";
        let (session, touched, is_lasting) = (
            self.session(),
            row.touched as i64,
            i64::from(row.is_lasting),
        );
        let rows = session
            .durable
            .query(insert, &[&code, &touched, &row.state, &is_lasting])
            .await?;
        Ok(!rows.is_empty())
    }

    async fn take(&self, code: &str) -> Outcome<Option<Taken>> {
        let session = self.session();
        let rows = session.quick.query(LOCATE, &[&code, &session.id]).await?;
        let Some(free) = rows
            .first()
            .filter(|row| row.get::<_, Option<&str>>(1).is_none())
        else {
            return Ok(None);
        };
        let rows = session
            .quick
            .query(TAKE, &[&code, &session.id, &free.get::<_, i64>(0)])
            .await?;
        let Some(room) = rows.first() else {
            return Ok(None);
        };
        // A statement of its own, to see what the last holder wrote while the update waited.
        let select = "SELECT version, text FROM moves WHERE code = $1 ORDER BY version";
        let moves = session.quick.query(select, &[&code]).await?;
        let moves = moves.iter().map(|row| Moves {
            version: row.get::<_, i64>(0) as u32,
            text: row.get(1),
        });
        Ok(Some(Taken {
            lease: Lease {
                code: code.to_owned(),
                term: session.term.clone(),
                fence: room.get(0),
            },
            row: Row {
                touched: room.get::<_, i64>(1).max(0) as u64,
                is_lasting: room.get::<_, i64>(2) != 0,
                state: room.get(3),
            },
            moves: moves.collect(),
        }))
    }

    async fn save(&self, lease: &Lease, change: Change) -> Outcome<()> {
        let (reply, answer) = oneshot::channel();
        let (code, fence) = (lease.code.clone(), lease.fence);
        let _ = self.session().writes.send(Write {
            code,
            fence,
            change,
            reply,
        });
        answer
            .await
            .map_err(|_| StoreError::Lost("the database is not available".to_owned()))?
    }

    async fn delete(&self, lease: &Lease) -> Outcome<()> {
        let delete =
            "DELETE FROM rooms WHERE code = $1 AND holder = $2 AND version = $3 RETURNING 1";
        let session = self.session();
        let rows = session
            .durable
            .query(delete, &[&lease.code, &session.id, &lease.fence])
            .await?;
        fenced(!rows.is_empty())
    }

    async fn release(&self, lease: &Lease) -> Outcome<()> {
        let session = self.session();
        session
            .quick
            .query(RELEASE, &[&lease.code, &session.id, &lease.fence])
            .await
            .map(drop)
    }

    async fn unused(&self, are_lasting: bool, time: u64, most: u32) -> Outcome<Vec<String>> {
        let select = "SELECT code FROM rooms WHERE is_lasting = $1 AND touched <= $2 ORDER BY touched LIMIT $3";
        let (session, kind, most) = (self.session(), i64::from(are_lasting), i64::from(most));
        let rows = session
            .quick
            .query(select, &[&kind, &(time as i64), &most])
            .await?;
        Ok(rows.iter().map(|row| row.get(0)).collect())
    }

    async fn reveal(&self, code: &str, number: u32) -> Outcome<Option<String>> {
        let select = "SELECT reveal FROM matches WHERE code = $1 AND number = $2";
        let rows = self
            .session()
            .quick
            .query(select, &[&code, &i64::from(number)])
            .await?;
        Ok(rows.first().map(|row| row.get(0)))
    }

    async fn results(&self, code: &str, before: u32, most: u32) -> Outcome<Vec<Ended>> {
        let select = "SELECT number, CASE WHEN result IS NULL THEN reveal END, result FROM matches
                      WHERE code = $1 AND number < $2 ORDER BY number DESC LIMIT $3";
        let (session, before, most) = (self.session(), i64::from(before), i64::from(most));
        let rows = session
            .quick
            .query(select, &[&code, &before, &most])
            .await?;
        let ended = rows.iter().map(|row| Ended {
            number: row.get::<_, i64>(0) as u32,
            reveal: row.get(1),
            result: row.get(2),
        });
        Ok(ended.collect())
    }

    async fn size(&self) -> Outcome<u64> {
        let rows = self.session().quick.query(SIZE, &[]).await?;
        Ok(rows.first().map_or(0, |row| row.get::<_, i64>(0) as u64))
    }

    async fn probe(&self) -> Outcome<()> {
        self.session()
            .durable
            .query("UPDATE probes SET count = count + 1", &[])
            .await
            .map(drop)
    }
}

/// Each address's [`Allowance`] of wrong codes, which all servers draw on.
impl Postgres {
    pub async fn guesses(&self, address: &str) -> Outcome<Allowance> {
        let select = "SELECT whole_at FROM guesses WHERE address = $1";
        let rows = self.session().quick.query(select, &[&address]).await?;
        Ok(Allowance::whole_at(
            rows.first().map_or(0, |row| row.get::<_, i64>(0) as u64),
        ))
    }

    /// As [`Allowance::take`], in one statement, so that two servers cannot both take the last.
    pub async fn take_guess(&self, address: &str, rate: Rate, now: u64) -> Outcome<bool> {
        let upsert = "INSERT INTO guesses VALUES ($1, $2::bigint + $3::bigint) ON CONFLICT (address)
                      DO UPDATE SET whole_at = greatest(guesses.whole_at, $2) + $3
                      WHERE greatest(guesses.whole_at, $2) + $3 <= $2 + $3 * $4::bigint RETURNING 1";
        let [now, every, burst] = [now, rate.every, rate.burst].map(|it| it as i64);
        let rows = self
            .session()
            .quick
            .query(upsert, &[&address, &now, &every, &burst])
            .await?;
        Ok(!rows.is_empty())
    }

    pub async fn forget_guesses(&self, now: u64) -> Outcome<()> {
        let delete = "DELETE FROM guesses WHERE whole_at <= $1";
        self.session()
            .quick
            .query(delete, &[&(now as i64)])
            .await
            .map(drop)
    }
}
