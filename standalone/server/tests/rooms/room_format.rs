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
    let people = tokens.map(|it| Client::holding(&json!({"code": notes["code"], "token": it})));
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
        .query_row("SELECT state FROM rooms", [], |it| it.get(0));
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
    assert_eq!((&row["format"], row.get("members")), (&json!(2), None));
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

#[tokio::test]
async fn a_row_of_a_later_format_is_refused_and_left_as_it_is() {
    let mut party = Party::lobby(1).await;
    party.host.stop().await;
    (party.host).execute("UPDATE rooms SET state = json_set(state, '$.format', 3)");
    let before = row(&party.host);
    party.host.restart().await;
    let refusal = party.people[0].connect(&party.host.caller).await;
    assert_eq!(refusal.unwrap_err(), "STORAGE_FAILED");
    assert_eq!(row(&party.host), before);
}
