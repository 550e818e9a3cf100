//! The tables in PostgreSQL.

use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, Transaction};

use crate::rooms::store::{NOT_OURS, Outcome, StoreError};

/// Migration `n` takes the schema from version `n` to `n + 1`. Add to the end; change none. Servers
/// of the release before are still running when one is applied, so it must leave them working.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE rooms (
        code text PRIMARY KEY,
        version bigint NOT NULL,
        touched bigint NOT NULL,
        state text NOT NULL,
        is_lasting bigint NOT NULL,
        holder text
    );
    CREATE INDEX rooms_by_age ON rooms (is_lasting, touched);
    CREATE TABLE moves (
        code text NOT NULL REFERENCES rooms ON DELETE CASCADE,
        version bigint NOT NULL,
        text text NOT NULL,
        PRIMARY KEY (code, version)
    );
    CREATE TABLE matches (
        code text NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number bigint NOT NULL,
        reveal text NOT NULL,
        result text,
        PRIMARY KEY (code, number)
    );
    CREATE TABLE servers (id text PRIMARY KEY, expires timestamptz NOT NULL);
    CREATE TABLE probes (count bigint NOT NULL);
    INSERT INTO probes VALUES (0);
    CREATE UNLOGGED TABLE guesses (address text PRIMARY KEY, whole_at bigint NOT NULL);
"];

/// The lock keeps servers that start together from migrating at once.
const BEGIN: &str = "
    SELECT pg_advisory_xact_lock(hashtext('dominoes'));
    CREATE TABLE IF NOT EXISTS migrations (number bigint PRIMARY KEY);
";

/// It names our columns, so it fails on another program's tables of the same names.
const RECOGNISE: &str =
    "SELECT migrations.number, rooms.state, matches.reveal FROM migrations, rooms, matches LIMIT 0";

/// Refuses a database unless this release or an earlier one made its tables. It only reads.
pub async fn recognise(transaction: &Transaction<'_>) -> Outcome<()> {
    let missing = [SqlState::UNDEFINED_TABLE, SqlState::UNDEFINED_COLUMN];
    match transaction.batch_execute(RECOGNISE).await {
        Ok(()) => due_after(version(transaction).await?).map(drop),
        Err(error) if error.code().is_some_and(|it| missing.contains(it)) => {
            let cause = StoreError::from(error);
            Err(StoreError::Refused(format!("{NOT_OURS}: {cause}")))
        }
        Err(error) => Err(error.into()),
    }
}

pub async fn migrate(client: &mut Client) -> Outcome<()> {
    let encoding = client.query_one("SHOW server_encoding", &[]).await?;
    if !["UTF8", "SQL_ASCII"].contains(&encoding.try_get(0)?) {
        return Err(StoreError::Refused(
            "its encoding must be UTF8, to hold any name".to_owned(),
        ));
    }
    let transaction = client.transaction().await?;
    transaction.batch_execute(BEGIN).await?;
    let version = version(&transaction).await?;
    let due = due_after(version)?;
    for (number, migration) in (version + 1..).zip(due) {
        transaction.batch_execute(migration).await?;
        transaction
            .execute("INSERT INTO migrations VALUES ($1)", &[&number])
            .await?;
    }
    Ok(transaction.commit().await?)
}

async fn version(transaction: &Transaction<'_>) -> Outcome<i64> {
    let select = "SELECT coalesce(max(number), 0) FROM migrations";
    Ok(transaction.query_typed_one(select, &[]).await?.try_get(0)?)
}

fn due_after(version: i64) -> Outcome<&'static [&'static str]> {
    MIGRATIONS.get(version as usize..).ok_or_else(|| {
        let known = MIGRATIONS.len();
        StoreError::Refused(format!(
            "its schema is version {version}, and this release's is {known}"
        ))
    })
}
