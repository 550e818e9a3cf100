//! Stored rooms. A room has one row of its own, rows for the moves of the match in play, and a row
//! for each match that has ended. The store never reads the text in any of them.

use std::sync::Arc;

use super::database::{Database, Statement};
use super::error::StoreResult;
use super::lease::{Key, Lease, ServerId};
use super::value::ColumnType::{Integer, Text};
use super::value::Row;

/// A room's own row.
pub struct RoomRow {
    /// When somebody was last in the room.
    pub touched: u64,
    /// Whether the room has a match or a name, and so is kept. Any other lobby is deleted once unused.
    pub is_lasting: bool,
    pub state: String,
}

/// Moves that a room's own row does not hold.
pub struct MovesRow {
    /// The match's version after these moves.
    pub version: u32,
    pub text: String,
}

/// A match that has ended. The first release stored no `result`, so [`RoomStore::results`] gives
/// the `reveal` of those matches, and of no others.
pub struct MatchRow {
    pub number: u32,
    pub reveal: Option<String>,
    pub result: Option<String>,
}

/// What one write does to a room, all or nothing.
#[derive(Default)]
pub struct RoomChange {
    pub row: Option<RoomRow>,
    /// Whether to delete the stored moves, because the new row holds them or replaces their match.
    pub folds_moves: bool,
    pub moves: Option<MovesRow>,
    pub ended: Option<MatchRow>,
}

impl RoomChange {
    /// How much text the change writes.
    pub fn bytes(&self) -> usize {
        let ended = self.ended.iter();
        let ended = ended.flat_map(|ended| ended.reveal.iter().chain(&ended.result));
        let row = self.row.iter().map(|row| &row.state);
        let moves = self.moves.iter().map(|moves| &moves.text);
        ended.chain(row).chain(moves).map(String::len).sum()
    }
}

/// A room whose lease this server has just taken.
pub struct LeasedRoom {
    pub lease: Lease,
    pub row: RoomRow,
    /// In the order in which they were made.
    pub moves: Vec<MovesRow>,
}

/// If somebody has deleted the room by hand, the code is null and the write fails. An `UPDATE` would
/// succeed and store nothing. SQLite needs a `WHERE` before `ON CONFLICT`.
static REWRITE_ROOM: Statement = Statement {
    input: &[("code", Text), ("touched", Integer), ("is_lasting", Integer), ("state", Text)],
    sql: "INSERT INTO rooms (code, touched, is_lasting, state)
          SELECT (SELECT code FROM rooms WHERE code = input.code), touched, is_lasting, state
          FROM input WHERE true
          ON CONFLICT (code) DO UPDATE SET is_lasting = excluded.is_lasting, state = excluded.state,
          touched = CASE WHEN excluded.touched > rooms.touched THEN excluded.touched ELSE rooms.touched END",
    erases: false,
};
static DELETE_ROOM: Statement = Statement {
    input: &[("code", Text)],
    sql: "DELETE FROM rooms WHERE code IN (SELECT code FROM input)",
    erases: true,
};
static ADD_MOVES: Statement = Statement {
    input: &[("code", Text), ("version", Integer), ("text", Text)],
    sql: "INSERT INTO moves (code, version, text) SELECT * FROM input",
    erases: false,
};
static DELETE_MOVES: Statement = Statement {
    input: &[("code", Text)],
    sql: "DELETE FROM moves WHERE code IN (SELECT code FROM input)",
    erases: false,
};
static ADD_MATCH: Statement = Statement {
    input: &[
        ("code", Text),
        ("number", Integer),
        ("reveal", Text),
        ("result", Text),
    ],
    sql: "INSERT INTO matches (code, number, reveal, result) SELECT * FROM input",
    erases: false,
};

/// The rooms of a database.
pub struct RoomStore(pub Arc<dyn Database>);

impl RoomStore {
    /// The kind of a room's [`Key`], whose name is the room's code.
    pub const KIND: &str = "room";

    pub fn key(code: &str) -> Key {
        Key::new(Self::KIND, code)
    }

    /// This reads only the code, since the rest of the room may be damaged.
    pub async fn exists(&self, code: &str) -> StoreResult<bool> {
        let select = "SELECT code FROM rooms WHERE code = $1";
        Ok(!self.0.query(select, vec![code.into()]).await?.is_empty())
    }

    /// The server that runs a room, if that is another server.
    pub async fn other_holder(&self, code: &str) -> StoreResult<Option<ServerId>> {
        self.0.other_holder(&Self::key(code)).await
    }

    /// Writes a new room, unless its code is in use, and tells whether it did.
    pub async fn create(&self, code: &str, row: RoomRow) -> StoreResult<bool> {
        let insert = "INSERT INTO rooms (code, touched, is_lasting, state) VALUES ($1, $2, $3, $4)
                      ON CONFLICT DO NOTHING";
        let values = vec![
            code.into(),
            row.touched.into(),
            row.is_lasting.into(),
            row.state.into(),
        ];
        Ok(self.0.execute(insert, values).await? > 0)
    }

