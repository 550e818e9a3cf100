//! The formats of a room's row. The fixtures are frozen: every later release must open them.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::support::{Client, TestServer, TestTable, TestWorld};

/// Connects a fixture's three people to their match, and returns the table with the fixture's
/// notes.
async fn open(dump: &str, notes: &str) -> (TestTable, Value) {
    let data = Arc::new(tempfile::tempdir().unwrap());
    let database = rusqlite::Connection::open(data.path().join("rooms.sqlite")).unwrap();
    database.execute_batch(dump).unwrap();
    drop(database);
    let notes: Value = serde_json::from_str(notes).unwrap();
    let tokens = notes["tokens"].as_array().unwrap().iter();
    let people =
        tokens.map(|token| Client::from_ticket(&json!({"code": notes["code"], "token": token})));
    let mut table = TestTable {
        server: TestServer::start_on(data, Arc::new(TestWorld::seeded(1)), &[])
            .await
            .unwrap(),
        people: people.collect(),
        holder: None,
    };
    for person in 0..3 {
        table.reconnect(person).await;
    }
    let view = &table.people[0].latest["view"];
    assert_eq!(view["version"], notes["version"]);
    assert_eq!(view["players"][0]["hand"], notes["hand"]);
    assert_eq!(table.get("/standings").await, notes["standings"]);
    let room = table.room();
    assert_eq!(
        (&room["ownerId"], &room["paused"]),
        (&json!(1), &json!(false))
    );
    (table, notes)
}

fn row(server: &TestServer) -> Value {
    let state = server
        .database()
        .query_row("SELECT state FROM rooms", [], |row| row.get(0));
    let state: String = state.unwrap();
    serde_json::from_str(&state).unwrap()
}

/// In this fixture South left and came back by name, which counted as one person.
#[tokio::test]
async fn everybody_at_a_table_of_format_1_is_a_member_and_its_standings_stay_as_they_were() {
    let notes = include_str!("fixtures/room-1.json");
    let (mut table, _) = open(include_str!("fixtures/room-1.sql"), notes).await;
    assert!(!table.room().to_string().contains("guest"));
    assert_eq!(table.people[0].latest["you"]["lacksRecoveryKey"], true);

    table.send_ok(1, json!({"rename": {"name": "S"}})).await;
    table.server.restart().await;
    let namesake = table.join(json!({"name": "South"})).await;
    assert_eq!(namesake.room()["spectators"][1]["guest"], true);
    let first = &table.get("/standings").await["people"][0];
    assert_eq!(
        (&first["names"], &first["wins"]),
        (&json!(["S"]), &json!(2))
    );

    // The releases that wrote format 1 cannot read a row without `members`, so never write it.
    let row = row(&table.server);
    assert_eq!((&row["format"], row.get("members")), (&json!(3), None));
}

#[tokio::test]
async fn a_table_of_format_2_keeps_its_members_its_guests_its_leavers_and_its_recovery_key() {
    let notes = include_str!("fixtures/room-2.json");
    let (table, notes) = open(include_str!("fixtures/room-2.sql"), notes).await;
    assert_eq!(table.room()["seats"][1]["person"]["guest"], true);
    assert_eq!(table.room()["spectators"][0]["guest"], json!(null));
    let back = json!({"name": "South", "formerToken": notes["formerToken"]});
    assert_eq!(table.join(back).await.latest["you"]["id"], 2);
    let owner = table.redeem(notes["recoveryKey"].as_str().unwrap()).await;
    assert_eq!(owner.latest["view"]["players"][0]["hand"], notes["hand"]);
}

/// The fixture has a room in each phase, with the update that each of its people was sent.
#[tokio::test]
async fn a_room_of_format_3_opens_as_it_was_in_every_phase() {
    let rooms: Vec<Value> = serde_json::from_str(include_str!("fixtures/room-3.json")).unwrap();
    assert_eq!(rooms.len(), 4);
    for room in rooms {
        let mut table = TestTable::lobby(3).await;
        table.server.stop().await;
        set_row(&table.server, &room["row"]);
        table.server.restart().await;
        table
            .people
            .iter_mut()
            .for_each(|person| person.socket = None);
        for person in 0..3 {
            table.reconnect(person).await;
        }
        let updates = Vec::from_iter(table.people.iter().map(|person| &person.latest));
        assert_eq!(json!(updates), room["updates"]);
    }
}

fn set_row(server: &TestServer, row: &Value) {
    let database = server.database();
    let changed = database.execute("UPDATE rooms SET state = ?", [row.to_string()]);
    assert_eq!(changed.unwrap(), 1);
}

/// Collects the JSON pointer of every object in a row, but for those that the game owns.
fn objects(value: &Value, pointer: String, found: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = if let Some(fields) = value.as_object() {
        found.push(pointer.clone());
        let own = fields.iter().filter(|(key, _)| *key != "rules");
        let own = own.filter(|_| !pointer.ends_with("/state"));
        own.map(|(key, child)| (key.clone(), child)).collect()
    } else {
        let items = value.as_array().into_iter().flatten().enumerate();
        items
            .map(|(index, child)| (index.to_string(), child))
            .collect()
    };
    for (key, child) in children {
        objects(child, format!("{pointer}/{key}"), found);
    }
}

/// Whatever a later release adds or changes, this release neither serves the room nor writes it.
#[tokio::test]
async fn in_a_rolling_upgrade_an_older_server_leaves_a_newer_room_as_it_is() {
    let mut table = TestTable::playing(2).await;
    table.concede(&[1]).await;
    table.rematch().await;
    table.send_ok(1, json!({"stand": {}})).await;
    table.server.restart().await;
    let current = row(&table.server);

    let edited = |pointer: &str, edit: &dyn Fn(&mut Value)| {
        let mut row = current.clone();
        edit(row.pointer_mut(pointer).unwrap());
        (pointer.to_owned(), row)
    };
    let mut newer = vec![
        edited("/format", &|format| *format = json!(4)),
        edited("/game", &|game| *game = json!("a-later-game")),
        edited("/room/stage/match/state/schema", &|schema| {
            *schema = json!(99)
        }),
        edited("/room/rules/settings", &|settings| {
            settings["later"] = json!("on")
        }),
        edited("/room/notices/0/kind", &|kind| *kind = json!("later")),
    ];
    let mut pointers = Vec::new();
    objects(&current, String::new(), &mut pointers);
    assert!(pointers.len() > 20, "{pointers:?}");
    let with_a_new_field = |pointer: &String| edited(pointer, &|object| object["later"] = json!(1));
    newer.extend(pointers.iter().map(with_a_new_field));

    for (pointer, newer) in newer {
        set_row(&table.server, &newer);
        let refusal = table.people[0].connect(&table.server.caller).await;
        assert_eq!(refusal.unwrap_err(), "STORAGE_FAILED", "{pointer}");
        assert_eq!(row(&table.server), newer, "{pointer}");
    }
    set_row(&table.server, &current);
    table.people[1].socket = None;
    table.reconnect(0).await;
}
