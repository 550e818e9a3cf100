//! The tables of both databases, as one list of migrations.

use rusqlite::Connection;

use super::error::{StoreError, StoreResult};
use super::value::ColumnType;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

/// Part of a migration.
enum Sql {
    /// For both databases, in SQLite's spelling. Columns are `INTEGER` or `TEXT`. Every table needs a
    /// primary key, or PostgreSQL cannot publish it for replication.
    Both(&'static str),
    /// For one database. A table that is made in this way is in no backup.
    Only(Dialect, &'static str),
}

/// Migration `n` takes the schema from version `n` to `n + 1`. Add to the end, with a frozen fixture
/// for each database, and change none. In a rolling upgrade, servers of the release before are still
/// running when a migration is applied. It must leave them working, or CHANGELOG.md must say that
/// they stop first.
const MIGRATIONS: &[&[Sql]] = &[
    &[Sql::Both(
        "CREATE TABLE rooms (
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
        ) STRICT;",
    )],
    &[
        Sql::Both(
            "ALTER TABLE matches ADD COLUMN result TEXT;
            ALTER TABLE rooms ADD COLUMN is_lasting INTEGER NOT NULL DEFAULT 1;
            CREATE INDEX rooms_by_age ON rooms (is_lasting, touched);
            CREATE TABLE moves (
                code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
                version INTEGER NOT NULL,
                text TEXT NOT NULL,
                PRIMARY KEY (code, version)
            ) STRICT, WITHOUT ROWID;
            CREATE TABLE probes (count INTEGER NOT NULL) STRICT;
            INSERT INTO probes VALUES (0);",
        ),
        Sql::Only(
            Dialect::Sqlite,
            "UPDATE rooms SET is_lasting = 0
            WHERE CASE WHEN json_valid(state) THEN state ->> 'matchNumber' = 0 END;",
        ),
        Sql::Only(
            Dialect::Postgres,
            "ALTER TABLE rooms ADD COLUMN holder text;
            CREATE TABLE servers (id text PRIMARY KEY, expires timestamptz NOT NULL);
            CREATE UNLOGGED TABLE guesses (address text PRIMARY KEY, whole_at bigint NOT NULL);",
        ),
    ],
    &[
        Sql::Both(
            "ALTER TABLE rooms DROP COLUMN version;
            DROP TABLE probes;
            CREATE TABLE probes (id INTEGER PRIMARY KEY, count INTEGER NOT NULL) STRICT;",
        ),
        // A crash or a failover empties an unlogged table. Either one ends every lease anyway.
        Sql::Only(
            Dialect::Postgres,
            "ALTER TABLE rooms DROP COLUMN holder;
            CREATE UNLOGGED TABLE leases (
                key text PRIMARY KEY,
                holder text NOT NULL,
                fence bigint NOT NULL
            );",
        ),
    ],
];

/// The version of this release's schema.
pub const LATEST: usize = MIGRATIONS.len();

/// The one table that holds nothing of any user's.
pub const PROBES: &str = "probes";
/// The small write that shows a database to be working.
pub const PROBE: &str =
    "INSERT INTO probes VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET count = probes.count + 1";

/// Refuses a database that a later release has migrated.
pub fn check_version(version: usize) -> StoreResult<()> {
    if version > LATEST {
        return Err(StoreError::Refused(format!(
            "its schema is version {version}, and this release's is {LATEST}"
        )));
    }
    Ok(())
}

/// Tells the operator that a database, unless it was new or up to date, has just been migrated.
pub fn log_migration(from: usize) {
    if (1..LATEST).contains(&from) {
        tracing::info!(
            "the database has been migrated from version {from} to {LATEST}, which earlier releases refuse"
        );
    }
}

/// The statements that take a database from one known version to a later one.
pub fn migration_script(dialect: Dialect, from: usize, to: usize) -> String {
    let parts = MIGRATIONS[from..to].iter().copied().flatten();
    let parts = parts.map(|part| match (part, dialect) {
        (Sql::Both(sql), Dialect::Sqlite) => format!("{sql}\n"),
        (Sql::Both(sql), Dialect::Postgres) => format!("{sql}\n")
            .replace(" INTEGER", " bigint")
            .replace(", WITHOUT ROWID", "")
            .replace(") STRICT", ")"),
        (Sql::Only(only, sql), _) if *only == dialect => format!("{sql}\n"),
        (Sql::Only(..), _) => String::new(),
    });
    let record = match dialect {
        Dialect::Sqlite => format!("PRAGMA user_version = {to};"),
        Dialect::Postgres => format!("INSERT INTO migrations VALUES ({to});"),
    };
    parts.chain([record]).collect()
}

/// A table that both databases have.
pub struct SqlTable {
    pub name: String,
    pub columns: Vec<(String, ColumnType)>,
}

impl SqlTable {
    /// The names of the columns, with commas between them.
    pub fn column_names(&self) -> String {
        Vec::from_iter(self.columns.iter().map(|(name, _)| name.as_str())).join(", ")
    }
}

/// The tables that both databases have at a known version, in the order in which they were made.
/// They are found by running the migrations in memory, so there is no second list to keep.
pub fn shared_tables(version: usize) -> StoreResult<Vec<SqlTable>> {
    let db = Connection::open_in_memory()?;
    db.execute_batch(&migration_script(Dialect::Sqlite, 0, version))?;
    let mut select = db.prepare(
        "SELECT tables.name, columns.name, columns.type
         FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' ORDER BY tables.rowid, columns.cid",
    )?;
    let mut rows = select.query([])?;
    let mut tables: Vec<SqlTable> = Vec::new();
    while let Some(row) = rows.next()? {
        let (name, column, declared): (String, String, String) = row.try_into()?;
        let column = match declared.as_str() {
            "INTEGER" => (column, ColumnType::Integer),
            "TEXT" => (column, ColumnType::Text),
            _ => {
                return Err(StoreError::Refused(format!(
                    "{name} has a {declared} column"
                )));
            }
        };
        match tables.last_mut() {
            Some(table) if table.name == name => table.columns.push(column),
            Some(_) | None => tables.push(SqlTable {
                name,
                columns: vec![column],
            }),
        }
    }
    Ok(tables)
}
