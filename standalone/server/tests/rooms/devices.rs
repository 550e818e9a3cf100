//! A person moves to another device, by a transfer code, a release code or the recovery key.

use serde_json::json;

use crate::support::{GRACE, SECOND, TestTable};

async fn redeem(table: &TestTable, code: &str) -> (u16, String) {
    let reply = table
        .server
        .caller
        .post(&table.path("/transfer"), json!({"code": code}))
        .await;
    (reply.status, reply.refusal().1.to_owned())
}

#[tokio::test]
async fn a_code_moves_the_seat_and_the_hand_once_and_the_others_are_told() {
    let mut table = TestTable::playing(2).await;
    let view = table.people[1].view();
    let code = table.people[1].transfer_code().await;
    table.server.restart().await;
    for person in &mut table.people {
        person.connect(&table.server.caller).await.unwrap();
    }
    let typed = format!(" {}-{} ", &code[..4], code[4..].to_lowercase());
    let mut old = table.transfer(1, &typed).await;
    assert_eq!(table.people[1].view(), view);
    assert_eq!(table.people[0].notice(), "moved Person 2");
    assert_eq!(
        old.connect(&table.server.caller).await.unwrap_err(),
        "BAD_TOKEN"
    );
    assert_eq!(redeem(&table, &code).await, (403, "BAD_TRANSFER".into()));
}

#[tokio::test]
async fn a_code_lasts_five_minutes_or_until_the_next_and_waits_for_a_shuffle() {
    let mut table = TestTable::lobby(2).await;
    let replaced = table.people[1].transfer_code().await;
    let code = table.people[1].transfer_code().await;
    assert_eq!(redeem(&table, &replaced).await.1, "BAD_TRANSFER");
    table.wait(300 * SECOND).await;
    assert_eq!(redeem(&table, &code).await.1, "BAD_TRANSFER");

    let code = table.people[1].transfer_code().await;
    table.start().await;
    assert_eq!(redeem(&table, &code).await.1, "WRONG_PHASE");
    table.contribute().await;
    table.wait(290 * SECOND).await;
    assert_eq!(redeem(&table, &code).await.0, 201);
}

#[tokio::test]
async fn a_table_takes_ten_wrong_codes_and_then_one_in_ten_seconds() {
    let mut table = TestTable::lobby(1).await;
    let code = table.people[0].transfer_code().await;
    for _ in 0..10 {
        assert_eq!(redeem(&table, "AAAAAAAA").await.1, "BAD_TRANSFER");
    }
    assert_eq!(redeem(&table, &code).await.1, "TOO_MANY_GUESSES");
    table.wait(10 * SECOND).await;
    assert_eq!(redeem(&table, &code).await.0, 201);
}

#[tokio::test]
async fn a_released_place_is_taken_once_by_its_code_and_shows_nothing_until_the_next_deal() {
    let mut table = TestTable::playing(2).await;
    let release = json!({"release": {"person": 2}});
    assert_eq!(table.people[0].refusal(&release).await, "WRONG_PHASE");
    let code = table.people[1].transfer_code().await;
    table.drop_connection(1).await;
    let replaced = table.people[0].release_code(2).await;
    let release_code = table.people[0].release_code(2).await;
    assert_eq!(table.people[0].notice(), "released Person 2");
    assert_eq!(
        table.people[1]
            .connect(&table.server.caller)
            .await
            .unwrap_err(),
        "BAD_TOKEN"
    );
    assert_eq!(redeem(&table, &code).await.1, "BAD_TRANSFER");

    assert_eq!(table.refusal_of(&replaced).await, "BAD_TRANSFER");
    let namesake = table.join(json!({"name": "person 2"})).await;
    assert_eq!(namesake.latest["you"]["id"], 3);

    table.people[1] = table.redeem(&release_code).await;
    assert_eq!(table.refusal_of(&release_code).await, "BAD_TRANSFER");
    table.sync().await;
    assert_eq!(table.people[1].latest["you"]["id"], 2);
    assert_eq!(table.people[0].notice(), "returned Person 2");
    while table.view().hand_number == 0 {
        assert!(table.people[1].view().viewer_ids.is_empty());
        let probe = json!({"act": {"version": table.view().version, "action": {"type": "pass"}}});
        assert_eq!(table.people[1].refusal(probe).await, "NOT_SEATED");
        table.step().await;
    }
    let view = table.people[1].view();
    assert_eq!(view.players[1].hand.unwrap().len(), 7);
    assert!(
        view.deals
            .iter()
            .all(|deal| deal.own.is_empty() == (deal.hand == 0))
    );
    assert!(table.room()["seats"][1]["bot"].is_null());
}

