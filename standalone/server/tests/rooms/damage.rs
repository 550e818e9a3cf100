//! A room that cannot be served is never said to be gone, and harms no other.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde_json::json;

use crate::support::{Client, TestServer, TestTable, TestWorld};

#[tokio::test]
async fn a_damaged_room_keeps_its_row_and_its_code_and_the_rest_are_served() {
    let damages = [
        "state = json_remove(state, '$.room.seating.occupants[3]')",
        "state = state || CAST(x'FF' AS TEXT)",
        "state = json_set(state, '$.room.code', 'AAAAAA')",
        "touched = -1",
    ];
    for damage in damages {
        let mut table = TestTable::playing(1).await;
        let new_room = json!({"name": "B", "style": "cuban"});
        let mut other = Client::open(&table.server.caller, new_room.clone()).await;
        other.socket = None;
        table.people[0].socket = None;
        table.server.stop().await;
        let database = table.server.database();
        let code = table.people[0].code.clone();
        let sql = format!(
            "CREATE TEMP TABLE sound AS SELECT * FROM rooms WHERE code = '{code}';
             UPDATE rooms SET {damage} WHERE code = '{code}';
             INSERT INTO rooms VALUES (CAST(x'FF' AS TEXT), 0, '', 0)"
        );
        database.execute_batch(&sql).unwrap();
        // The seed is the same, so the first code that the new server draws is the damaged room's.
        let data = table.server.data.clone();
        let world = Arc::new(TestWorld::seeded(1));
        table.server = TestServer::start_on(data, world, &[]).await.unwrap();
        let caller = table.server.caller.clone();

        let info = caller.get(&table.path("")).await;
        assert_eq!(info.refusal(), (503, "STORAGE_FAILED"), "{damage}");
        // The person tries more often than an address may guess.
        for _ in 0..25 {
            let refused = table.people[0].connect(&caller).await;
            assert_eq!(refused.unwrap_err(), "STORAGE_FAILED");
        }
        other.connect(&caller).await.unwrap();
        assert_ne!(Client::open(&caller, new_room).await.code, code);

        let mend = "REPLACE INTO rooms SELECT * FROM sound";
        database.execute_batch(mend).unwrap();
        table.reconnect(0).await;
        assert_eq!(table.room()["phase"], "playing");
    }
}

#[tokio::test]
async fn a_table_whose_task_has_died_comes_back_from_the_store() {
    let mut table = TestTable::playing(2).await;
    let caller = table.server.caller.clone();
    table.concede(&[0]).await;
    let before = table.view();
    table.server.world.panics.store(true, Ordering::SeqCst);
    table.people[0].send(json!({"start": {}})).await;
    for person in &mut table.people {
        assert_eq!(person.errors_until_closed().await, [""; 0]);
    }
    table.server.world.panics.store(false, Ordering::SeqCst);

    // A read that fails is no proof that the room has gone, either.
    let database = table.server.database();
    let rename = |from, to| database.execute_batch(&format!("ALTER TABLE {from} RENAME TO {to}"));
    rename("rooms", "away").unwrap();
    let refused = table.people[0].connect(&caller).await;
    assert_eq!(refused.unwrap_err(), "STORAGE_FAILED");
    rename("away", "rooms").unwrap();
    table.reconnect(0).await;
    assert_eq!(table.view(), before);
}
