//! The server commits, the players contribute, and all can check it afterwards.

use std::sync::atomic::Ordering;

use dominoes_engine::{Commitment, Seal};
use dominoes_module::Reveal;
use dominoes_server::rooms::testing::Purpose;
use serde::Deserialize;
use serde_json::json;

use crate::support::{Client, GRACE, TestTable};

#[tokio::test]
async fn each_match_has_a_fresh_secret_that_gives_the_commitment_seen_before_contributing() {
    let mut table = TestTable::lobby(2).await;
    table.start().await;
    for number in 1..=2 {
        let promised = Commitment::deserialize(&table.room()["commitment"]).unwrap();
        assert!(table.people[0].latest["view"].is_null());
        table.contribute().await;
        let dealt = table.view().players[0].hand.unwrap();
        let path = table.path(&format!("/matches/{number}"));
        let early = table.server.caller.get(&path).await;
        assert_eq!(early.refusal(), (409, "WRONG_PHASE"));
        table.finish().await;

        let Reveal { proof, record, .. } =
            Reveal::deserialize(&table.people[0].latest["reveal"]).unwrap();
        let drawn = table.server.world.bytes(Purpose::Secret, number - 1);
        assert_eq!(proof.secret.reveal(), drawn);
        assert_eq!(Commitment::new(proof.secret, &table.view().rules), promised);
        assert_eq!(proof.contributions, ["from0", "from1", "", ""]);
        assert_eq!(record.hands[0].deal.hands()[0], dealt);
        record.verify().unwrap();
        table.play_again().await;
    }
}

#[tokio::test]
async fn one_players_randomness_changes_the_deal_under_the_same_commitment() {
    let mut views = Vec::new();
    for randomness in ["heads", "tails"] {
        let mut table = TestTable::lobby(2).await;
        table.start().await;
        for step in [Client::seal, Client::contribution] {
            table.send_ok(0, step(&table.people[0], "same")).await;
            table.send_ok(1, step(&table.people[1], randomness)).await;
        }
        views.push(table.view());
    }
    assert_eq!(views[0].commitment, views[1].commitment);
    assert_ne!(views[0].players[0].hand, views[1].players[0].hand);
}

#[tokio::test]
async fn once_committed_nothing_that_decides_the_deal_can_be_changed() {
    let mut table = TestTable::lobby(2).await;
    let spectator = table.add(true).await;
    table.start().await;
    let longest = "a".repeat(128);
    table.send_ok(0, table.people[0].seal("first")).await;
    table.send_ok(1, table.people[1].seal(&longest)).await;
    table
        .send_ok(0, table.people[0].contribution("first"))
        .await;
    let contribution = |randomness: &str| table.people[0].contribution(randomness);
    let mut stale = contribution("first");
    stale["contribute"]["commitment"] = "0".repeat(64).into();
    let refusals = [
        (0, contribution("second"), "WRONG_PHASE"),
        (1, stale, "WRONG_PHASE"),
        (1, contribution(""), "BAD_REQUEST"),
        (1, contribution("two words"), "BAD_REQUEST"),
        (1, contribution(&"a".repeat(129)), "BAD_REQUEST"),
        (spectator, contribution("mine"), "NOT_SEATED"),
        (0, json!({"setRules": {"style": "cuban"}}), "WRONG_PHASE"),
        (0, json!({"swap": {"a": "p1", "b": "p2"}}), "WRONG_PHASE"),
        (0, json!({"start": {}}), "WRONG_PHASE"),
    ];
    for (person, message, code) in refusals {
        let refusal = table.people[person].refusal(&message).await;
        assert_eq!(refusal, code, "{message}");
    }

    let promised = table.room()["commitment"].clone();
    table
        .people
        .iter_mut()
        .for_each(|person| person.socket = None);
    table.server.restart().await;
    table.reconnect(1).await;
    table.reconnect(0).await;
    assert_eq!(table.people[0].duty(), None);
    table
        .send_ok(1, table.people[1].contribution(&longest))
        .await;
    assert_eq!(table.people[0].latest["view"]["commitment"], promised);
}

#[tokio::test]
async fn the_deal_counts_down_a_minute_for_a_silent_seat_whether_or_not_it_is_connected() {
    for is_connected in [true, false] {
        let mut table = TestTable::lobby(2).await;
        table.start().await;
        if !is_connected {
            table.drop_connection(1).await;
        }
        let sealed = table.people[0].seal("mine");
        table.people[0].send_ok(sealed).await;
        let countdown = json!({"seat": "p2", "seconds": 60});
        assert_eq!(table.people[0].latest["countdown"], countdown);
        table.wait(GRACE - 1).await;
        assert!(table.room()["seals"].is_null());
        table.wait(1).await;
        assert_eq!(
            table.room()["seals"],
            json!([Seal::of("mine"), null, null, null])
        );
        table.send_ok(0, table.people[0].contribution("mine")).await;
        assert_eq!(table.room()["phase"], "playing");
    }
}

#[tokio::test]
async fn a_player_can_end_the_shuffles_wait_only_for_somebody_who_has_dropped() {
    let mut table = TestTable::lobby(2).await;
    table.start().await;
    table.send_ok(0, table.people[0].seal("mine")).await;
    let stand_in = json!({"standIn": {"seat": "p2"}});
    table.send_ok(0, stand_in.clone()).await;
    assert!(table.room()["seals"].is_null());
    table.drop_connection(1).await;
    table.send_ok(0, stand_in).await;
    table.send_ok(0, table.people[0].contribution("mine")).await;
    assert_eq!(table.room()["phase"], "playing");
}

