//! The server commits, the players contribute, and all can check it afterwards.

use std::sync::atomic::Ordering;

use dominoes_engine::{Commitment, Seal};
use dominoes_module::Reveal;
use dominoes_server::rooms::testing::Purpose;
use serde::Deserialize;
use serde_json::json;

use crate::support::{Client, GRACE, Party};

#[tokio::test]
async fn each_match_has_a_fresh_secret_that_gives_the_commitment_seen_before_contributing() {
    let mut party = Party::lobby(2).await;
    party.start().await;
    for number in 1..=2 {
        let promised = Commitment::deserialize(&party.room()["commitment"]).unwrap();
        assert!(party.people[0].latest["view"].is_null());
        party.contribute().await;
        let dealt = party.view().players[0].hand.unwrap();
        let path = party.path(&format!("/matches/{number}"));
        let early = party.host.caller.get(&path).await;
        assert_eq!(early.refusal(), (409, "WRONG_PHASE"));
        party.finish().await;

        let Reveal { proof, record, .. } =
            Reveal::deserialize(&party.people[0].latest["reveal"]).unwrap();
        let drawn = party.host.world.bytes(Purpose::Secret, number - 1);
        assert_eq!(proof.secret.reveal(), drawn);
        assert_eq!(Commitment::new(proof.secret, &party.view().rules), promised);
        assert_eq!(proof.contributions, ["from0", "from1", "", ""]);
        assert_eq!(record.hands[0].deal.hands()[0], dealt);
        record.verify().unwrap();
        party.play_again().await;
    }
}

#[tokio::test]
async fn one_players_randomness_changes_the_deal_under_the_same_commitment() {
    let mut views = Vec::new();
    for randomness in ["heads", "tails"] {
        let mut party = Party::lobby(2).await;
        party.start().await;
        for step in [Client::seal, Client::contribution] {
            party.tell(0, step(&party.people[0], "same")).await;
            party.tell(1, step(&party.people[1], randomness)).await;
        }
        views.push(party.view());
    }
    assert_eq!(views[0].commitment, views[1].commitment);
    assert_ne!(views[0].players[0].hand, views[1].players[0].hand);
}

#[tokio::test]
async fn once_committed_nothing_that_decides_the_deal_can_be_changed() {
    let mut party = Party::lobby(2).await;
    let spectator = party.add(true).await;
    party.start().await;
    let longest = "a".repeat(128);
    party.tell(0, party.people[0].seal("first")).await;
    party.tell(1, party.people[1].seal(&longest)).await;
    party.tell(0, party.people[0].contribution("first")).await;
    let contribution = |randomness: &str| party.people[0].contribution(randomness);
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
        let refusal = party.people[person].refusal(&message).await;
        assert_eq!(refusal, code, "{message}");
    }

    let promised = party.room()["commitment"].clone();
    party.people.iter_mut().for_each(|it| it.socket = None);
    party.host.restart().await;
    party.reconnect(1).await;
    party.reconnect(0).await;
    assert_eq!(party.people[0].duty(), None);
    party.tell(1, party.people[1].contribution(&longest)).await;
    assert_eq!(party.people[0].latest["view"]["commitment"], promised);
}

#[tokio::test]
async fn the_deal_counts_down_a_minute_for_a_silent_seat_whether_or_not_it_is_connected() {
    for is_connected in [true, false] {
        let mut party = Party::lobby(2).await;
        party.start().await;
        if !is_connected {
            party.cut(1).await;
        }
        let sealed = party.people[0].seal("mine");
        party.people[0].tell(sealed).await;
        let countdown = json!({"seat": "p2", "seconds": 60});
        assert_eq!(party.people[0].latest["countdown"], countdown);
        party.wait(GRACE - 1).await;
        assert!(party.room()["seals"].is_null());
        party.wait(1).await;
        assert_eq!(
            party.room()["seals"],
            json!([Seal::of("mine"), null, null, null])
        );
        party.tell(0, party.people[0].contribution("mine")).await;
        assert_eq!(party.room()["phase"], "playing");
    }
}

#[tokio::test]
async fn a_player_can_end_the_shuffles_wait_only_for_somebody_who_has_dropped() {
    let mut party = Party::lobby(2).await;
    party.start().await;
    party.tell(0, party.people[0].seal("mine")).await;
    let stand_in = json!({"standIn": {"seat": "p2"}});
    party.tell(0, stand_in.clone()).await;
    assert!(party.room()["seals"].is_null());
    party.cut(1).await;
    party.tell(0, stand_in).await;
    party.tell(0, party.people[0].contribution("mine")).await;
    assert_eq!(party.room()["phase"], "playing");
}

