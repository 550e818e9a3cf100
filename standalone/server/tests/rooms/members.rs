//! Members, guests and the owner.

use serde_json::{Value, json};

use crate::support::{BEAT, GRACE, Party};

fn about(what: &str, person: u32) -> Value {
    json!({what: {"person": person}})
}

/// Leaves only the last person connected, who is first in `people` from then on.
async fn leave_the_last_alone(party: &mut Party) {
    party.people.rotate_right(1);
    for person in 1..party.people.len() {
        party.cut(person).await;
    }
}

#[tokio::test]
async fn a_stranger_at_an_empty_table_can_watch_and_nothing_else() {
    let mut party = Party::playing(2).await;
    party.concede(&[1]).await;
    party.tell(0, json!({"setSeat": {"seat": "p4"}})).await;
    party.go_home().await;
    let stranger = party.join(json!({"name": "S", "queue": true})).await;
    party.people.insert(0, stranger);
    party.wait(10 * GRACE).await;

    let room = party.room();
    assert_eq!(room["spectators"][0]["guest"], true);
    assert_eq!((&room["hostId"], &room["queue"]), (&json!(1), &json!([])));
    assert_eq!(party.seated(), ["Person 1", "Person 2", "Bot 3", ""]);
    for (message, code) in [
        (json!({"sit": {"seat": "p4"}}), "NO_MEMBER_CONNECTED"),
        (json!({"queue": {}}), "NO_MEMBER_CONNECTED"),
        (json!({"start": {}}), "NOT_HOST"),
        (json!({"delete": {}}), "NOT_HOST"),
        (about("release", 1), "NOT_HOST"),
        (about("remove", 1), "NOT_HOST"),
        (about("handOver", 3), "NOT_HOST"),
        (about("admit", 3), "NOT_MEMBER"),
    ] {
        assert_eq!(party.people[0].refusal(&message).await, code, "{message}");
    }
    party.reconnect(2).await;
    party.tell(0, json!({"sit": {"seat": "p4"}})).await;
}

#[tokio::test]
async fn a_guest_is_never_host_until_a_member_lets_them_in() {
    let mut party = Party::playing(2).await;
    party.add(true).await;
    party.add(true).await;
    party.tell(1, about("admit", 4)).await;
    assert_eq!(party.people[0].notice(), "admitted Person 4");
    party.host.restart().await;
    party.go_home().await;
    party.people.reverse();
    party.reconnect(0).await;
    party.reconnect(1).await;
    party.wait(GRACE).await;
    assert_eq!(party.room()["hostId"], 4);
    let guests = party.room()["spectators"].as_array().unwrap().iter();
    let guests: Vec<_> = guests.map(|it| it["guest"] == true).collect();
    assert_eq!(guests, [true, false]);
}

#[tokio::test]
async fn guests_who_were_dealt_in_finish_their_match_and_start_no_other() {
    let mut party = Party::playing(1).await;
    party.concede(&[0]).await;
    party.tell(0, json!({"stand": {}})).await;
    let guest = party.add(true).await;
    party.tell(guest, json!({"sit": {"seat": "p1"}})).await;
    let mut party = party.dealt().await;
    leave_the_last_alone(&mut party).await;
    party.finish().await;
    for message in [
        json!({"playAgain": {}}),
        json!({"sit": {"seat": "p2"}}),
        json!({"nameTeam": {"side": 0, "name": "Mine"}}),
    ] {
        assert_eq!(
            party.people[0].refusal(message).await,
            "NO_MEMBER_CONNECTED"
        );
    }
}

#[tokio::test]
async fn a_match_waits_for_its_players_even_while_a_member_watches_and_the_host_can_call_it_off() {
    let mut party = Party::lobby(1).await;
    party.add(true).await;
    let mut party = party.dealt().await;
    party.play_until(|it| it.on_turn().is_none()).await;
    assert_eq!(party.room()["paused"], false);
    leave_the_last_alone(&mut party).await;
    let (version, call_off) = (party.view().version, json!({"offer": {"to": "callOff"}}));
    assert_eq!(party.people[0].refusal(&call_off).await, "NOT_SEATED");
    party.tell(0, json!({"sit": {"seat": "p2"}})).await;
    party.wait(5 * GRACE).await;
    assert_eq!(party.room()["paused"], true);
    assert_eq!(party.view().version, version);

    party.reconnect(1).await;
    party.host.world.advance(BEAT);
    party.bot_moves().await;
    party.cut(1).await;
    party.wait(GRACE).await;
    party.tell(0, call_off).await;
    assert_eq!(party.room()["history"][0]["calledOff"], true);
}

#[tokio::test]
async fn the_owner_removes_a_member_who_comes_back_only_as_a_guest() {
    let mut party = Party::lobby(3).await;
    assert_eq!(
        party.people[1].refusal(about("remove", 3)).await,
        "NOT_HOST"
    );
    assert_eq!(
        party.people[0].refusal(about("remove", 1)).await,
        "BAD_REQUEST"
    );
    party.people[0].tell(about("remove", 3)).await;
    assert_eq!(party.people[2].closing().await, ["BAD_TOKEN"]);
    assert_eq!(party.people[0].notice(), "removed Person 3");
    let former = &party.people[2].token;
    let back = party
        .join(json!({"name": "P", "formerToken": former}))
        .await;
    assert_eq!(back.room()["seats"][2]["person"]["guest"], true);
}

#[tokio::test]
async fn the_owner_hands_the_table_to_a_member_and_keeps_no_way_back() {
    let mut party = Party::playing(2).await;
    party.concede(&[0]).await;
    party.add(true).await;
    assert_eq!(
        party.people[0].refusal(about("handOver", 3)).await,
        "BAD_REQUEST"
    );
    party.tell(0, about("handOver", 2)).await;
    let room = party.room();
    assert_eq!((&room["ownerId"], &room["hostId"]), (&json!(2), &json!(2)));
    assert_eq!(
        party.people[0].refusal(json!({"delete": {}})).await,
        "NOT_HOST"
    );
    let old_key = &party.people[0].recovery_key;
    assert_eq!(party.refusal_of(old_key).await, "BAD_TRANSFER");

    let lacks_a_key = |party: &Party| party.people[1].latest["you"]["lacksRecoveryKey"] == true;
    assert!(lacks_a_key(&party));
    let key = party.people[1].new_recovery_key().await;
    assert!(!lacks_a_key(&party));
    assert_eq!(party.people[1].latest["you"]["recoveryKeyNumber"], 1);
    assert_eq!(party.people[0].latest["you"].get("recoveryKeyNumber"), None);
    assert_eq!(party.redeem(&key).await.latest["you"]["id"], 2);
}

#[tokio::test]
async fn an_owner_who_leaves_is_followed_by_a_member_and_never_by_a_guest() {
    let mut party = Party::playing(2).await;
    party.add(true).await;
    for (person, heir) in [(0, json!(2)), (1, json!(null))] {
        party.people[person].leave().await;
        assert_eq!(party.get("").await["ownerId"], heir);
    }
    assert_eq!(party.get("").await["hostId"], json!(null));
}

#[tokio::test]
async fn a_table_with_no_member_left_takes_back_one_who_left_but_not_one_who_was_removed() {
    let mut party = Party::playing(2).await;
    party.people[0].tell(about("remove", 2)).await;
    party.people[0].leave().await;
    for (person, owner) in [(1, json!(null)), (0, json!(1))] {
        let back = json!({"name": "Back", "formerToken": party.people[person].token});
        assert_eq!(party.join(back).await.room()["ownerId"], owner);
    }
}
