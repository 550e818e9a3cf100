//! Finding our tables in a PostgreSQL database that other programs may share, and migrating them.

use tokio_postgres::Transaction;

use super::connection::Connection;
use crate::rooms::store::error::{StoreError, StoreResult};
use crate::rooms::store::schema::{self, Dialect};

/// The name of the PostgreSQL schema that holds our tables, quoted where SQL needs that.
pub type SchemaName = String;

const OWN_SCHEMA: &str = "dominoes";

/// Earlier releases made their tables in the first schema of the search path. That was `public`,
/// unless the operator chose another. This names columns, so it passes over another program's tables
/// of the same names.
const FIND_SCHEMAS: &str = "
    SELECT quote_ident(nspname) FROM pg_namespace
    WHERE (nspname = 'dominoes' OR nspname = ANY (current_schemas(false))) AND 3 = (
        SELECT count(*) FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
        WHERE relnamespace = pg_namespace.oid AND (relname::text, attname::text) IN
            (('migrations', 'number'), ('rooms', 'is_lasting'), ('matches', 'reveal')))
    ORDER BY nspname = 'public', nspname = 'dominoes', array_position(current_schemas(false), nspname)";

/// The first schema of the search path, if the operator has put one of their own there.
const CHOSEN_SCHEMA: &str =
    "SELECT quote_ident(current_schema()) WHERE current_schema() NOT IN ('public', 'dominoes')";

/// The first version that PostgreSQL held. The release that made it recorded it as number 1.
const FIRST_VERSION: usize = 2;

/// `public.migrations` stays behind, with a number that makes an earlier release refuse the database.
/// Without it, that release would start on new, empty tables.
fn move_from_public(schema: &str) -> String {
    let tables = ["rooms", "moves", "matches", "probes", "servers", "guesses"];
    let moves = tables.map(|table| format!("ALTER TABLE public.{table} SET SCHEMA {schema};"));
    moves.concat() + "UPDATE public.migrations SET number = 3"
}

pub struct FoundSchema {
    pub name: SchemaName,
    pub version: usize,
}

/// Finds our tables, and puts them on the search path until the transaction ends. It only reads, and
/// it refuses the tables of a later release.
pub async fn find_schema(transaction: &Transaction<'_>) -> StoreResult<Option<FoundSchema>> {
    let found = schema_names(transaction, FIND_SCHEMAS).await?;
    let Some(name) = found.first().cloned() else {
        return Ok(None);
    };
    // To guess between two sites could hide one's rooms, or serve and delete the other's.
    if name == OWN_SCHEMA {
        if found.iter().any(|other| other == "public") {
            return Err(StoreError::refused(
                "it has our tables in both `public` and `dominoes`. An earlier release makes new ones \
                 in `public` if it is started here. Stop it, and if `public.rooms` is empty, run `DROP TABLE \
                 public.moves, public.matches, public.rooms, public.probes, public.servers, public.guesses; \
                 UPDATE public.migrations SET number = 3`",
            ));
        }
        if let Some(chosen) = schema_names(transaction, CHOSEN_SCHEMA).await?.pop() {
            return Err(StoreError::Refused(format!(
                "its search path begins with {chosen}, but its rooms are in the schema `dominoes`; \
                 put that schema first, or give a second site a database of its own"
            )));
        }
    }
    let select = format!("SELECT coalesce(max(number), 0) FROM {name}.migrations");
    let number: i64 = transaction
        .query_typed_one(&select, &[])
        .await?
        .try_get(0)?;
    let version = FIRST_VERSION.max(number as usize);
    schema::check_version(version)?;
    transaction
        .batch_execute(&format!("SET LOCAL search_path = {name}"))
        .await?;
    Ok(Some(FoundSchema { name, version }))
}

async fn schema_names(transaction: &Transaction<'_>, select: &str) -> StoreResult<Vec<SchemaName>> {
    let rows = transaction.query_typed(select, &[]).await?;
    rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
}

/// Makes the tables, or brings them to this release's version, in one transaction.
pub async fn migrate(connection: &mut Connection) -> StoreResult<SchemaName> {
    let encoding = connection.run("SHOW server_encoding").await?;
    if !matches!(encoding.as_deref(), Some("UTF8" | "SQL_ASCII")) {
        return Err(StoreError::refused(
            "its encoding must be UTF8, to hold any name",
        ));
    }
    let transaction = connection.transaction().await?;
    // The lock keeps servers that start together from migrating at once.
    let lock = "SELECT pg_advisory_xact_lock(hashtext('dominoes'))";
    transaction.batch_execute(lock).await?;
    let found = find_schema(&transaction).await?;
    if found
        .as_ref()
        .is_some_and(|found| found.version == FIRST_VERSION)
    {
        check_no_server_runs(&transaction).await?;
    }
    let FoundSchema { name, version } = match found {
        Some(found) if found.name == "public" && found.version == FIRST_VERSION => {
            let name = create_schema(&transaction).await?;
            transaction.batch_execute(&move_from_public(&name)).await?;
            FoundSchema { name, ..found }
        }
        Some(found) => found,
        None => FoundSchema {
            name: create_schema(&transaction).await?,
            version: 0,
        },
    };
    if version < schema::LATEST {
        let script = schema::migration_script(Dialect::Postgres, version, schema::LATEST);
        transaction.batch_execute(&script).await?;
    }
    transaction.commit().await?;
    schema::log_migration(version);
    Ok(name)
}

/// Servers of the first version can store nothing once it has been migrated.
async fn check_no_server_runs(transaction: &Transaction<'_>) -> StoreResult<()> {
    let select = "SELECT FROM servers WHERE expires > now()";
    match transaction.query_typed(select, &[]).await?.is_empty() {
        true => Ok(()),
        false => Err(StoreError::refused(
            "a server of an earlier release is using it; stop every one, wait five seconds, and start again",
        )),
    }
}

/// Uses the schema that the operator has chosen, or else ours, which an administrator may have made.
/// `CREATE SCHEMA IF NOT EXISTS` would not do, because it needs the right to create a schema even then.
async fn create_schema(transaction: &Transaction<'_>) -> StoreResult<SchemaName> {
    let chosen = schema_names(transaction, CHOSEN_SCHEMA).await?.pop();
    let select = format!("SELECT FROM pg_namespace WHERE nspname = '{OWN_SCHEMA}'");
    if chosen.is_none() && transaction.query_typed(&select, &[]).await?.is_empty() {
        let created = transaction
            .batch_execute(&format!("CREATE SCHEMA {OWN_SCHEMA}"))
            .await;
        created.map_err(|error| {
            StoreError::Refused(format!(
                "{} (have the database's owner run `CREATE SCHEMA {OWN_SCHEMA} AUTHORIZATION ROLE`, \
                 with the URL's user as ROLE)",
                StoreError::from(error)
            ))
        })?;
    }
    let name = chosen.unwrap_or_else(|| OWN_SCHEMA.to_owned());
    let begin = format!(
        "SET LOCAL search_path = {name};
         CREATE TABLE {name}.migrations (number bigint PRIMARY KEY)"
    );
    transaction.batch_execute(&begin).await?;
    Ok(name)
}
