//! A place moves to another device, by a transfer code, a release code or the recovery key.

use serde_json::json;

use crate::support::{GRACE, Party, SECOND};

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
async fn a_released_place_is_taken_once_by_its_code_and_shows_nothing_until_the_next_deal() {
    let mut party = Party::playing(2).await;
    let release = json!({"release": {"person": 2}});
    assert_eq!(party.people[0].refusal(&release).await, "WRONG_PHASE");
    let code = party.people[1].transfer_code().await;
    party.cut(1).await;
    let replaced = party.people[0].release_code(2).await;
    let release_code = party.people[0].release_code(2).await;
    assert_eq!(party.people[0].notice(), "released Person 2");
    assert_eq!(
        party.people[1]
            .connect(&party.host.caller)
            .await
            .unwrap_err(),
        "BAD_TOKEN"
    );
    assert_eq!(redeem(&party, &code).await.1, "BAD_TRANSFER");

    assert_eq!(party.refusal_of(&replaced).await, "BAD_TRANSFER");
    let namesake = party.join(json!({"name": "person 2"})).await;
    assert_eq!(namesake.latest["you"]["id"], 3);

    party.people[1] = party.redeem(&release_code).await;
    assert_eq!(party.refusal_of(&release_code).await, "BAD_TRANSFER");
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
async fn a_release_code_lasts_a_day_and_no_guesser_locks_it_or_the_recovery_key_out() {
    let mut party = Party::lobby(3).await;
    party.cut(1).await;
    party.cut(2).await;
    let stale = party.people[0].release_code(2).await;
    party.wait(GRACE).await;
    let fresh = party.people[0].release_code(3).await;
    party.go_home().await;
    party.host.world.advance(24 * 60 * GRACE - GRACE);
    assert_eq!(party.refusal_of(&stale).await, "BAD_TRANSFER");

    while party.refusal_of("AAAAAAAA").await != "TOO_MANY_GUESSES" {}
    assert_eq!(party.redeem(&fresh).await.latest["you"]["id"], 3);
    let owner = party.redeem(&party.people[0].recovery_key).await;
    assert_eq!(owner.latest["you"]["id"], 1);
}

#[tokio::test]
async fn the_recovery_key_brings_the_owner_back_to_their_first_hand_and_shuts_out_the_old_phone() {
    let mut party = Party::playing(1).await;
    let (view, key) = (party.view(), party.people[0].recovery_key.clone());
    assert!(!party.host.is_on_disk(&key));
    party.host.restart().await;
    let typed = format!("{} {}", &key[..10], key[10..].to_lowercase());
    let mut owner = party.redeem(&typed).await;
    assert_eq!((owner.view(), &owner.room()["ownerId"]), (view, &json!(1)));
    let old = party.people[0].connect(&party.host.caller).await;
    assert_eq!(old.unwrap_err(), "BAD_TOKEN");

    let new_key = owner.new_recovery_key().await;
    assert_eq!(party.refusal_of(&key).await, "BAD_TRANSFER");
    assert_eq!(party.redeem(&new_key).await.room()["ownerId"], 1);
}

#[tokio::test]
async fn the_recovery_key_starts_again_a_shuffle_that_only_the_lost_phone_could_finish() {
    let mut party = Party::lobby(1).await;
    party.start().await;
    let commitment = party.room()["commitment"].clone();
    let seal = dominoes_engine::Seal::of("lost");
    party
        .tell(0, json!({"seal": {"commitment": commitment, "seal": seal}}))
        .await;
    party.go_home().await;
    party.people[0] = party.redeem(&party.people[0].recovery_key).await;
    assert_ne!(party.room()["commitment"], commitment);
    assert_eq!(party.room()["withheld"], json!(["p1"]));
    party.contribute().await;
    assert_eq!(party.room()["phase"], "playing");
}

#[tokio::test]
async fn releasing_the_owner_gives_back_their_place_but_never_the_table() {
    for has_the_old_phone in [true, false] {
        let mut party = Party::lobby(2).await;
        party.people.swap(0, 1);
        party.cut(1).await;
        party.wait(GRACE).await;
        let code = party.people[0].release_code(1).await;
        let mut taker = party.redeem(&code).await;
        assert_eq!(taker.latest["you"]["id"], 1);
        assert_eq!(taker.room()["ownerId"], json!(null));
        for message in [
            json!({"delete": {}}),
            json!({"newRecoveryKey": {}}),
            json!({"handOver": {"person": 2}}),
            json!({"remove": {"person": 2}}),
        ] {
            assert_eq!(taker.refusal(&message).await, "NOT_HOST");
            assert_eq!(party.people[0].refusal(&message).await, "NOT_HOST");
        }
        taker.leave().await;
        assert_eq!(party.get("").await["ownerId"], json!(null));

        match has_the_old_phone {
            true => party.reconnect(1).await,
            false => party.people[1] = party.redeem(&party.people[1].recovery_key).await,
        }
        assert_eq!(party.people[1].latest["you"]["id"], 1);
        assert_eq!(party.people[1].room()["ownerId"], 1);
    }
}

#[tokio::test]
async fn a_transfer_takes_the_ownership_along() {
    let mut party = Party::lobby(1).await;
    let code = party.people[0].transfer_code().await;
    let mut old = party.transfer(0, &code).await;
    assert_eq!(party.room()["ownerId"], 1);
    let refusal = old.connect(&party.host.caller).await;
    assert_eq!(refusal.unwrap_err(), "BAD_TOKEN");
}
