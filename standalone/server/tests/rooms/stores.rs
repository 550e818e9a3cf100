//! What any database must do. Each test runs on SQLite, and again on PostgreSQL.

use std::process::Command;
use std::sync::Arc;

use serde_json::json;

use crate::backup::contents;
use crate::capacity::{
    a_full_database_refuses_new_tables_deletes_none_and_recovers,
    a_large_database_is_measured_to_within_a_fifth,
    tables_in_a_full_database_play_on_but_cannot_grow_without_end,
};
use crate::support::postgres::output;
use crate::support::{
    BEAT, BINARY, Change, Client, Host, Party, SECOND, TestWorld, Wiring, soon, until,
};

const MINUTE: u64 = 60 * SECOND;
const DAY: u64 = 24 * 60 * MINUTE;

macro_rules! on_both {
    ($($test:ident,)*) => {
        mod sqlite {
            $(#[tokio::test] async fn $test() { super::$test(&Default::default()).await })*
        }
        mod postgres {
            $(#[tokio::test] #[ignore = "needs PostgreSQL"] async fn $test() {
                super::$test(&super::Wiring::on_postgres()).await
            })*
        }
    };
}

on_both! {
    a_move_that_cannot_be_stored_is_refused_and_nobody_hears_of_it,
    a_bot_goes_on_once_storage_is_back,
    health_fails_when_writes_do,
    a_stopping_server_says_so_and_the_next_one_carries_on,
    no_write_grows_with_the_match,
    a_room_is_in_memory_only_while_it_is_visited,
    an_empty_table_makes_way_and_a_busy_one_does_not,
    old_rooms_are_deleted_without_a_visit,
    a_damaged_move_costs_only_its_own_room,
    a_change_to_a_room_that_was_deleted_by_hand_is_refused,
    a_code_that_is_taken_is_not_given_again,
    every_table_of_a_live_server_is_backed_up_and_restored_in_either_kind,
    a_full_database_refuses_new_tables_deletes_none_and_recovers,
    tables_in_a_full_database_play_on_but_cannot_grow_without_end,
    a_large_database_is_measured_to_within_a_fifth,
}

async fn playing(wiring: &Wiring, people: usize) -> Party {
    Party::wired(wiring, people).await.dealt().await
}

async fn restart_with(party: &mut Party, changes: &[Change]) {
    party.host.stop().await;
    let host = &party.host;
    party.host = Host::bind(
        host.data.clone(),
        host.url.clone(),
        host.world.clone(),
        changes,
    )
    .await
    .unwrap();
}

/// The one person goes, and the table has seen it.
async fn leave(party: &mut Party) {
    party.people[0].socket = None;
    let (caller, path) = (&party.host.caller, party.path(""));
    until(async || caller.get(&path).await.body["seats"][0]["person"]["presence"] == "dropped")
        .await;
}