#[tokio::test]
async fn a_connected_seat_that_never_opens_its_seal_costs_one_fresh_secret_and_is_asked_next_match()
{
    let mut party = sealed().await;
    let first = party.room()["commitment"].clone();
    party.tell(0, party.people[0].contribution("heads")).await;
    party.wait(GRACE).await;
    assert_ne!(party.room()["commitment"], first);
    assert_eq!(party.people[1].duty(), None);
    party.contribute().await;
    assert_eq!(party.room()["phase"], "playing");
    assert_eq!(party.room()["withheld"], json!(["p2"]));

    party.concede(&[1]).await;
    party.play_again().await;
    assert_eq!(party.people[1].duty(), Some("contribute"));
}

/// Two people and two bots, once both people have sealed.
async fn sealed() -> Party {
    let mut party = Party::lobby(2).await;
    party.start().await;
    party.tell(0, party.people[0].seal("heads")).await;
    assert_eq!(party.people[0].duty(), None);
    assert!(party.room()["seals"].is_null());
    party.tell(1, party.people[0].seal("tails")).await;
    party
}

#[tokio::test]
async fn every_slot_is_fixed_and_shown_before_anybody_has_to_open_theirs() {
    let mut party = sealed().await;
    let seals = json!([Seal::of("heads"), Seal::of("tails"), null, null]);
    assert_eq!(party.room()["seals"], seals);
    party.tell(0, party.people[0].contribution("heads")).await;

    party.people.iter_mut().for_each(|it| it.socket = None);
    party.host.restart().await;
    party.reconnect(1).await;
    party.reconnect(0).await;
    assert_eq!(party.room()["seals"], seals);
    for refitted in [
        party.people[0].seal("edge"),
        party.people[1].contribution("edge"),
    ] {
        assert_eq!(party.people[1].refusal(&refitted).await, "WRONG_PHASE");
    }
    assert_eq!(party.people[1].duty(), Some("contribute"));
    party.tell(1, party.people[1].contribution("tails")).await;
    party.finish().await;
    let proof = &party.people[0].latest["reveal"]["proof"];
    assert_eq!(proof["contributions"], json!(["heads", "tails", "", ""]));
    assert_eq!(party.room()["withheld"], json!([]));
}

#[tokio::test]
async fn a_contribution_is_refused_until_the_seals_are_shown_even_if_it_was_sealed() {
    let mut party = Party::lobby(2).await;
    party.start().await;
    party.tell(0, party.people[0].seal("heads")).await;
    for person in &mut party.people {
        person.send(person.contribution("heads")).await;
        let refusal = &person.next().await.unwrap()["error"];
        assert_eq!(refusal["code"], "WRONG_PHASE");
        assert!(refusal["message"].to_string().contains("send `seal` first"));
    }
    assert_eq!(party.people[1].duty(), Some("contribute"));
}

#[tokio::test]
async fn a_match_that_the_game_will_not_deal_leaves_a_lobby_that_can_try_again() {
    let mut party = Party::lobby(2).await;
    party.host.world.refuses_deals.store(true, Ordering::SeqCst);
    party = party.dealt().await;
    assert_eq!(party.room()["phase"], "lobby");
    party
        .host
        .world
        .refuses_deals
        .store(false, Ordering::SeqCst);
    assert_eq!(party.dealt().await.room()["phase"], "playing");
}

#[tokio::test]
async fn a_withheld_contribution_costs_a_fresh_secret_and_everybody_is_told() {
    for by_standing in [true, false] {
        let mut party = sealed().await;
        let first = party.room()["commitment"].clone();
        party.tell(0, party.people[0].contribution("heads")).await;
        if by_standing {
            party.tell(1, json!({"stand": {}})).await;
        } else {
            party.cut(1).await;
            party.wait(GRACE).await;
        }
        assert_ne!(party.room()["commitment"], first);
        assert_eq!(party.room()["phase"], "dealing");
        assert!(party.room()["seals"].is_null());
        party.contribute().await;
        assert_eq!(party.room()["phase"], "playing");
        assert_eq!(party.room()["withheld"], json!(["p2"]));
        assert_eq!(party.room()["matchNumber"], 1);
    }
}

#[tokio::test]
async fn a_slot_that_was_shown_as_empty_stays_empty() {
    let mut party = Party::lobby(3).await;
    party.start().await;
    party.tell(2, party.people[0].seal("edge")).await;
    party.cut(2).await;
    party.tell(0, json!({"standIn": {"seat": "p3"}})).await;
    party.tell(0, party.people[0].seal("heads")).await;
    party.tell(1, party.people[0].seal("tails")).await;
    party.reconnect(2).await;
    assert!(party.room()["seals"][2].is_null());
    assert_eq!(party.people[2].duty(), None);
    let late = party.people[2].contribution("edge");
    assert_eq!(party.people[2].refusal(&late).await, "WRONG_PHASE");
    assert_eq!(party.room()["withheld"], json!([]));
}
