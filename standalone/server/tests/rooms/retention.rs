//! What is kept for good, what expires, and that what is deleted is gone.

use std::fs;

use serde_json::json;

use crate::support::{Change, Client, Host, Party, SECOND, soon};

const HOUR: u64 = 60 * 60 * SECOND;
const DAY: u64 = 24 * HOUR;
const AFTER_A_WEEK: &[Change] = &[|config| config.delete_tables_after_days = Some(7)];

/// Everybody goes, and the table has stored when.
async fn leave(party: &mut Party) {
    let person = &mut party.people[0];
    person.socket.as_mut().unwrap().close(None).await.unwrap();
    person.closing().await;
    assert_eq!(status(party).await, 200);
}

async fn status(party: &Party) -> u16 {
    party.host.caller.get(&party.path("")).await.status
}

/// Stops the server, lets time go by, and starts it with these flags.
async fn restart(party: &mut Party, after: u64, changes: &[Change]) {
    party.host.stop().await;
    party.host.world.advance(after);
    let (data, world) = (party.host.data.clone(), party.host.world.clone());
    party.host = Host::on(data, world, changes).await.unwrap();
}

#[tokio::test]
async fn a_table_where_a_match_was_dealt_is_kept_for_good() {
    for phase in ["dealing", "playing", "ended"] {
        let mut party = Party::lobby(1).await;
        party.start().await;
        if phase != "dealing" {
            party.contribute().await;
        }
        if phase == "ended" {
            party.finish().await;
        }
        leave(&mut party).await;
        party.host.world.advance(8 * DAY);
        restart(&mut party, 10_000 * DAY, &[]).await;
        party.host.world.advance(10_000 * DAY);
        party.reconnect(0).await;
        assert_eq!(party.room()["phase"], phase);
        assert_eq!(party.host.rows("matches"), usize::from(phase == "ended"));
    }
}

#[tokio::test]
async fn an_idle_lobby_lasts_a_day_and_an_idle_table_as_long_as_the_flag_says() {
    for (is_played, life) in [(false, DAY), (true, 7 * DAY)] {
        let mut party = Party::lobby(1).await;
        if is_played {
            party.start().await;
            party.contribute().await;
            party.finish().await;
        }
        // The time counts from when the last person went, and a restart does not reset it.
        party.wait(100 * SECOND).await;
        leave(&mut party).await;
        restart(&mut party, life / 2, AFTER_A_WEEK).await;
        party.host.world.advance(life / 2 - 1);
        assert_eq!(status(&party).await, 200);
        assert_eq!(party.host.rows("matches"), usize::from(is_played));
        assert!(party.host.is_on_disk("Person 1"));

        party.host.world.advance(1);
        let gone = party.people[0].connect(&party.host.caller).await;
        assert_eq!(gone.unwrap_err(), "ROOM_NOT_FOUND");
        assert!(!party.host.is_on_disk("Person 1"));
        assert_eq!(
            ["rooms", "matches"].map(|table| party.host.rows(table)),
            [0, 0]
        );
    }
}

#[tokio::test]
async fn a_clock_that_has_jumped_deletes_nothing_for_an_hour() {
    let mut party = Party::playing(1).await;
    leave(&mut party).await;
    restart(&mut party, 10_000 * DAY, AFTER_A_WEEK).await;
    party.host.world.advance(HOUR - 1);
    assert_eq!(status(&party).await, 200);
    party.host.world.advance(1);
    assert_eq!(status(&party).await, 404);
}

#[tokio::test]
async fn a_clock_that_is_behind_does_not_age_a_room() {
    let mut party = Party::lobby(1).await;
    let ahead = "UPDATE rooms SET touched = ?";
    party.host.database().execute(ahead, [100 * DAY]).unwrap();
    party.start().await;
    leave(&mut party).await;
    restart(&mut party, 100 * DAY, AFTER_A_WEEK).await;
    party.host.world.advance(6 * DAY);
    assert_eq!(status(&party).await, 200);
}

#[tokio::test]
async fn a_room_that_cannot_be_deleted_is_served_until_it_can() {
    let mut party = Party::lobby(1).await;
    leave(&mut party).await;
    let database = party.host.database();
    let broken = "CREATE TRIGGER broken BEFORE DELETE ON rooms BEGIN SELECT RAISE(FAIL, 'no'); END";
    database.execute_batch(broken).unwrap();
    party.host.world.advance(DAY);
    assert_eq!(status(&party).await, 200);
    database.execute_batch("DROP TRIGGER broken").unwrap();
    party.host.world.advance(HOUR);
    assert_eq!(status(&party).await, 404);
}

#[tokio::test]
async fn a_room_deleted_during_a_backup_is_wiped_after_it() {
    let mut party = Party::lobby(1).await;
    leave(&mut party).await;
    let backup = party.host.database();
    backup.execute_batch("BEGIN; SELECT * FROM rooms").unwrap();
    party.host.world.advance(DAY);
    assert_eq!(status(&party).await, 404);
    Client::open(&party.host.caller, json!({"name": "B", "style": "cuban"})).await;
    assert!(party.host.is_on_disk("Person 1"));

    drop(backup);
    let wiped = async {
        while party.host.is_on_disk("Person 1") {
            party.host.caller.get("/healthz").await;
        }
    };
    soon(wiped).await;
}

#[tokio::test]
async fn what_was_deleted_without_wiping_is_wiped_at_the_start() {
    let mut party = Party::playing(1).await;
    leave(&mut party).await;
    party.host.stop().await;
    let delete = "PRAGMA secure_delete = OFF; DELETE FROM rooms";
    party.host.database().execute_batch(delete).unwrap();
    let file = fs::read(party.host.database_file()).unwrap();
    assert!(String::from_utf8_lossy(&file).contains("Person 1"));
    party.host.restart().await;
    assert!(!party.host.is_on_disk("Person 1"));
}