async fn a_move_that_cannot_be_stored_is_refused_and_nobody_hears_of_it(wiring: &Wiring) {
    let mut party = playing(wiring, 4).await;
    party.host.set_broken("moves", true);
    let leader = party.on_turn().unwrap();
    let lead = party.people[leader].first_move().unwrap();
    assert_eq!(party.people[leader].refusal(&lead).await, "STORAGE_FAILED");
    party.wait(5 * SECOND).await;
    let mut heard = party.people.iter().flat_map(|person| &person.heard);
    assert!(heard.all(|message| !message.contains(r#""version":1"#)));

    party.host.set_broken("moves", false);
    party.tell(leader, lead).await;
    assert_eq!(party.view().version, 1);
    assert_eq!(party.host.metric("failed_writes_total").await, 1);
}

async fn a_bot_goes_on_once_storage_is_back(wiring: &Wiring) {
    let mut party = playing(wiring, 1).await;
    party.play_until(|party| party.on_turn().is_none()).await;
    let version = party.view().version;
    party.host.set_broken("moves", true);
    let failed_twice = async {
        while party.host.metric("failed_writes_total").await < 2 {
            party.wait(BEAT).await;
        }
    };
    soon(failed_twice).await;
    assert_eq!(party.view().version, version);

    party.host.set_broken("moves", false);
    let moved = async {
        while party.view().version == version {
            party.wait(BEAT).await;
        }
    };
    soon(moved).await;
}

async fn health_fails_when_writes_do(wiring: &Wiring) {
    let mut party = Party::wired(wiring, 1).await;
    let (caller, world) = (party.host.caller.clone(), party.host.world.clone());
    let health = async || {
        world.advance(SECOND);
        caller.get("/healthz").await.status
    };
    assert_eq!(health().await, 200);
    party.host.set_broken("probes", true);
    assert_eq!(health().await, 503);
    party.host.set_broken("probes", false);
    assert_eq!(health().await, 200);

    let change = json!({"nameTeam": {"side": 0, "name": "Us"}});
    party.host.set_broken("rooms", true);
    assert_eq!(party.people[0].refusal(&change).await, "STORAGE_FAILED");
    assert_eq!(health().await, 503);
    party.host.set_broken("rooms", false);
    party.tell(0, change).await;
    assert_eq!(health().await, 200);
}

async fn a_stopping_server_says_so_and_the_next_one_carries_on(wiring: &Wiring) {
    let mut party = playing(wiring, 2).await;
    party
        .play_until(|party| party.view().hand_number == 1)
        .await;
    party.step().await;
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
    let reveal = party.host.caller.get(&party.path("/matches/1")).await.body;
    assert_eq!(reveal, party.people[0].latest["reveal"]);
    let standings = party.host.caller.get(&party.path("/standings")).await.body;
    assert_eq!(standings["people"][0]["matches"], 1);
    assert_eq!(party.host.rows("moves"), 0);
}

async fn no_write_grows_with_the_match(wiring: &Wiring) {
    let mut party = playing(wiring, 1).await;
    let mut sizes = Vec::new();
    while party.room()["phase"] == "playing" {
        party.read_result().await;
        let before = party.host.metric("stored_bytes_total").await;
        party.step().await;
        sizes.push(party.host.metric("stored_bytes_total").await - before);
    }
    assert_eq!(party.host.metric("moves_total").await, sizes.len() as u64);
    // Each seat's first move is credited in the room's row, and the last brings the record.
    let (moves, rows): (Vec<u64>, Vec<u64>) = sizes[8..sizes.len() - 1]
        .iter()
        .partition(|&&size| size <= 5);
    assert!(
        rows.len() >= 2 && moves.len() > 15 * rows.len(),
        "{sizes:?}"
    );
    assert!(
        rows.iter().all(|size| size.abs_diff(rows[0]) <= 5),
        "{rows:?}"
    );
}

async fn a_room_is_in_memory_only_while_it_is_visited(wiring: &Wiring) {
    let mut party = playing(wiring, 1).await;
    party
        .play_until(|party| party.view().version > 4 && party.on_turn().is_some())
        .await;
    party.wait(6 * MINUTE).await;
    let before = party.view();
    leave(&mut party).await;
    party.host.world.advance(5 * MINUTE - 1);
    assert_eq!(party.host.metric("rooms").await, 1);
    party.host.world.advance(1);
    until(async || party.host.metric("rooms").await == 0).await;
    party.reconnect(0).await;
    assert_eq!(party.view(), before);
    party.people[0].socket = None;
    party.host.restart().await;
    assert_eq!(party.host.metric("rooms").await, 0);
}

async fn an_empty_table_makes_way_and_a_busy_one_does_not(wiring: &Wiring) {
    let mut party = playing(wiring, 1).await;
    party.people[0].socket = None;
    restart_with(&mut party, &[|config| config.max_rooms = 1]).await;
    party.reconnect(0).await;
    let (caller, new_room) = (
        party.host.caller.clone(),
        json!({"name": "B", "style": "cuban"}),
    );
    assert_eq!(
        caller.post("/api/rooms", new_room.clone()).await.refusal(),
        (503, "SERVER_FULL")
    );
    leave(&mut party).await;
    let mut other = Client::open(&caller, new_room).await;
    assert_eq!(
        party.people[0].connect(&caller).await.unwrap_err(),
        "SERVER_FULL"
    );
    other.socket = None;
    until(async || party.people[0].connect(&caller).await.is_ok()).await;
    assert_eq!(party.room()["phase"], "playing");
}

async fn old_rooms_are_deleted_without_a_visit(wiring: &Wiring) {
    let mut party = playing(wiring, 1).await;
    party.step().await;
    party
        .host
        .caller
        .post("/api/rooms", json!({"name": "B", "style": "cuban"}))
        .await;
    leave(&mut party).await;
    restart_with(
        &mut party,
        &[|config| config.delete_tables_after_days = Some(100)],
    )
    .await;
    let host = &party.host;
    for (days, left) in [(1, 1), (100, 0)] {
        assert_eq!(
            ["rooms", "moves"].map(|table| host.rows(table)),
            [left + 1, 1]
        );
        host.world.advance(days * DAY);
        until(async || {
            host.world.advance(60 * MINUTE);
            host.rows("rooms") == left
        })
        .await;
    }
    assert_eq!(host.rows("moves"), 0);
}

async fn a_damaged_move_costs_only_its_own_room(wiring: &Wiring) {
    let mut party = playing(wiring, 4).await;
    party.play_until(|party| party.view().version == 3).await;
    let mut other = Client::open(&party.host.caller, json!({"name": "B", "style": "cuban"})).await;
    other.socket = None;
    party
        .people
        .iter_mut()
        .for_each(|person| person.socket = None);
    party.host.restart().await;
    party
        .host
        .execute("UPDATE moves SET version = 99 WHERE version = 2");
    assert_eq!(
        party.people[0]
            .connect(&party.host.caller)
            .await
            .unwrap_err(),
        "STORAGE_FAILED"
    );
    other.connect(&party.host.caller).await.unwrap();
    assert_eq!(
        party.host.caller.get("/api/rooms/AA%00AAA").await.status,
        404
    );
    party
        .host
        .execute("UPDATE moves SET version = 2 WHERE version = 99");
    party.reconnect(0).await;
    assert_eq!(party.view().version, 3);
}

async fn a_change_to_a_room_that_was_deleted_by_hand_is_refused(wiring: &Wiring) {
    let mut party = Party::wired(wiring, 1).await;
    party.host.execute("DELETE FROM rooms");
    let change = json!({"nameTeam": {"side": 0, "name": "Us"}});
    assert_eq!(party.people[0].refusal(&change).await, "STORAGE_FAILED");
    assert_eq!(party.host.rows("rooms"), 0);
}

async fn a_code_that_is_taken_is_not_given_again(wiring: &Wiring) {
    let mut party = Party::wired(wiring, 1).await;
    party.people[0].socket = None;
    party.host.world = Arc::new(TestWorld::seeded(1));
    party.host.restart().await;
    let other = Client::open(&party.host.caller, json!({"name": "B", "style": "cuban"})).await;
    assert_ne!(other.code, party.people[0].code);
    party.reconnect(0).await;
    assert_eq!(party.seated()[0], "Person 1");
}

async fn every_table_of_a_live_server_is_backed_up_and_restored_in_either_kind(wiring: &Wiring) {
    let mut party = playing(wiring, 1).await;
    party.finish().await;
    party.rematch().await;
    party
        .play_until(|party| party.view().version > 4 && party.on_turn().is_some())
        .await;
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("backup.sqlite");
    let command = |verb, url: &Option<String>, data: &std::path::Path| {
        let mut command = Command::new(BINARY);
        match url {
            Some(url) => command.arg(verb).arg(&file).args(["--database", url]),
            None => command.arg(verb).arg(&file).arg("--data").arg(data),
        };
        command
    };
    assert_eq!(party.host.caller.get("/healthz").await.status, 200);
    let original = contents(party.host.url.as_deref(), party.host.data.path());
    for (table, rows) in &original {
        assert!(!rows.is_empty(), "this test must put a row in {table}");
    }
    let mut backup = command("backup", &party.host.url, party.host.data.path());
    assert_eq!(output(&mut backup), "Rooms copied: 1");
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077,
        0
    );
    assert!(String::from_utf8_lossy(&backup.output().unwrap().stderr).contains("is there already"));

    let reveal = party.host.caller.get(&party.path("/matches/1")).await.body;
    let in_postgres = wiring
        .postgres
        .iter()
        .map(|postgres| Some(postgres.database()));
    for url in in_postgres.chain([None]) {
        let data = Arc::new(tempfile::tempdir().unwrap());
        let mut restore = command("restore", &url, data.path());
        assert_eq!(output(&mut restore), "Rooms copied: 1");
        assert!(
            String::from_utf8_lossy(&restore.output().unwrap().stderr)
                .contains("has rooms already")
        );
        assert_eq!(contents(url.as_deref(), data.path()), original);
        let host = Host::bind(data, url, party.host.world.clone(), &[])
            .await
            .unwrap();
        let mut person = party.people[0].twin();
        person.connect(&host.caller).await.unwrap();
        assert_eq!(person.latest, party.people[0].latest);
        assert_eq!(
            host.caller.get(&party.path("/matches/1")).await.body,
            reveal
        );
        person.tell(person.first_move().unwrap()).await;
    }
}
