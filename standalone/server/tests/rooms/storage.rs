//! The databases of other releases.

use std::sync::Arc;

use dominoes_module::Reveal;
use serde::Deserialize;
use serde_json::Value;

use crate::support::{Client, Host, Postgres, TestWorld};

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

/// The fixtures are frozen: every later release must open them.
#[tokio::test]
async fn a_database_of_each_schema_opens_in_every_phase() {
    let fixtures = [
        (
            include_str!("fixtures/schema-1.sql"),
            include_str!("fixtures/schema-1.json"),
        ),
        (
            include_str!("fixtures/schema-2.sql"),
            include_str!("fixtures/schema-2.json"),
        ),
    ];
    for (dump, tickets) in fixtures {
        let data = Arc::new(tempfile::tempdir().unwrap());
        rusqlite::Connection::open(data.path().join("rooms.sqlite"))
            .unwrap()
            .execute_batch(dump)
            .unwrap();
        let host = Host::on(data, Arc::new(TestWorld::seeded(1)), &[])
            .await
            .unwrap();
        assert_whole(&host, &serde_json::from_str(tickets).unwrap()).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgres_database_of_schema_one_opens_in_every_phase() {
    let (postgres, data) = (Postgres::start(), Arc::new(tempfile::tempdir().unwrap()));
    let url = postgres.database_with_rooms();
    let host = Host::bind(data, Some(url), Arc::new(TestWorld::seeded(1)), &[])
        .await
        .unwrap();
    assert_whole(
        &host,
        &serde_json::from_str(include_str!("fixtures/schema-2.json")).unwrap(),
    )
    .await;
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
