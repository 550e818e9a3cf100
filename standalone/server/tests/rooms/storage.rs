//! What is stored, and what happens when storing fails.

use std::sync::Arc;

use dominoes_module::Reveal;
use serde::Deserialize;
use serde_json::Value;

use crate::support::{BEAT, Client, Host, Party, SECOND, TestWorld, soon};

const BREAK_WRITES: &str = "CREATE TRIGGER broken BEFORE UPDATE ON rooms
    BEGIN SELECT RAISE(FAIL, 'the disk is full'); END";

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_refused_and_nobody_hears_of_it() {
    let mut party = Party::playing(4).await;
    let database = party.host.database();
    database.execute_batch(BREAK_WRITES).unwrap();
    let leader = party.on_turn().unwrap();
    let lead = party.people[leader].first_move().unwrap();
    assert_eq!(party.people[leader].refusal(&lead).await, "STORAGE_FAILED");
    party.wait(5 * SECOND).await;
    let mut heard = party.people.iter().flat_map(|person| &person.heard);
    assert!(heard.all(|message| !message.contains(r#""version":1"#)));

    database.execute_batch("DROP TRIGGER broken").unwrap();
    party.tell(leader, lead).await;
    assert_eq!(party.view().version, 1);
}

#[tokio::test]
async fn a_bot_goes_on_once_storage_is_back() {
    let mut party = Party::playing(1).await;
    party.play_until(|it| it.on_turn().is_none()).await;
    let (database, version) = (party.host.database(), party.view().version);
    database.execute_batch(BREAK_WRITES).unwrap();
    let thoughts = party.host.world.thoughts.subscribe();
    let before = thoughts.borrow().len();
    let tried_again = async {
        while thoughts.borrow().len() < before + 2 {
            party.wait(BEAT).await;
        }
    };
    soon(tried_again).await;
    assert_eq!(party.view().version, version);

    database.execute_batch("DROP TRIGGER broken").unwrap();
    let moved = async {
        while party.view().version == version {
            party.wait(BEAT).await;
        }
    };
    soon(moved).await;
}

#[tokio::test]
async fn a_stopping_server_says_so_and_the_next_one_carries_on() {
    let mut party = Party::playing(2).await;
    party.play_until(|it| it.view().version == 5).await;
    let before = party.people[1].view();
    let [first, second] = &mut party.people[..] else {
        unreachable!()
    };
    let (_, first, second) = tokio::join!(party.host.restart(), first.closing(), second.closing());
    assert_eq!([first, second], [["SHUTTING_DOWN"]; 2]);
    party.reconnect(0).await;
    party.reconnect(1).await;
    assert_eq!(party.people[1].view(), before);
    party.finish().await;
}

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
