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
    BEAT, BINARY, Client, ConfigEdit, Deployment, SECOND, TestServer, TestTable, TestWorld,
    poll_until, with_timeout,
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
                super::$test(&super::Deployment::on_postgres()).await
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
    a_room_that_was_deleted_by_hand_ends_at_its_next_change,
    a_code_that_is_taken_is_not_given_again,
    every_table_of_a_live_server_is_backed_up_and_restored_in_either_kind,
    a_full_database_refuses_new_tables_deletes_none_and_recovers,
    tables_in_a_full_database_play_on_but_cannot_grow_without_end,
    a_large_database_is_measured_to_within_a_fifth,
}

async fn playing(deployment: &Deployment, people: usize) -> TestTable {
    TestTable::lobby_on(deployment, people).await.dealt().await
}

async fn restart_with(table: &mut TestTable, edits: &[ConfigEdit]) {
    table.server.stop().await;
    let server = &table.server;
    table.server = TestServer::bind(
        server.data.clone(),
        server.url.clone(),
        server.world.clone(),
        edits,
    )
    .await
    .unwrap();
}

/// Drops the one person's connection, and waits for the server to notice.
async fn leave(table: &mut TestTable) {
    table.people[0].socket = None;
    let caller = &table.server.caller;
    let path = table.path("");
    poll_until(async || {
        caller.get(&path).await.body["seats"][0]["person"]["presence"] == "dropped"
    })
    .await;
}

