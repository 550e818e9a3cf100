//! Members, guests and the owner.

use serde_json::{Value, json};

use crate::support::{BEAT, GRACE, TestTable};

fn message_about(what: &str, person: u32) -> Value {
    json!({what: {"person": person}})
}

/// Leaves only the last person connected, who is first in `people` from then on.
async fn leave_the_last_alone(table: &mut TestTable) {
    table.people.rotate_right(1);
    for person in 1..table.people.len() {
        table.drop_connection(person).await;
    }
}

#[tokio::test]
async fn a_stranger_at_an_empty_table_can_watch_and_nothing_else() {
    let mut table = TestTable::playing(2).await;
    table.concede(&[1]).await;
    table.send_ok(0, json!({"setSeat": {"seat": "p4"}})).await;
    table.disconnect_all().await;
    let stranger = table.join(json!({"name": "S", "queue": true})).await;
    table.people.insert(0, stranger);
    table.wait(10 * GRACE).await;

    let room = table.room();
    assert_eq!(room["spectators"][0]["guest"], true);
    assert_eq!((&room["hostId"], &room["queue"]), (&json!(1), &json!([])));
    assert_eq!(table.seated(), ["Person 1", "Person 2", "Bot 3", ""]);
    for (message, code) in [
        (json!({"sit": {"seat": "p4"}}), "NO_MEMBER_CONNECTED"),
        (json!({"queue": {}}), "NO_MEMBER_CONNECTED"),
        (json!({"start": {}}), "NOT_HOST"),
        (json!({"delete": {}}), "NOT_HOST"),
        (message_about("release", 1), "NOT_HOST"),
        (message_about("remove", 1), "NOT_HOST"),
        (message_about("handOver", 3), "NOT_HOST"),
        (message_about("admit", 3), "NOT_MEMBER"),
    ] {
        assert_eq!(table.people[0].refusal(&message).await, code, "{message}");
    }
    table.reconnect(2).await;
    table.send_ok(0, json!({"sit": {"seat": "p4"}})).await;
}

#[tokio::test]
async fn a_guest_is_never_host_until_a_member_lets_them_in() {
    let mut table = TestTable::playing(2).await;
    table.add(true).await;
    table.add(true).await;
    table.send_ok(1, message_about("admit", 4)).await;
    assert_eq!(table.people[0].notice(), "admitted Person 4");
    table.server.restart().await;
    table.disconnect_all().await;
    table.people.reverse();
    table.reconnect(0).await;
    table.reconnect(1).await;
    table.wait(GRACE).await;
    assert_eq!(table.room()["hostId"], 4);
    let guests = table.room()["spectators"].as_array().unwrap().iter();
    let guests: Vec<_> = guests.map(|person| person["guest"] == true).collect();
    assert_eq!(guests, [true, false]);
}

#[tokio::test]
async fn guests_who_were_dealt_in_finish_their_match_and_start_no_other() {
    let mut table = TestTable::playing(1).await;
    table.concede(&[0]).await;
    table.send_ok(0, json!({"stand": {}})).await;
    let guest = table.add(true).await;
    table.send_ok(guest, json!({"sit": {"seat": "p1"}})).await;
    let mut table = table.dealt().await;
    leave_the_last_alone(&mut table).await;
    table.finish().await;
    for message in [
        json!({"playAgain": {}}),
        json!({"sit": {"seat": "p2"}}),
        json!({"nameTeam": {"side": 0, "name": "Mine"}}),
    ] {
        assert_eq!(
            table.people[0].refusal(message).await,
            "NO_MEMBER_CONNECTED"
        );
    }
}

