//! The formats of a room's row. The fixtures are frozen: every later release must open them.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::support::{Client, Host, Party, TestWorld};

/// The fixture's three people at their match in play, and what was noted when it was made.
async fn open(dump: &str, notes: &str) -> (Party, Value) {
    let data = Arc::new(tempfile::tempdir().unwrap());
    let database = rusqlite::Connection::open(data.path().join("rooms.sqlite")).unwrap();
    database.execute_batch(dump).unwrap();
    drop(database);
    let notes: Value = serde_json::from_str(notes).unwrap();
    let tokens = notes["tokens"].as_array().unwrap().iter();
    let people =
        tokens.map(|token| Client::holding(&json!({"code": notes["code"], "token": token})));
    let mut party = Party {
        host: Host::on(data, Arc::new(TestWorld::seeded(1)), &[])
            .await
            .unwrap(),
        people: people.collect(),
        holder: None,
    };
    for person in 0..3 {
        party.reconnect(person).await;
    }
    let view = &party.people[0].latest["view"];
    assert_eq!(view["version"], notes["version"]);
    assert_eq!(view["players"][0]["hand"], notes["hand"]);
    assert_eq!(party.get("/standings").await, notes["standings"]);
    let room = party.room();
    assert_eq!(
        (&room["ownerId"], &room["paused"]),
        (&json!(1), &json!(false))
    );
    (party, notes)
}

fn row(host: &Host) -> Value {
    let state = host
        .database()
        .query_row("SELECT state FROM rooms", [], |row| row.get(0));
    let state: String = state.unwrap();
    serde_json::from_str(&state).unwrap()
}

/// In this fixture South left and came back by name, which counted as one person.
#[tokio::test]
async fn everybody_at_a_table_of_format_1_is_a_member_and_its_standings_stay_as_they_were() {
    let notes = include_str!("fixtures/room-1.json");
    let (mut party, _) = open(include_str!("fixtures/room-1.sql"), notes).await;
    assert!(!party.room().to_string().contains("guest"));
    assert_eq!(party.people[0].latest["you"]["lacksRecoveryKey"], true);

    party.tell(1, json!({"rename": {"name": "S"}})).await;
    party.host.restart().await;
    let namesake = party.join(json!({"name": "South"})).await;
    assert_eq!(namesake.room()["spectators"][1]["guest"], true);
    let first = &party.get("/standings").await["people"][0];
    assert_eq!(
        (&first["names"], &first["wins"]),
        (&json!(["S"]), &json!(2))
    );

    // The releases that wrote format 1 cannot read a row without `members`, so never write it.
    let row = row(&party.host);
    assert_eq!((&row["format"], row.get("members")), (&json!(3), None));
}

#[tokio::test]
async fn a_table_of_format_2_keeps_its_members_its_guests_its_leavers_and_its_recovery_key() {
    let notes = include_str!("fixtures/room-2.json");
    let (party, notes) = open(include_str!("fixtures/room-2.sql"), notes).await;
    assert_eq!(party.room()["seats"][1]["person"]["guest"], true);
    assert_eq!(party.room()["spectators"][0]["guest"], json!(null));
    let back = json!({"name": "South", "formerToken": notes["formerToken"]});
    assert_eq!(party.join(back).await.latest["you"]["id"], 2);
    let owner = party.redeem(notes["recoveryKey"].as_str().unwrap()).await;
    assert_eq!(owner.latest["view"]["players"][0]["hand"], notes["hand"]);
}

/// The fixture has a room in each phase, with the update that each of its people was sent.
#[tokio::test]
async fn a_room_of_format_3_opens_as_it_was_in_every_phase() {
    let rooms: Vec<Value> = serde_json::from_str(include_str!("fixtures/room-3.json")).unwrap();
    assert_eq!(rooms.len(), 4);
    for room in rooms {
        let mut party = Party::lobby(3).await;
        party.host.stop().await;
        set_row(&party.host, &room["row"]);
        party.host.restart().await;
        party
            .people
            .iter_mut()
            .for_each(|person| person.socket = None);
        for person in 0..3 {
            party.reconnect(person).await;
        }
        let updates = Vec::from_iter(party.people.iter().map(|person| &person.latest));
        assert_eq!(json!(updates), room["updates"]);
    }
}

fn set_row(host: &Host, row: &Value) {
    let database = host.database();
    let changed = database.execute("UPDATE rooms SET state = ?", [row.to_string()]);
    assert_eq!(changed.unwrap(), 1);
}

/// The JSON pointer of every object in a row, but for those that the game owns.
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

/// Whatever a later release adds or changes, this one neither serves the room nor writes it.
#[tokio::test]
async fn in_a_rolling_upgrade_an_older_server_leaves_a_newer_room_as_it_is() {
    let mut party = Party::playing(2).await;
    party.concede(&[1]).await;
    party.rematch().await;
    party.tell(1, json!({"stand": {}})).await;
    party.host.restart().await;
    let current = row(&party.host);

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
        set_row(&party.host, &newer);
        let refusal = party.people[0].connect(&party.host.caller).await;
        assert_eq!(refusal.unwrap_err(), "STORAGE_FAILED", "{pointer}");
        assert_eq!(row(&party.host), newer, "{pointer}");
    }
    set_row(&party.host, &current);
    party.people[1].socket = None;
    party.reconnect(0).await;
}
