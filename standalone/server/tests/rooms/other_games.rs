//! A room holds any game that keeps the contract. These tests play liar's dice on the real server.

use std::sync::atomic::Ordering;

use dominoes_engine::Commitment;
use dominoes_leak_scan::compare;
use dominoes_module::{FairGame, NewGame};
use liars_dice::{LiarsDice, Reveal, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{BEAT, Client, GRACE, Host, Party, TestWorld, Wiring};

/// Two people, a bot and a spectator, with the dice rolled.
async fn dice_table(world: TestWorld) -> Party {
    let host = Host::in_world(world, &[]).await;
    let mut party = Party::gather(host, json!({"game": "liars-dice", "seats": 3}), 2).await;
    party.add(true).await;
    let bot = json!({"setSeat": {"seat": "p3", "level": "normal"}});
    party.tell(0, bot).await;
    party.dealt().await
}

fn bid_count(update: &Value) -> usize {
    update["view"]["bids"].as_array().unwrap().len()
}

/// Has one move made. People raise the bid by as little as they can, so the bot is the one to call.
async fn step(party: &mut Party) {
    let version = bid_count(&party.people[0].latest);
    let mut people = party.people.iter();
    let on_turn = people.position(|person| {
        person.socket.is_some() && person.latest["view"]["legal"].get(0).is_some()
    });
    if let Some(person) = on_turn {
        let action = &party.people[person].latest["view"]["legal"][0];
        let act = json!({"act": {"version": version, "action": action}});
        return party.tell(person, act).await;
    }
    party.host.world.advance(BEAT);
    let has_moved = |update: &Value| bid_count(update) > version || update["reveal"].is_object();
    party.people[0].until(has_moved).await;
    party.sync().await;
}

/// Plays to the end, and checks the proof against the commitment and the dice that were shown.
async fn finish(party: &mut Party) {
    let commitment = Commitment::deserialize(&party.room()["commitment"]).unwrap();
    let own_dice = party.people[0].latest["view"]["dice"][0].clone();
    while party.room()["phase"] == "playing" {
        assert_eq!(
            party.people[2].latest["view"]["dice"],
            json!([null, null, null])
        );
        step(party).await;
    }
    let number = &party.room()["matchNumber"];
    let kept = party.get(&format!("/matches/{number}")).await;
    assert_eq!(kept, party.people[2].latest["reveal"]);
    let (reveal, rules) = (Reveal::deserialize(kept).unwrap(), Rules { seats: 3 });
    assert_eq!(
        commitment,
        LiarsDice.commitment(&rules, reveal.secret).into()
    );
    assert_eq!(reveal.contributions, ["from0", "from1", ""]);

    let mut again = NewGame::new("", ["A", "B", "C"], reveal.secret);
    again.contributions = reveal.contributions;
    let rolled = LiarsDice.create_game_with(&rules, &again).unwrap();
    assert_eq!(json!(LiarsDice.stop(rolled).dice[0]), own_dice);
    let result = party.room()["history"].as_array().unwrap().last().unwrap();
    let winner = format!("p{}", reveal.winner.unwrap() + 1);
    assert_eq!(result["winnerIds"], json!([winner]));
}

/// Two whole matches, with a reconnection and a restart of every server in the first.
async fn play_two_matches(wiring: &Wiring) {
    let mut party = dice_table(TestWorld::seeded(1).wired(wiring)).await;
    assert_eq!(party.room()["game"], "liars-dice");
    assert_eq!(party.room()["rules"], json!({"seats": 3}));
    for _ in 0..3 {
        step(&mut party).await;
    }
    let before = party.people[1].latest["view"].clone();
    party.cut(1).await;
    party.reconnect(1).await;
    assert_eq!(party.people[1].latest["view"], before);

    party.go_home().await;
    if let Some(holder) = &mut party.holder {
        holder.restart().await;
        holder
            .caller
            .get(&format!("/api/rooms/{}", party.people[0].code))
            .await;
    }
    party.host.restart().await;
    for person in 0..3 {
        party.reconnect(person).await;
    }
    assert_eq!(party.people[1].latest["view"], before);
    finish(&mut party).await;
    party.rematch().await;
    finish(&mut party).await;

    assert_eq!(party.get("/standings").await["people"][0]["matches"], 2);
    let heard = &party.people[0].heard;
    let has_changes = heard
        .iter()
        .any(|message| message.starts_with(r#"{"changes""#));
    assert_eq!(has_changes, wiring.changes);
    if let Some(holder) = &party.holder {
        assert_eq!(holder.metric("rooms").await, 1);
        assert_eq!(party.host.metric("rooms").await, 0);
    }
}

#[tokio::test]
async fn liars_dice_plays_whole_matches_as_snapshots_and_as_changes() {
    for changes in [false, true] {
        let wiring = Wiring {
            changes,
            ..Wiring::default()
        };
        play_two_matches(&wiring).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn liars_dice_plays_whole_matches_across_two_servers() {
    let wiring = Wiring {
        changes: true,
        is_relayed: true,
        ..Wiring::on_postgres()
    };
    play_two_matches(&wiring).await;
}

#[tokio::test]
async fn a_bot_stands_in_at_liars_dice_and_a_match_can_be_conceded() {
    let mut party = dice_table(TestWorld::seeded(1)).await;
    party.cut(1).await;
    party.wait(GRACE).await;
    step(&mut party).await;
    step(&mut party).await;
    assert_eq!(party.room()["stints"][1]["name"], "Bot 2");
    party.reconnect(1).await;
    party.concede(&[0, 1]).await;
    assert_eq!(party.room()["history"][0]["winnerIds"], json!(["p3"]));
    assert_eq!(party.people[0].latest["reveal"]["winner"], Value::Null);
}

/// Another secret rolls other dice. A spectator must be sent the same bytes, but for the commitment.
#[tokio::test]
async fn a_spectator_cannot_tell_two_rolls_apart() {
    for changes in [false, true] {
        let wiring = Wiring {
            changes,
            ..Wiring::default()
        };
        let mut heard = Vec::new();
        for seed in [1, 2] {
            let mut party = dice_table(TestWorld::seeded(seed).wired(&wiring)).await;
            step(&mut party).await;
            step(&mut party).await;
            let commitment = party.room()["commitment"].as_str().unwrap();
            let all = |person: &Client| {
                let messages = format!("[{}]", person.heard.join(","));
                messages.replace(commitment, "").replace(&person.code, "")
            };
            heard.push([all(&party.people[0]), all(&party.people[2])]);
        }
        assert!(compare(&heard[0][0], &heard[1][0]).is_some());
        assert_eq!(compare(&heard[0][1], &heard[1][1]), None);
    }
}

#[tokio::test]
async fn each_game_judges_its_own_tables_bots_and_moves() {
    let mut party = dice_table(TestWorld::seeded(1)).await;
    let tables = [
        (
            json!({"game": "chess"}),
            "BAD_REQUEST",
            "dominoes, liars-dice",
        ),
        (json!({}), "BAD_REQUEST", "`style`"),
        (json!({"style": "cubn"}), "BAD_REQUEST", "cubn"),
        (
            json!({"game": "liars-dice", "style": "cuban"}),
            "BAD_REQUEST",
            "style",
        ),
        (
            json!({"game": "liars-dice", "seats": 9}),
            "INVALID_PLAYER_COUNT",
            "9",
        ),
    ];
    for (mut table, code, named) in tables {
        table["name"] = "A".into();
        let reply = party.host.caller.post("/api/rooms", table).await;
        assert_eq!(reply.refusal(), (400, code));
        assert!(reply.body.to_string().contains(named), "{}", reply.body);
    }
    let messages = [
        (
            json!({"setSeat": {"seat": "p3", "level": "hard"}}),
            "BAD_REQUEST",
        ),
        (
            json!({"act": {"version": 0, "action": {"type": "pass"}}}),
            "BAD_REQUEST",
        ),
        (
            json!({"act": {"version": 0, "action": "call"}}),
            "ILLEGAL_MOVE",
        ),
        (
            json!({"act": {"version": 1, "action": "call"}}),
            "STALE_VERSION",
        ),
    ];
    for (message, code) in messages {
        assert_eq!(party.people[0].refusal(&message).await, code, "{message}");
    }
}

#[tokio::test]
async fn a_server_without_the_game_leaves_its_room_for_one_that_has_it() {
    let mut party = dice_table(TestWorld::seeded(1)).await;
    step(&mut party).await;
    party.go_home().await;
    for lacks_dice in [true, false] {
        party
            .host
            .world
            .lacks_dice
            .store(lacks_dice, Ordering::SeqCst);
        party.host.restart().await;
        let connected = party.people[0].connect(&party.host.caller).await;
        assert_eq!(
            connected.err().as_deref(),
            lacks_dice.then_some("STORAGE_FAILED")
        );
    }
    assert_eq!(bid_count(&party.people[0].latest), 1);
}