    /// Takes a room's lease and reads the room. Gives `None` if the room has been deleted, or
    /// another server was first.
    pub async fn take(&self, code: &str) -> StoreResult<Option<LeasedRoom>> {
        let Some(lease) = self.0.acquire(Self::key(code)).await? else {
            return Ok(None);
        };
        match self.read(code).await {
            Ok(Some((row, moves))) => Ok(Some(LeasedRoom { lease, row, moves })),
            unread => {
                self.release(&lease).await;
                unread.map(|_| None)
            }
        }
    }

    async fn read(&self, code: &str) -> StoreResult<Option<(RoomRow, Vec<MovesRow>)>> {
        let select_room = "SELECT touched, is_lasting, state FROM rooms WHERE code = $1";
        let select_moves = "SELECT version, text FROM moves WHERE code = $1 ORDER BY version";
        let (mut rooms, moves) = tokio::try_join!(
            self.0.query(select_room, vec![code.into()]),
            self.0.query(select_moves, vec![code.into()]),
        )?;
        let Some(mut room) = rooms.pop() else {
            return Ok(None);
        };
        let room = RoomRow {
            touched: room.take(0)?,
            is_lasting: room.take::<u64>(1)? != 0,
            state: room.take(2)?,
        };
        let moves = moves.into_iter().map(|mut row| {
            Ok(MovesRow {
                version: row.take(0)?,
                text: row.take(1)?,
            })
        });
        Ok(Some((room, moves.collect::<StoreResult<_>>()?)))
    }

    /// A room's `touched` never goes back, so a server whose clock is behind does not age the room.
    pub async fn save(&self, lease: &Lease, change: RoomChange) -> StoreResult<()> {
        let code = || lease.key.name.as_str().into();
        let writes = [
            change.row.map(|row| {
                REWRITE_ROOM.with([
                    code(),
                    row.touched.into(),
                    row.is_lasting.into(),
                    row.state.into(),
                ])
            }),
            change.folds_moves.then(|| DELETE_MOVES.with([code()])),
            (change.moves)
                .map(|moves| ADD_MOVES.with([code(), moves.version.into(), moves.text.into()])),
            change.ended.map(|ended| {
                ADD_MATCH.with([
                    code(),
                    ended.number.into(),
                    ended.reveal.into(),
                    ended.result.into(),
                ])
            }),
        ];
        self.0
            .write(lease, writes.into_iter().flatten().collect())
            .await
    }

    /// Deletes a room with its moves and its matches, and releases its lease.
    pub async fn delete(&self, lease: &Lease) -> StoreResult<()> {
        let delete = DELETE_ROOM.with([lease.key.name.as_str().into()]);
        self.0.write(lease, vec![delete]).await?;
        self.release(lease).await;
        Ok(())
    }

    /// Lets any server take the room. A failure is only logged: other servers then go on sending the
    /// room's visitors to this one, which loads it again.
    pub async fn release(&self, lease: &Lease) {
        if let Err(error) = self.0.release(lease).await {
            tracing::warn!(
                "the lease on room {} was not released: {error}",
                lease.key.name
            );
        }
    }

    /// The codes of up to `limit` rooms that nobody has been in since `time`, the oldest first.
    pub async fn unused(
        &self,
        are_lasting: bool,
        time: u64,
        limit: u32,
    ) -> StoreResult<Vec<String>> {
        let select = "SELECT code FROM rooms WHERE is_lasting = $1 AND touched <= $2 ORDER BY touched LIMIT $3";
        let rows = self
            .0
            .query(select, vec![are_lasting.into(), time.into(), limit.into()]);
        let readable = |mut row: Row| {
            let report = |error: &_| tracing::error!("an old room's code cannot be read: {error}");
            row.take(0).inspect_err(report).ok()
        };
        Ok(rows.await?.into_iter().filter_map(readable).collect())
    }

    pub async fn reveal(&self, code: &str, number: u32) -> StoreResult<Option<String>> {
        let select = "SELECT reveal FROM matches WHERE code = $1 AND number = $2";
        let mut rows = self
            .0
            .query(select, vec![code.into(), number.into()])
            .await?;
        rows.pop().map(|mut row| row.take(0)).transpose()
    }

    /// Stores the result of a match that has none. It needs no lease, as no room writes an ended match.
    pub async fn add_result(&self, code: &str, number: u32, result: &str) -> StoreResult<()> {
        let update =
            "UPDATE matches SET result = $1 WHERE code = $2 AND number = $3 AND result IS NULL";
        let values = vec![result.into(), code.into(), number.into()];
        self.0.execute(update, values).await.map(drop)
    }

    /// Up to `limit` matches whose numbers are below `before`, the newest first.
    pub async fn results(&self, code: &str, before: u32, limit: u32) -> StoreResult<Vec<MatchRow>> {
        let select = "SELECT number, CASE WHEN result IS NULL THEN reveal END, result FROM matches
                      WHERE code = $1 AND number < $2 ORDER BY number DESC LIMIT $3";
        let rows = self
            .0
            .query(select, vec![code.into(), before.into(), limit.into()]);
        let ended = |mut row: Row| {
            Ok(MatchRow {
                number: row.take(0)?,
                reveal: row.take(1)?,
                result: row.take(2)?,
            })
        };
        rows.await?.into_iter().map(ended).collect()
    }
}
