//! A place moves to another device, by a code or by the host's release.

use serde_json::json;

use crate::support::{Client, GRACE, Party, SECOND};

async fn redeem(party: &Party, code: &str) -> (u16, String) {
    let reply = party
        .host
        .caller
        .post(&party.path("/transfer"), json!({"code": code}))
        .await;
    (reply.status, reply.refusal().1.to_owned())
}

#[tokio::test]
async fn a_code_moves_the_seat_and_the_hand_once_and_the_others_are_told() {
    let mut party = Party::playing(2).await;
    let view = party.people[1].view();
    let code = party.people[1].transfer_code().await;
    party.host.restart().await;
    for person in &mut party.people {
        person.connect(&party.host.caller).await.unwrap();
    }
    let typed = format!(" {}-{} ", &code[..4], code[4..].to_lowercase());
    let mut old = party.transfer(1, &typed).await;
    assert_eq!(party.people[1].view(), view);
    assert_eq!(party.people[0].notice(), "moved Person 2");
    assert_eq!(
        old.connect(&party.host.caller).await.unwrap_err(),
        "BAD_TOKEN"
    );
    assert_eq!(redeem(&party, &code).await, (403, "BAD_TRANSFER".into()));
}

#[tokio::test]
async fn a_code_lasts_five_minutes_or_until_the_next_and_waits_for_a_shuffle() {
    let mut party = Party::lobby(2).await;
    let replaced = party.people[1].transfer_code().await;
    let code = party.people[1].transfer_code().await;
    assert_eq!(redeem(&party, &replaced).await.1, "BAD_TRANSFER");
    party.wait(300 * SECOND).await;
    assert_eq!(redeem(&party, &code).await.1, "BAD_TRANSFER");

    let code = party.people[1].transfer_code().await;
    party.start().await;
    assert_eq!(redeem(&party, &code).await.1, "WRONG_PHASE");
    party.contribute().await;
    party.wait(290 * SECOND).await;
    assert_eq!(redeem(&party, &code).await.0, 201);
}

#[tokio::test]
async fn a_table_takes_ten_wrong_codes_and_then_one_in_ten_seconds() {
    let mut party = Party::lobby(1).await;
    let code = party.people[0].transfer_code().await;
    for _ in 0..10 {
        assert_eq!(redeem(&party, "AAAAAAAA").await.1, "BAD_TRANSFER");
    }
    assert_eq!(redeem(&party, &code).await.1, "TOO_MANY_GUESSES");
    party.wait(10 * SECOND).await;
    assert_eq!(redeem(&party, &code).await.0, 201);
}

#[tokio::test]
async fn a_released_place_is_taken_by_name_and_shows_nothing_until_the_next_deal() {
    let mut party = Party::playing(2).await;
    let release = json!({"release": {"person": 2}});
    assert_eq!(party.people[0].refusal(&release).await, "WRONG_PHASE");
    let code = party.people[1].transfer_code().await;
    party.cut(1).await;
    party.tell(0, release).await;
    assert_eq!(party.people[0].notice(), "released Person 2");
    assert_eq!(
        party.people[1]
            .connect(&party.host.caller)
            .await
            .unwrap_err(),
        "BAD_TOKEN"
    );
    assert_eq!(redeem(&party, &code).await.1, "BAD_TRANSFER");

    party.people[1] = Client::join(
        &party.host.caller,
        &party.people[0].code,
        json!({"name": "person 2"}),
    )
    .await;
    party.sync().await;
    assert_eq!(party.people[1].latest["you"]["id"], 2);
    assert_eq!(party.people[0].notice(), "returned Person 2");
    while party.view().hand_number == 0 {
        assert!(party.people[1].view().viewer_ids.is_empty());
        let probe = json!({"act": {"version": party.view().version, "action": {"type": "pass"}}});
        assert_eq!(party.people[1].refusal(probe).await, "NOT_SEATED");
        party.step().await;
    }
    let view = party.people[1].view();
    assert_eq!(view.players[1].hand.unwrap().len(), 7);
    assert!(
        view.deals
            .iter()
            .all(|deal| deal.own.is_empty() == (deal.hand == 0))
    );
    assert!(party.room()["seats"][1]["bot"].is_null());
}

#[tokio::test]
async fn a_stranger_who_is_host_of_an_empty_table_can_neither_release_nor_delete() {
    let mut party = Party::playing(2).await;
    party.finish().await;
    party.add(true).await;
    party.people.swap(0, 2);
    party.cut(1).await;
    party.cut(2).await;
    party.wait(GRACE).await;
    assert_eq!(party.room()["hostId"], 3);
    for message in [json!({"release": {"person": 1}}), json!({"delete": {}})] {
        assert_eq!(party.people[0].refusal(message).await, "NOT_HOST");
    }
    // Somebody who has played with the owner can stand in for them.
    party.reconnect(1).await;
    party.tell(1, json!({"release": {"person": 1}})).await;
    assert_eq!(
        party.people[1].refusal(json!({"delete": {}})).await,
        "NOT_HOST"
    );
}