#[tokio::test]
async fn a_connected_seat_that_never_opens_its_seal_costs_one_fresh_secret_and_is_asked_next_match()
{
    let mut table = sealed().await;
    let first = table.room()["commitment"].clone();
    table
        .send_ok(0, table.people[0].contribution("heads"))
        .await;
    table.wait(GRACE).await;
    assert_ne!(table.room()["commitment"], first);
    assert_eq!(table.people[1].duty(), None);
    table.contribute().await;
    assert_eq!(table.room()["phase"], "playing");
    assert_eq!(table.room()["withheld"], json!(["p2"]));

    table.concede(&[1]).await;
    table.play_again().await;
    assert_eq!(table.people[1].duty(), Some("contribute"));
}

/// Starts a table of two people and two bots, and has both people seal.
async fn sealed() -> TestTable {
    let mut table = TestTable::lobby(2).await;
    table.start().await;
    table.send_ok(0, table.people[0].seal("heads")).await;
    assert_eq!(table.people[0].duty(), None);
    assert!(table.room()["seals"].is_null());
    table.send_ok(1, table.people[0].seal("tails")).await;
    table
}

#[tokio::test]
async fn every_slot_is_fixed_and_shown_before_anybody_has_to_open_theirs() {
    let mut table = sealed().await;
    let seals = json!([Seal::of("heads"), Seal::of("tails"), null, null]);
    assert_eq!(table.room()["seals"], seals);
    table
        .send_ok(0, table.people[0].contribution("heads"))
        .await;

    table
        .people
        .iter_mut()
        .for_each(|person| person.socket = None);
    table.server.restart().await;
    table.reconnect(1).await;
    table.reconnect(0).await;
    assert_eq!(table.room()["seals"], seals);
    for refitted in [
        table.people[0].seal("edge"),
        table.people[1].contribution("edge"),
    ] {
        assert_eq!(table.people[1].refusal(&refitted).await, "WRONG_PHASE");
    }
    assert_eq!(table.people[1].duty(), Some("contribute"));
    table
        .send_ok(1, table.people[1].contribution("tails"))
        .await;
    table.finish().await;
    let proof = &table.people[0].latest["reveal"]["proof"];
    assert_eq!(proof["contributions"], json!(["heads", "tails", "", ""]));
    assert_eq!(table.room()["withheld"], json!([]));
}

#[tokio::test]
async fn a_contribution_is_refused_until_the_seals_are_shown_even_if_it_was_sealed() {
    let mut table = TestTable::lobby(2).await;
    table.start().await;
    table.send_ok(0, table.people[0].seal("heads")).await;
    for person in &mut table.people {
        person.send(person.contribution("heads")).await;
        let refusal = &person.next().await.unwrap()["error"];
        assert_eq!(refusal["code"], "WRONG_PHASE");
        assert!(refusal["message"].to_string().contains("send `seal` first"));
    }
    assert_eq!(table.people[1].duty(), Some("contribute"));
}

#[tokio::test]
async fn a_match_that_the_game_will_not_deal_leaves_a_lobby_that_can_try_again() {
    let mut table = TestTable::lobby(2).await;
    table
        .server
        .world
        .refuses_deals
        .store(true, Ordering::SeqCst);
    table = table.dealt().await;
    assert_eq!(table.room()["phase"], "lobby");
    table
        .server
        .world
        .refuses_deals
        .store(false, Ordering::SeqCst);
    assert_eq!(table.dealt().await.room()["phase"], "playing");
}

#[tokio::test]
async fn a_withheld_contribution_costs_a_fresh_secret_and_everybody_is_told() {
    for by_standing in [true, false] {
        let mut table = sealed().await;
        let first = table.room()["commitment"].clone();
        table
            .send_ok(0, table.people[0].contribution("heads"))
            .await;
        if by_standing {
            table.send_ok(1, json!({"stand": {}})).await;
        } else {
            table.drop_connection(1).await;
            table.wait(GRACE).await;
        }
        assert_ne!(table.room()["commitment"], first);
        assert_eq!(table.room()["phase"], "dealing");
        assert!(table.room()["seals"].is_null());
        table.contribute().await;
        assert_eq!(table.room()["phase"], "playing");
        assert_eq!(table.room()["withheld"], json!(["p2"]));
        assert_eq!(table.room()["matchNumber"], 1);
    }
}

#[tokio::test]
async fn a_slot_that_was_shown_as_empty_stays_empty() {
    let mut table = TestTable::lobby(3).await;
    table.start().await;
    table.send_ok(2, table.people[0].seal("edge")).await;
    table.drop_connection(2).await;
    table.send_ok(0, json!({"standIn": {"seat": "p3"}})).await;
    table.send_ok(0, table.people[0].seal("heads")).await;
    table.send_ok(1, table.people[0].seal("tails")).await;
    table.reconnect(2).await;
    assert!(table.room()["seals"][2].is_null());
    assert_eq!(table.people[2].duty(), None);
    let late = table.people[2].contribution("edge");
    assert_eq!(table.people[2].refusal(&late).await, "WRONG_PHASE");
    assert_eq!(table.room()["withheld"], json!([]));
}
