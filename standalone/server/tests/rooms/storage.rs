//! The databases of other releases.

use std::process::Command;
use std::sync::Arc;

use dominoes_module::Reveal;
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::backup::back_up;
use crate::support::postgres::{output, sql};
use crate::support::{BINARY, Client, Postgres, TestServer, TestWorld};

#[tokio::test]
async fn a_database_of_a_later_release_or_of_no_kind_is_refused_untouched() {
    let mut server = TestServer::start(&[]).await;
    server.stop().await;
    server
        .database()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let error = server.start_another().await.err().unwrap().to_string();
    assert!(error.contains("version 99"), "{error}");

    let letter = "Not a database at all, but somebody's letter.";
    std::fs::write(server.database_file(), letter).unwrap();
    let error = server.start_another().await.err().unwrap().to_string();
    assert!(
        error.contains("rooms.sqlite: file is not a database"),
        "{error}"
    );
    assert_eq!(
        std::fs::read_to_string(server.database_file()).unwrap(),
        letter
    );
}

/// The fixtures are frozen, and every later release must open them. The last of each list has this
/// release's schema.
const SQLITE_DUMPS: [(&str, &str); 3] = [
    (
        include_str!("fixtures/schema-1.sql"),
        include_str!("fixtures/schema-1.json"),
    ),
    (include_str!("fixtures/schema-2.sql"), TICKETS),
    (include_str!("fixtures/schema-3.sql"), TICKETS),
];
const POSTGRES_DUMPS: [&str; 2] = [
    include_str!("fixtures/postgres-1.sql"),
    include_str!("fixtures/postgres-3.sql"),
];
/// All the dumps but the first hold the same four rooms.
const TICKETS: &str = include_str!("fixtures/schema-2.json");

fn data_directory(dump: &str) -> Arc<TempDir> {
    let data = tempfile::tempdir().unwrap();
    let database = rusqlite::Connection::open(data.path().join("rooms.sqlite")).unwrap();
    database.execute_batch(dump).unwrap();
    Arc::new(data)
}

async fn serve(data: Arc<TempDir>, url: Option<&str>) -> TestServer {
    let world = Arc::new(TestWorld::seeded(1));
    TestServer::bind(data, url.map(str::to_owned), world, &[])
        .await
        .unwrap()
}

/// Restores a SQLite dump into a new PostgreSQL database, and serves that.
async fn restore_and_serve(postgres: &Postgres, dump: &str) -> TestServer {
    let url = postgres.database();
    let data = data_directory(dump);
    let file = data.path().join("rooms.sqlite");
    let before = std::fs::read(&file).unwrap();
    output(
        Command::new(BINARY)
            .arg("restore")
            .arg(&file)
            .args(["--database", &url]),
    );
    assert!(
        std::fs::read(&file).unwrap() == before,
        "the backup was changed"
    );
    serve(data, Some(&url)).await
}

#[tokio::test]
async fn a_database_of_each_schema_opens_in_every_phase() {
    for (dump, tickets) in SQLITE_DUMPS {
        let server = serve(data_directory(dump), None).await;
        assert_whole(&server, &serde_json::from_str(tickets).unwrap()).await;
        let version = server
            .database()
            .pragma_query_value(None, "user_version", |row| row.get(0));
        assert_eq!(
            version,
            Ok(SQLITE_DUMPS.len() as u32),
            "a new schema needs a fixture"
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_database_of_each_schema_opens_and_so_does_its_backup() {
    let postgres = Postgres::start();
    let tickets = serde_json::from_str(TICKETS).unwrap();
    let mut url = String::new();
    for dump in POSTGRES_DUMPS {
        url = postgres.database();
        sql(&url, dump);
        let backup = Arc::new(back_up("--database", &url).unwrap());
        assert_whole(&serve(backup.clone(), None).await, &tickets).await;
        assert_whole(&serve(backup, Some(&url)).await, &tickets).await;
    }
    let latest = format!(
        "INSERT INTO dominoes.migrations VALUES ({});",
        sql(&url, "SELECT max(number) FROM migrations")
    );
    assert!(
        POSTGRES_DUMPS.last().unwrap().contains(&latest),
        "a new schema needs a fixture"
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_sqlite_fixture_is_restored_into_postgres_where_a_later_schema_is_refused() {
    let postgres = Postgres::start();
    for (dump, tickets) in SQLITE_DUMPS {
        let server = restore_and_serve(&postgres, dump).await;
        assert_whole(&server, &serde_json::from_str(tickets).unwrap()).await;
    }
    for (dump, notes) in [
        (
            include_str!("fixtures/room-1.sql"),
            include_str!("fixtures/room-1.json"),
        ),
        (
            include_str!("fixtures/room-2.sql"),
            include_str!("fixtures/room-2.json"),
        ),
    ] {
        let server = restore_and_serve(&postgres, dump).await;
        let notes: Value = serde_json::from_str(notes).unwrap();
        let mut person =
            Client::from_ticket(&json!({"code": notes["code"], "token": notes["tokens"][0]}));
        person.connect(&server.caller).await.unwrap();
        assert_eq!(person.latest["view"]["players"][0]["hand"], notes["hand"]);
        let standings = server
            .caller
            .get(&format!("/api/rooms/{}/standings", person.code))
            .await;
        assert_eq!(standings.body, notes["standings"]);

        server.execute("INSERT INTO migrations VALUES (99)");
        let error = server.start_another().await.err().unwrap().to_string();
        assert!(error.contains("version 99"), "{error}");
    }
}

/// Checks that a fixture's room in each phase shows its first person what `tickets` recorded.
pub async fn assert_whole(server: &TestServer, tickets: &Value) {
    for phase in ["lobby", "dealing", "playing", "ended"] {
        let ticket = &tickets[phase];
        let mut person = Client::from_ticket(ticket);
        person.connect(&server.caller).await.unwrap();
        assert_eq!(person.room()["phase"], phase);
        assert_eq!(person.room()["commitment"], ticket["commitment"]);
        assert_eq!(person.latest["view"]["version"], ticket["version"]);
        assert_eq!(person.latest["view"]["players"][0]["hand"], ticket["hand"]);
    }
    let code = tickets["ended"]["code"].as_str().unwrap();
    let kept = server
        .caller
        .get(&format!("/api/rooms/{code}/matches/1"))
        .await;
    Reveal::deserialize(&kept.body)
        .unwrap()
        .record
        .verify()
        .unwrap();

    // The ended room's match is listed, and counts for the people who played it.
    let get = async |rest| {
        server
            .caller
            .get(&format!("/api/rooms/{code}{rest}"))
            .await
            .body
    };
    let room = get("").await;
    let past = get("/matches").await;
    let standings = get("/standings").await;
    assert_eq!(past["past"][0]["result"], room["history"][0]);
    assert_eq!(server.rows("matches WHERE result IS NULL"), 0);
    assert_eq!(get("/matches").await, past);
    assert_eq!(standings["people"][0]["names"][0], room["seats"][0]["name"]);
    assert_eq!(standings["people"][0]["matches"], 1);
}
