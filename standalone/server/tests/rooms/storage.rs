//! The SQLite files of other releases.

use std::sync::Arc;

use dominoes_module::Reveal;
use serde::Deserialize;
use serde_json::Value;

use crate::support::{Client, Host, TestWorld};

#[tokio::test]
async fn a_database_of_a_later_release_or_of_no_kind_is_refused_untouched() {
    let mut host = Host::start(&[]).await;
    host.stop().await;
    host.database()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let error = host.beside().await.err().unwrap().to_string();
    assert!(error.contains("version 99"), "{error}");

    let letter = "Not a database at all, but somebody's letter.";
    std::fs::write(host.database_file(), letter).unwrap();
    let error = host.beside().await.err().unwrap().to_string();
    assert!(
        error.contains("rooms.sqlite: file is not a database"),
        "{error}"
    );
    assert_eq!(
        std::fs::read_to_string(host.database_file()).unwrap(),
        letter
    );
}

/// The fixture is frozen: every later release must open it.
#[tokio::test]
async fn a_database_of_schema_one_opens_in_every_phase() {
    let data = Arc::new(tempfile::tempdir().unwrap());
    let database = rusqlite::Connection::open(data.path().join("rooms.sqlite")).unwrap();
    database
        .execute_batch(include_str!("fixtures/schema-1.sql"))
        .unwrap();
    drop(database);
    let world = Arc::new(TestWorld::seeded(1));
    let host = Host::on(data, world, &[]).await.unwrap();

    let tickets: Value = serde_json::from_str(include_str!("fixtures/schema-1.json")).unwrap();
    assert_whole(&host, &tickets).await;
}

/// There is a room in each phase, and `tickets` say what its first person saw.
pub async fn assert_whole(host: &Host, tickets: &Value) {
    for phase in ["lobby", "dealing", "playing", "ended"] {
        let ticket = &tickets[phase];
        let mut person = Client::holding(ticket);
        person.connect(&host.caller).await.unwrap();
        assert_eq!(person.room()["phase"], phase);
        assert_eq!(person.room()["commitment"], ticket["commitment"]);
        assert_eq!(person.latest["view"]["version"], ticket["version"]);
        assert_eq!(person.latest["view"]["players"][0]["hand"], ticket["hand"]);
    }
    let code = tickets["ended"]["code"].as_str().unwrap();
    let kept = host
        .caller
        .get(&format!("/api/rooms/{code}/matches/1"))
        .await;
    Reveal::deserialize(&kept.body)
        .unwrap()
        .record
        .verify()
        .unwrap();

    // Its match is listed, and counts for the people of those names.
    let get = async |rest| {
        host.caller
            .get(&format!("/api/rooms/{code}{rest}"))
            .await
            .body
    };
    let (room, past, standings) = (
        get("").await,
        get("/matches").await,
        get("/standings").await,
    );
    assert_eq!(past["past"][0]["result"], room["history"][0]);
    assert_eq!(standings["people"][0]["names"][0], room["seats"][0]["name"]);
    assert_eq!(standings["people"][0]["matches"], 1);
}
