//! What is kept for good, what expires, and that what is deleted is gone.

use std::fs;

use serde_json::json;

use crate::support::{Client, ConfigEdit, SECOND, TestServer, TestTable, with_timeout};

const HOUR: u64 = 60 * 60 * SECOND;
const DAY: u64 = 24 * HOUR;
const AFTER_A_WEEK: &[ConfigEdit] = &[|config| config.delete_tables_after_days = Some(7)];

/// Disconnects the one person, and waits until the server has stored the time.
async fn leave(table: &mut TestTable) {
    let person = &mut table.people[0];
    person.socket.as_mut().unwrap().close(None).await.unwrap();
    person.errors_until_closed().await;
    assert_eq!(status(table).await, 200);
}

async fn status(table: &TestTable) -> u16 {
    table.server.caller.get(&table.path("")).await.status
}

/// Stops the server, advances the clock by `after`, and starts the server with these edits.
async fn restart(table: &mut TestTable, after: u64, edits: &[ConfigEdit]) {
    table.server.stop().await;
    table.server.world.advance(after);
    let data = table.server.data.clone();
    let world = table.server.world.clone();
    table.server = TestServer::start_on(data, world, edits).await.unwrap();
}

#[tokio::test]
async fn a_table_where_a_match_was_dealt_is_kept_for_good() {
    for phase in ["dealing", "playing", "ended"] {
        let mut table = TestTable::lobby(1).await;
        table.start().await;
        if phase != "dealing" {
            table.contribute().await;
        }
        if phase == "ended" {
            table.finish().await;
        }
        leave(&mut table).await;
        table.server.world.advance(8 * DAY);
        restart(&mut table, 10_000 * DAY, &[]).await;
        table.server.world.advance(10_000 * DAY);
        table.reconnect(0).await;
        assert_eq!(table.room()["phase"], phase);
        assert_eq!(table.server.rows("matches"), usize::from(phase == "ended"));
    }
}

#[tokio::test]
async fn an_idle_lobby_lasts_a_day_and_an_idle_table_as_long_as_the_flag_says() {
    for (is_played, life) in [(false, DAY), (true, 7 * DAY)] {
        let mut table = TestTable::lobby(1).await;
        if is_played {
            table.start().await;
            table.contribute().await;
            table.finish().await;
        }
        // The idle time counts from when the last person left, and a restart does not reset it.
        table.wait(100 * SECOND).await;
        leave(&mut table).await;
        restart(&mut table, life / 2, AFTER_A_WEEK).await;
        table.server.world.advance(life / 2 - 1);
        assert_eq!(status(&table).await, 200);
        assert_eq!(table.server.rows("matches"), usize::from(is_played));
        assert!(table.server.is_on_disk("Person 1"));

        table.server.world.advance(1);
        let gone = table.people[0].connect(&table.server.caller).await;
        assert_eq!(gone.unwrap_err(), "ROOM_NOT_FOUND");
        assert!(!table.server.is_on_disk("Person 1"));
        assert_eq!(
            ["rooms", "matches"].map(|table_name| table.server.rows(table_name)),
            [0, 0]
        );
    }
}

#[tokio::test]
async fn a_clock_that_has_jumped_deletes_nothing_for_an_hour() {
    let mut table = TestTable::playing(1).await;
    leave(&mut table).await;
    restart(&mut table, 10_000 * DAY, AFTER_A_WEEK).await;
    table.server.world.advance(HOUR - 1);
    assert_eq!(status(&table).await, 200);
    table.server.world.advance(1);
    assert_eq!(status(&table).await, 404);
}

#[tokio::test]
async fn a_clock_that_is_behind_does_not_age_a_room() {
    let mut table = TestTable::lobby(1).await;
    let ahead = "UPDATE rooms SET touched = ?";
    table.server.database().execute(ahead, [100 * DAY]).unwrap();
    table.start().await;
    leave(&mut table).await;
    restart(&mut table, 100 * DAY, AFTER_A_WEEK).await;
    table.server.world.advance(6 * DAY);
    assert_eq!(status(&table).await, 200);
}

#[tokio::test]
async fn a_room_that_cannot_be_deleted_is_served_until_it_can() {
    let mut table = TestTable::lobby(1).await;
    leave(&mut table).await;
    let database = table.server.database();
    let broken = "CREATE TRIGGER broken BEFORE DELETE ON rooms BEGIN SELECT RAISE(FAIL, 'no'); END";
    database.execute_batch(broken).unwrap();
    table.server.world.advance(DAY);
    assert_eq!(status(&table).await, 200);
    database.execute_batch("DROP TRIGGER broken").unwrap();
    table.server.world.advance(HOUR);
    assert_eq!(status(&table).await, 404);
}

#[tokio::test]
async fn a_room_deleted_during_a_backup_is_wiped_after_it() {
    let mut table = TestTable::lobby(1).await;
    leave(&mut table).await;
    let backup = table.server.database();
    backup.execute_batch("BEGIN; SELECT * FROM rooms").unwrap();
    table.server.world.advance(DAY);
    assert_eq!(status(&table).await, 404);
    Client::open(&table.server.caller, json!({"name": "B", "style": "cuban"})).await;
    assert!(table.server.is_on_disk("Person 1"));

    drop(backup);
    let wiped = async {
        while table.server.is_on_disk("Person 1") {
            table.server.caller.get("/healthz").await;
        }
    };
    with_timeout(wiped).await;
}

#[tokio::test]
async fn what_was_deleted_without_wiping_is_wiped_at_the_start() {
    let mut table = TestTable::playing(1).await;
    leave(&mut table).await;
    table.server.stop().await;
    let delete = "PRAGMA secure_delete = OFF; DELETE FROM rooms";
    table.server.database().execute_batch(delete).unwrap();
    let file = fs::read(table.server.database_file()).unwrap();
    assert!(String::from_utf8_lossy(&file).contains("Person 1"));
    table.server.restart().await;
    assert!(!table.server.is_on_disk("Person 1"));
}