async fn a_move_that_cannot_be_stored_is_refused_and_nobody_hears_of_it(deployment: &Deployment) {
    let mut table = playing(deployment, 4).await;
    table.server.set_broken("moves", true);
    let leader = table.on_turn().unwrap();
    let lead = table.people[leader].first_move().unwrap();
    assert_eq!(table.people[leader].refusal(&lead).await, "STORAGE_FAILED");
    table.wait(5 * SECOND).await;
    let mut received = table.people.iter().flat_map(|person| &person.received);
    assert!(received.all(|message| !message.contains(r#""version":1"#)));

    table.server.set_broken("moves", false);
    table.send_ok(leader, lead).await;
    assert_eq!(table.view().version, 1);
    assert_eq!(table.server.metric("failed_writes_total").await, 1);
}

async fn a_bot_goes_on_once_storage_is_back(deployment: &Deployment) {
    let mut table = playing(deployment, 1).await;
    table.play_until(|table| table.on_turn().is_none()).await;
    let version = table.view().version;
    table.server.set_broken("moves", true);
    let failed_twice = async {
        while table.server.metric("failed_writes_total").await < 2 {
            table.wait(BEAT).await;
        }
    };
    with_timeout(failed_twice).await;
    assert_eq!(table.view().version, version);

    table.server.set_broken("moves", false);
    let moved = async {
        while table.view().version == version {
            table.wait(BEAT).await;
        }
    };
    with_timeout(moved).await;
}

async fn health_fails_when_writes_do(deployment: &Deployment) {
    let mut table = TestTable::lobby_on(deployment, 1).await;
    let caller = table.server.caller.clone();
    let world = table.server.world.clone();
    let health = async || {
        world.advance(SECOND);
        caller.get("/healthz").await.status
    };
    assert_eq!(health().await, 200);
    table.server.set_broken("probes", true);
    assert_eq!(health().await, 503);
    table.server.set_broken("probes", false);
    assert_eq!(health().await, 200);

    let change = json!({"nameTeam": {"side": 0, "name": "Us"}});
    table.server.set_broken("rooms", true);
    assert_eq!(table.people[0].refusal(&change).await, "STORAGE_FAILED");
    assert_eq!(health().await, 503);
    table.server.set_broken("rooms", false);
    table.send_ok(0, change).await;
    assert_eq!(health().await, 200);
}

async fn a_stopping_server_says_so_and_the_next_one_carries_on(deployment: &Deployment) {
    let mut table = playing(deployment, 2).await;
    table
        .play_until(|table| table.view().hand_number == 1)
        .await;
    table.step().await;
    let before = table.people[1].view();
    let [first, second] = &mut table.people[..] else {
        unreachable!()
    };
    let (_, first, second) = tokio::join!(
        table.server.restart(),
        first.errors_until_closed(),
        second.errors_until_closed()
    );
    assert_eq!([first, second], [["SHUTTING_DOWN"]; 2]);
    table.reconnect(0).await;
    table.reconnect(1).await;
    assert_eq!(table.people[1].view(), before);
    table.finish().await;
    let reveal = table
        .server
        .caller
        .get(&table.path("/matches/1"))
        .await
        .body;
    assert_eq!(reveal, table.people[0].latest["reveal"]);
    let standings = table
        .server
        .caller
        .get(&table.path("/standings"))
        .await
        .body;
    assert_eq!(standings["people"][0]["matches"], 1);
    assert_eq!(table.server.rows("moves"), 0);
}

async fn no_write_grows_with_the_match(deployment: &Deployment) {
    let mut table = playing(deployment, 1).await;
    let mut sizes = Vec::new();
    while table.room()["phase"] == "playing" {
        table.read_result().await;
        let before = table.server.metric("stored_bytes_total").await;
        table.step().await;
        sizes.push(table.server.metric("stored_bytes_total").await - before);
    }
    assert_eq!(table.server.metric("moves_total").await, sizes.len() as u64);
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

async fn a_room_is_in_memory_only_while_it_is_visited(deployment: &Deployment) {
    let mut table = playing(deployment, 1).await;
    table
        .play_until(|table| table.view().version > 4 && table.on_turn().is_some())
        .await;
    table.wait(6 * MINUTE).await;
    let before = table.view();
    leave(&mut table).await;
    table.server.world.advance(5 * MINUTE - 1);
    assert_eq!(table.server.metric("rooms").await, 1);
    table.server.world.advance(1);
    poll_until(async || table.server.metric("rooms").await == 0).await;
    table.reconnect(0).await;
    assert_eq!(table.view(), before);
    table.people[0].socket = None;
    table.server.restart().await;
    assert_eq!(table.server.metric("rooms").await, 0);
}

async fn an_empty_table_makes_way_and_a_busy_one_does_not(deployment: &Deployment) {
    let mut table = playing(deployment, 1).await;
    table.people[0].socket = None;
    restart_with(&mut table, &[|config| config.max_rooms = 1]).await;
    table.reconnect(0).await;
    let caller = table.server.caller.clone();
    let new_room = json!({"name": "B", "style": "cuban"});
    assert_eq!(
        caller.post("/api/rooms", new_room.clone()).await.refusal(),
        (503, "SERVER_FULL")
    );
    leave(&mut table).await;
    let mut other = Client::open(&caller, new_room).await;
    assert_eq!(
        table.people[0].connect(&caller).await.unwrap_err(),
        "SERVER_FULL"
    );
    other.socket = None;
    poll_until(async || table.people[0].connect(&caller).await.is_ok()).await;
    assert_eq!(table.room()["phase"], "playing");
}

async fn old_rooms_are_deleted_without_a_visit(deployment: &Deployment) {
    let mut table = playing(deployment, 1).await;
    table.step().await;
    table
        .server
        .caller
        .post("/api/rooms", json!({"name": "B", "style": "cuban"}))
        .await;
    leave(&mut table).await;
    restart_with(
        &mut table,
        &[|config| config.delete_tables_after_days = Some(100)],
    )
    .await;
    let server = &table.server;
    for (days, left) in [(1, 1), (100, 0)] {
        assert_eq!(
            ["rooms", "moves"].map(|table_name| server.rows(table_name)),
            [left + 1, 1]
        );
        server.world.advance(days * DAY);
        poll_until(async || {
            server.world.advance(60 * MINUTE);
            server.rows("rooms") == left
        })
        .await;
    }
    assert_eq!(server.rows("moves"), 0);
}

async fn a_damaged_move_costs_only_its_own_room(deployment: &Deployment) {
    let mut table = playing(deployment, 4).await;
    table.play_until(|table| table.view().version == 3).await;
    let mut other =
        Client::open(&table.server.caller, json!({"name": "B", "style": "cuban"})).await;
    other.socket = None;
    table
        .people
        .iter_mut()
        .for_each(|person| person.socket = None);
    table.server.restart().await;
    table
        .server
        .execute("UPDATE moves SET version = 99 WHERE version = 2");
    assert_eq!(
        table.people[0]
            .connect(&table.server.caller)
            .await
            .unwrap_err(),
        "STORAGE_FAILED"
    );
    other.connect(&table.server.caller).await.unwrap();
    assert_eq!(
        table.server.caller.get("/api/rooms/AA%00AAA").await.status,
        404
    );
    table
        .server
        .execute("UPDATE moves SET version = 2 WHERE version = 99");
    table.reconnect(0).await;
    assert_eq!(table.view().version, 3);
}

async fn a_room_that_was_deleted_by_hand_ends_at_its_next_change(deployment: &Deployment) {
    let mut table = TestTable::lobby_on(deployment, 1).await;
    table.server.execute("DELETE FROM rooms");
    let change = json!({"nameTeam": {"side": 0, "name": "Us"}});
    assert_eq!(table.people[0].refusal(&change).await, "ROOM_NOT_FOUND");
    assert_eq!(table.server.rows("rooms"), 0);
}

async fn a_code_that_is_taken_is_not_given_again(deployment: &Deployment) {
    let mut table = TestTable::lobby_on(deployment, 1).await;
    table.people[0].socket = None;
    table.server.world = Arc::new(TestWorld::seeded(1));
    table.server.restart().await;
    let other = Client::open(&table.server.caller, json!({"name": "B", "style": "cuban"})).await;
    assert_ne!(other.code, table.people[0].code);
    table.reconnect(0).await;
    assert_eq!(table.seated()[0], "Person 1");
}

async fn every_table_of_a_live_server_is_backed_up_and_restored_in_either_kind(
    deployment: &Deployment,
) {
    let mut table = playing(deployment, 1).await;
    table.finish().await;
    table.rematch().await;
    table
        .play_until(|table| table.view().version > 4 && table.on_turn().is_some())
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
    assert_eq!(table.server.caller.get("/healthz").await.status, 200);
    let original = contents(table.server.url.as_deref(), table.server.data.path());
    for (table_name, rows) in &original {
        assert!(!rows.is_empty(), "this test must put a row in {table_name}");
    }
    let mut backup = command("backup", &table.server.url, table.server.data.path());
    assert_eq!(output(&mut backup), "Rooms copied: 1");
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077,
        0
    );
    assert!(String::from_utf8_lossy(&backup.output().unwrap().stderr).contains("is there already"));

    let reveal = table
        .server
        .caller
        .get(&table.path("/matches/1"))
        .await
        .body;
    let in_postgres = deployment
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
        let server = TestServer::bind(data, url, table.server.world.clone(), &[])
            .await
            .unwrap();
        let mut person = table.people[0].another_tab();
        person.connect(&server.caller).await.unwrap();
        assert_eq!(person.latest, table.people[0].latest);
        assert_eq!(
            server.caller.get(&table.path("/matches/1")).await.body,
            reveal
        );
        person.send_ok(person.first_move().unwrap()).await;
    }
}
