//! A room that cannot be served is never said to be gone, and harms no other.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde_json::json;

use crate::support::{Client, Host, Party, TestWorld};

#[tokio::test]
async fn a_damaged_room_keeps_its_row_and_its_code_and_the_rest_are_served() {
    let damages = [
        "state = json_remove(state, '$.room.seating.occupants[3]')",
        "state = state || CAST(x'FF' AS TEXT)",
        "state = json_set(state, '$.room.code', 'AAAAAA')",
        "touched = -1",
    ];
    for damage in damages {
        let mut party = Party::playing(1).await;
        let new_room = json!({"name": "B", "style": "cuban"});
        let mut other = Client::open(&party.host.caller, new_room.clone()).await;
        (other.socket, party.people[0].socket) = (None, None);
        party.host.stop().await;
        let (database, code) = (party.host.database(), party.people[0].code.clone());
        let sql = format!(
            "CREATE TEMP TABLE sound AS SELECT * FROM rooms WHERE code = '{code}';
             UPDATE rooms SET {damage} WHERE code = '{code}';
             INSERT INTO rooms VALUES (CAST(x'FF' AS TEXT), 0, '', 0)"
        );
        database.execute_batch(&sql).unwrap();
        // The same seed again, so the first code that it draws is the damaged room's.
        let (data, world) = (party.host.data.clone(), Arc::new(TestWorld::seeded(1)));
        party.host = Host::on(data, world, &[]).await.unwrap();
        let caller = party.host.caller.clone();

        let info = caller.get(&party.path("")).await;
        assert_eq!(info.refusal(), (503, "STORAGE_FAILED"), "{damage}");
        // More often than an address may guess.
        for _ in 0..25 {
            let refused = party.people[0].connect(&caller).await;
            assert_eq!(refused.unwrap_err(), "STORAGE_FAILED");
        }
        other.connect(&caller).await.unwrap();
        assert_ne!(Client::open(&caller, new_room).await.code, code);

        let mend = "REPLACE INTO rooms SELECT * FROM sound";
        database.execute_batch(mend).unwrap();
        party.reconnect(0).await;
        assert_eq!(party.room()["phase"], "playing");
    }
}

#[tokio::test]
async fn a_table_whose_task_has_died_comes_back_from_the_store() {
    let mut party = Party::playing(2).await;
    let caller = party.host.caller.clone();
    party.concede(&[0]).await;
    let before = party.view();
    party.host.world.panics.store(true, Ordering::SeqCst);
    party.people[0].send(json!({"start": {}})).await;
    for person in &mut party.people {
        assert_eq!(person.closing().await, [""; 0]);
    }
    party.host.world.panics.store(false, Ordering::SeqCst);

    // A read that fails is no proof that the room has gone, either.
    let database = party.host.database();
    let rename = |from, to| database.execute_batch(&format!("ALTER TABLE {from} RENAME TO {to}"));
    rename("rooms", "away").unwrap();
    let refused = party.people[0].connect(&caller).await;
    assert_eq!(refused.unwrap_err(), "STORAGE_FAILED");
    rename("away", "rooms").unwrap();
    party.reconnect(0).await;
    assert_eq!(party.view(), before);
}