#[tokio::test]
async fn a_release_code_lasts_a_day_and_no_guesser_locks_it_or_the_recovery_key_out() {
    let mut table = TestTable::lobby(3).await;
    table.drop_connection(1).await;
    table.drop_connection(2).await;
    let stale = table.people[0].release_code(2).await;
    table.wait(GRACE).await;
    let fresh = table.people[0].release_code(3).await;
    table.disconnect_all().await;
    table.server.world.advance(24 * 60 * GRACE - GRACE);
    assert_eq!(table.refusal_of(&stale).await, "BAD_TRANSFER");

    while table.refusal_of("AAAAAAAA").await != "TOO_MANY_GUESSES" {}
    assert_eq!(table.redeem(&fresh).await.latest["you"]["id"], 3);
    let owner = table.redeem(&table.people[0].recovery_key).await;
    assert_eq!(owner.latest["you"]["id"], 1);
}

#[tokio::test]
async fn the_recovery_key_brings_the_owner_back_to_their_first_hand_and_shuts_out_the_old_phone() {
    let mut table = TestTable::playing(1).await;
    let view = table.view();
    let key = table.people[0].recovery_key.clone();
    assert!(!table.server.is_on_disk(&key));
    table.server.restart().await;
    let typed = format!("{} {}", &key[..10], key[10..].to_lowercase());
    let mut owner = table.redeem(&typed).await;
    assert_eq!((owner.view(), &owner.room()["ownerId"]), (view, &json!(1)));
    let old = table.people[0].connect(&table.server.caller).await;
    assert_eq!(old.unwrap_err(), "BAD_TOKEN");

    let new_key = owner.new_recovery_key().await;
    assert_eq!(table.refusal_of(&key).await, "BAD_TRANSFER");
    assert_eq!(table.redeem(&new_key).await.room()["ownerId"], 1);
}

#[tokio::test]
async fn the_recovery_key_starts_again_a_shuffle_that_only_the_lost_phone_could_finish() {
    let mut table = TestTable::lobby(1).await;
    table.start().await;
    let commitment = table.room()["commitment"].clone();
    let seal = dominoes_engine::Seal::of("lost");
    table
        .send_ok(0, json!({"seal": {"commitment": commitment, "seal": seal}}))
        .await;
    table.disconnect_all().await;
    table.people[0] = table.redeem(&table.people[0].recovery_key).await;
    assert_ne!(table.room()["commitment"], commitment);
    assert_eq!(table.room()["withheld"], json!(["p1"]));
    table.contribute().await;
    assert_eq!(table.room()["phase"], "playing");
}

#[tokio::test]
async fn releasing_the_owner_gives_back_their_place_but_never_the_table() {
    for has_the_old_phone in [true, false] {
        let mut table = TestTable::lobby(2).await;
        table.people.swap(0, 1);
        table.drop_connection(1).await;
        table.wait(GRACE).await;
        let code = table.people[0].release_code(1).await;
        let mut taker = table.redeem(&code).await;
        assert_eq!(taker.latest["you"]["id"], 1);
        assert_eq!(taker.room()["ownerId"], json!(null));
        for message in [
            json!({"delete": {}}),
            json!({"newRecoveryKey": {}}),
            json!({"handOver": {"person": 2}}),
            json!({"remove": {"person": 2}}),
        ] {
            assert_eq!(taker.refusal(&message).await, "NOT_HOST");
            assert_eq!(table.people[0].refusal(&message).await, "NOT_HOST");
        }
        taker.leave().await;
        assert_eq!(table.get("").await["ownerId"], json!(null));

        match has_the_old_phone {
            true => table.reconnect(1).await,
            false => table.people[1] = table.redeem(&table.people[1].recovery_key).await,
        }
        assert_eq!(table.people[1].latest["you"]["id"], 1);
        assert_eq!(table.people[1].room()["ownerId"], 1);
    }
}

#[tokio::test]
async fn a_transfer_takes_the_ownership_along() {
    let mut table = TestTable::lobby(1).await;
    let code = table.people[0].transfer_code().await;
    let mut old = table.transfer(0, &code).await;
    assert_eq!(table.room()["ownerId"], 1);
    let refusal = old.connect(&table.server.caller).await;
    assert_eq!(refusal.unwrap_err(), "BAD_TOKEN");
}
