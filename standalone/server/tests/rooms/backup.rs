//! `dominoes backup` copies a database and never writes to it.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use rusqlite::Connection;
use rusqlite::types::Value;
use tempfile::TempDir;

use crate::storage::assert_whole;
use crate::support::postgres::{output, sql};
use crate::support::{BINARY, Postgres, TestServer, TestWorld};

/// Backs up to `rooms.sqlite` in a new directory. An error is the command's standard error.
pub fn back_up(flag: &str, source: impl AsRef<OsStr>) -> Result<TempDir, String> {
    back_up_with(Command::new(BINARY), flag, source)
}

/// Does what `back_up` does, with a command whose environment the caller has set.
pub fn back_up_with(
    mut command: Command,
    flag: &str,
    source: impl AsRef<OsStr>,
) -> Result<TempDir, String> {
    let dir = tempfile::tempdir().unwrap();
    command.arg("backup").arg(dir.path().join("rooms.sqlite"));
    let done = command.arg(flag).arg(source).output().unwrap();
    if done.status.success() {
        return Ok(dir);
    }
    assert_eq!((done.status.code(), files(dir.path()).len()), (Some(2), 0));
    Err(String::from_utf8(done.stderr).unwrap())
}

/// Returns every row of every table that the database lists. The only tables left out are those
/// with which running servers coordinate, and PostgreSQL's record of its version.
pub fn contents(url: Option<&str>, data: &Path) -> BTreeMap<String, Vec<String>> {
    let select = |statement: &str| match url {
        Some(url) => Vec::from_iter(sql(url, statement).lines().map(str::to_owned)),
        None => select_from_sqlite(&data.join("rooms.sqlite"), statement),
    };
    let tables = select(match url {
        Some(_) => "SELECT tablename FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')
                    AND tablename NOT IN ('servers', 'leases', 'guesses', 'migrations')",
        None => "SELECT name FROM sqlite_schema WHERE type = 'table'",
    });
    let with_rows = |table: String| {
        let mut rows = select(&format!("SELECT * FROM {table}"));
        rows.sort();
        (table, rows)
    };
    tables.into_iter().map(with_rows).collect()
}

/// Writes each row as `psql` does.
fn select_from_sqlite(file: &Path, statement: &str) -> Vec<String> {
    let database = Connection::open(file).unwrap();
    let mut select = database.prepare(statement).unwrap();
    let columns = select.column_count();
    let rows = select.query_map([], |row| {
        let cells = (0..columns).map(|column| match row.get_unwrap(column) {
            Value::Null => String::new(),
            Value::Integer(number) => number.to_string(),
            Value::Text(text) => text,
            other @ (Value::Real(_) | Value::Blob(_)) => panic!("{other:?}"),
        });
        Ok(Vec::from_iter(cells).join("|"))
    });
    rows.unwrap().map(Result::unwrap).collect()
}

fn files(dir: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(dir).unwrap().map(Result::unwrap);
    entries
        .map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap()))
        .collect()
}

/// Makes a stopped server's data directory, whose name needs escaping in a URI.
fn data_directory(statements: &str) -> TempDir {
    let dir = TempDir::with_prefix("a b+c?d#e%20é").unwrap();
    let database = Connection::open(dir.path().join("rooms.sqlite")).unwrap();
    database.pragma_update(None, "journal_mode", "WAL").unwrap();
    database.execute_batch(statements).unwrap();
    dir
}

async fn assert_serves(backup: TempDir, tickets: &str) {
    let server = TestServer::start_on(Arc::new(backup), Arc::new(TestWorld::seeded(1)), &[]);
    assert_whole(
        &server.await.unwrap(),
        &serde_json::from_str(tickets).unwrap(),
    )
    .await;
}

#[tokio::test]
async fn a_data_directory_of_an_old_schema_is_copied_and_left_as_it_was() {
    let data = data_directory(include_str!("fixtures/schema-1.sql"));
    let before = files(data.path());
    let backup = back_up("--data", data.path()).unwrap();
    let after = files(data.path());
    assert!(after == before, "{:?}", after.keys());
    assert_serves(backup, include_str!("fixtures/schema-1.json")).await;
}

#[test]
fn another_programs_sqlite_file_is_refused() {
    for statements in ["", "CREATE TABLE rooms (number, beds)"] {
        let data = data_directory(statements);
        let before = files(data.path());
        let stderr = back_up("--data", data.path()).unwrap_err();
        assert!(stderr.contains("not a database of rooms"), "{stderr}");
        assert!(files(data.path()) == before);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_role_that_may_only_read_and_a_replica_are_backed_up_whole() {
    let postgres = Postgres::start();
    let tickets = include_str!("fixtures/schema-2.json");
    let url = postgres.database_with_rooms();
    let role = "CREATE USER reader; GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader";
    sql(&url, role);
    let as_reader = url.replace("dominoes@", "reader@");
    assert_serves(back_up("--database", &as_reader).unwrap(), tickets).await;

    sql(&url, "ALTER TABLE matches ENABLE ROW LEVEL SECURITY");
    let stderr = back_up("--database", &as_reader).unwrap_err();
    assert!(stderr.contains("row-level security"), "{stderr}");

    output(postgres.command("touch").arg("data/standby.signal"));
    assert!(postgres.control(&["restart"]));
    assert_eq!(sql(&url, "SELECT pg_is_in_recovery()"), "t");
    assert_serves(back_up("--database", &url).unwrap(), tickets).await;
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_wrong_postgres_database_is_refused_and_gains_no_table() {
    let postgres = Postgres::start();
    let not_ours = "not a database of rooms";
    let hotel = "CREATE TABLE migrations (number bigint); INSERT INTO migrations VALUES (1);
                 CREATE TABLE rooms (beds int); CREATE TABLE matches (id int)";
    let later = "INSERT INTO migrations VALUES (99)";
    let cases = [
        (postgres.database(), "", not_ours),
        (postgres.database(), hotel, not_ours),
        (postgres.database_with_rooms(), later, "version 99"),
    ];
    for (url, statements, cause) in cases {
        sql(&url, statements);
        let relations = || sql(&url, "SELECT count(*) FROM pg_class");
        let before = relations();
        let stderr = back_up("--database", &url).unwrap_err();
        assert!(stderr.contains(cause), "{stderr}");
        assert_eq!(relations(), before);
    }
}
