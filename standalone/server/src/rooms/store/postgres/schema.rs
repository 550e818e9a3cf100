//! The tables in PostgreSQL.

use tokio_postgres::Client;

use crate::rooms::store::{Outcome, StoreError};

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

pub async fn migrate(client: &mut Client) -> Outcome<()> {
    let encoding = client.query_one("SHOW server_encoding", &[]).await?;
    if !["UTF8", "SQL_ASCII"].contains(&encoding.try_get(0)?) {
        return Err(StoreError::Refused(
            "its encoding must be UTF8, to hold any name".to_owned(),
        ));
    }
    let transaction = client.transaction().await?;
    transaction.batch_execute(BEGIN).await?;
    let counted = transaction.query_one("SELECT coalesce(max(number), 0) FROM migrations", &[]);
    let (version, known) = (counted.await?.try_get::<_, i64>(0)?, MIGRATIONS.len());
    let later = || {
        StoreError::Refused(format!(
            "its schema is version {version}, and this release's is {known}"
        ))
    };
    let due = MIGRATIONS.get(version as usize..).ok_or_else(later)?;
    for (number, migration) in (version + 1..).zip(due) {
        transaction.batch_execute(migration).await?;
        transaction
            .execute("INSERT INTO migrations VALUES ($1)", &[&number])
            .await?;
    }
    Ok(transaction.commit().await?)
}