#[tokio::test]
async fn a_match_waits_for_its_players_even_while_a_member_watches_and_the_host_can_call_it_off() {
    let mut table = TestTable::lobby(1).await;
    table.add(true).await;
    let mut table = table.dealt().await;
    table.play_until(|table| table.on_turn().is_none()).await;
    assert_eq!(table.room()["paused"], false);
    leave_the_last_alone(&mut table).await;
    let version = table.view().version;
    let call_off = json!({"offer": {"to": "callOff"}});
    assert_eq!(table.people[0].refusal(&call_off).await, "NOT_SEATED");
    table.send_ok(0, json!({"sit": {"seat": "p2"}})).await;
    table.wait(5 * GRACE).await;
    assert_eq!(table.room()["paused"], true);
    assert_eq!(table.view().version, version);

    table.reconnect(1).await;
    table.server.world.advance(BEAT);
    table.wait_for_bot_move().await;
    table.drop_connection(1).await;
    table.wait(GRACE).await;
    table.send_ok(0, call_off).await;
    assert_eq!(table.room()["history"][0]["calledOff"], true);
}

#[tokio::test]
async fn the_owner_removes_a_member_who_comes_back_only_as_a_guest() {
    let mut table = TestTable::lobby(3).await;
    assert_eq!(
        table.people[1].refusal(message_about("remove", 3)).await,
        "NOT_HOST"
    );
    assert_eq!(
        table.people[0].refusal(message_about("remove", 1)).await,
        "BAD_REQUEST"
    );
    table.people[0].send_ok(message_about("remove", 3)).await;
    assert_eq!(table.people[2].errors_until_closed().await, ["BAD_TOKEN"]);
    assert_eq!(table.people[0].notice(), "removed Person 3");
    let former = &table.people[2].token;
    let back = table
        .join(json!({"name": "P", "formerToken": former}))
        .await;
    assert_eq!(back.room()["seats"][2]["person"]["guest"], true);
}

#[tokio::test]
async fn the_owner_hands_the_table_to_a_member_and_keeps_no_way_back() {
    let mut table = TestTable::playing(2).await;
    table.concede(&[0]).await;
    table.add(true).await;
    assert_eq!(
        table.people[0].refusal(message_about("handOver", 3)).await,
        "BAD_REQUEST"
    );
    table.send_ok(0, message_about("handOver", 2)).await;
    let room = table.room();
    assert_eq!((&room["ownerId"], &room["hostId"]), (&json!(2), &json!(2)));
    assert_eq!(
        table.people[0].refusal(json!({"delete": {}})).await,
        "NOT_HOST"
    );
    let old_key = &table.people[0].recovery_key;
    assert_eq!(table.refusal_of(old_key).await, "BAD_TRANSFER");

    let lacks_a_key = |table: &TestTable| table.people[1].latest["you"]["lacksRecoveryKey"] == true;
    assert!(lacks_a_key(&table));
    let key = table.people[1].new_recovery_key().await;
    assert!(!lacks_a_key(&table));
    assert_eq!(table.people[1].latest["you"]["recoveryKeyNumber"], 1);
    assert_eq!(table.people[0].latest["you"].get("recoveryKeyNumber"), None);
    assert_eq!(table.redeem(&key).await.latest["you"]["id"], 2);
}

#[tokio::test]
async fn an_owner_who_leaves_is_followed_by_a_member_and_never_by_a_guest() {
    let mut table = TestTable::playing(2).await;
    table.add(true).await;
    for (person, next_owner) in [(0, json!(2)), (1, json!(null))] {
        table.people[person].leave().await;
        assert_eq!(table.get("").await["ownerId"], next_owner);
    }
    assert_eq!(table.get("").await["hostId"], json!(null));
}

#[tokio::test]
async fn a_table_with_no_member_left_takes_back_one_who_left_but_not_one_who_was_removed() {
    let mut table = TestTable::playing(2).await;
    table.people[0].send_ok(message_about("remove", 2)).await;
    table.people[0].leave().await;
    for (person, owner) in [(1, json!(null)), (0, json!(1))] {
        let back = json!({"name": "Back", "formerToken": table.people[person].token});
        assert_eq!(table.join(back).await.room()["ownerId"], owner);
    }
}
