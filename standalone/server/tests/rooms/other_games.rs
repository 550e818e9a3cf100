//! A room holds any game that keeps the contract. These tests play liar's dice on the real server.

use std::sync::atomic::Ordering;

use dominoes_engine::Commitment;
use dominoes_leak_scan::compare;
use dominoes_module::{FairGame, NewGame};
use liars_dice::{LiarsDice, Reveal, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{BEAT, Client, Deployment, GRACE, TestServer, TestTable, TestWorld};

/// Opens a table of two people, a bot and a spectator, and rolls the dice.
async fn dice_table(world: TestWorld) -> TestTable {
    let server = TestServer::start_in(world, &[]).await;
    let mut table = TestTable::open(server, json!({"game": "liars-dice", "seats": 3}), 2).await;
    table.add(true).await;
    let bot = json!({"setSeat": {"seat": "p3", "level": "normal"}});
    table.send_ok(0, bot).await;
    table.dealt().await
}

fn bid_count(update: &Value) -> usize {
    update["view"]["bids"].as_array().unwrap().len()
}

/// Has one move made. People raise the bid by as little as they can, so the bot is the one to call.
async fn step(table: &mut TestTable) {
    let bids = bid_count(&table.people[0].latest);
    let mut people = table.people.iter();
    let on_turn = people.position(|person| {
        person.socket.is_some() && person.latest["view"]["legal"].get(0).is_some()
    });
    if let Some(person) = on_turn {
        let view = &table.people[person].latest["view"];
        let act = json!({"act": {"version": view["version"], "action": view["legal"][0]}});
        return table.send_ok(person, act).await;
    }
    table.server.world.advance(BEAT);
    let has_moved = |update: &Value| bid_count(update) > bids || update["reveal"].is_object();
    table.people[0].read_until(has_moved).await;
    table.sync().await;
}

/// Plays to the end, and checks the proof against the commitment and the dice that were shown.
async fn finish(table: &mut TestTable) {
    let commitment = Commitment::deserialize(&table.room()["commitment"]).unwrap();
    let own_dice = table.people[0].latest["view"]["dice"][0].clone();
    while table.room()["phase"] == "playing" {
        assert_eq!(
            table.people[2].latest["view"]["dice"],
            json!([null, null, null])
        );
        step(table).await;
    }
    let number = &table.room()["matchNumber"];
    let kept = table.get(&format!("/matches/{number}")).await;
    assert_eq!(kept, table.people[2].latest["reveal"]);
    let reveal = Reveal::deserialize(kept).unwrap();
    let rules = Rules { seats: 3 };
    assert_eq!(
        commitment,
        LiarsDice.commitment(&rules, reveal.secret).into()
    );
    assert_eq!(reveal.contributions, ["from0", "from1", ""]);

    let mut again = NewGame::new("", ["A", "B", "C"], reveal.secret);
    again.contributions = reveal.contributions;
    let rolled = LiarsDice.create_game_with(&rules, &again).unwrap();
    assert_eq!(json!(LiarsDice.stop(rolled).dice[0]), own_dice);
    let result = table.room()["history"].as_array().unwrap().last().unwrap();
    let winner = format!("p{}", reveal.winner.unwrap() + 1);
    assert_eq!(result["winnerIds"], json!([winner]));
}

/// Plays two whole matches. In the first, a person reconnects and every server restarts.
async fn play_two_matches(deployment: &Deployment) {
    let mut table = dice_table(TestWorld::seeded(1).with_deployment(deployment)).await;
    assert_eq!(table.room()["game"], "liars-dice");
    assert_eq!(table.room()["rules"], json!({"seats": 3}));
    for _ in 0..3 {
        step(&mut table).await;
    }
    let before = table.people[1].latest["view"].clone();
    table.drop_connection(1).await;
    table.reconnect(1).await;
    assert_eq!(table.people[1].latest["view"], before);

    table.disconnect_all().await;
    if let Some(holder) = &mut table.holder {
        holder.restart().await;
        holder
            .caller
            .get(&format!("/api/rooms/{}", table.people[0].code))
            .await;
    }
    table.server.restart().await;
    for person in 0..3 {
        table.reconnect(person).await;
    }
    assert_eq!(table.people[1].latest["view"], before);
    finish(&mut table).await;
    table.rematch().await;
    finish(&mut table).await;

    assert_eq!(table.get("/standings").await["people"][0]["matches"], 2);
    let received = &table.people[0].received;
    let has_changes = received
        .iter()
        .any(|message| message.starts_with(r#"{"changes""#));
    assert_eq!(has_changes, deployment.changes);
    if let Some(holder) = &table.holder {
        assert_eq!(holder.metric("rooms").await, 1);
        assert_eq!(table.server.metric("rooms").await, 0);
    }
}

#[tokio::test]
async fn liars_dice_plays_whole_matches_as_snapshots_and_as_changes() {
    for changes in [false, true] {
        let deployment = Deployment {
            changes,
            ..Deployment::default()
        };
        play_two_matches(&deployment).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn liars_dice_plays_whole_matches_across_two_servers() {
    let deployment = Deployment {
        changes: true,
        is_relayed: true,
        ..Deployment::on_postgres()
    };
    play_two_matches(&deployment).await;
}

#[tokio::test]
async fn a_bot_stands_in_at_liars_dice_and_a_match_can_be_conceded() {
    let mut table = dice_table(TestWorld::seeded(1)).await;
    table.drop_connection(1).await;
    table.wait(GRACE).await;
    step(&mut table).await;
    step(&mut table).await;
    assert_eq!(table.room()["stints"][1]["name"], "Bot 2");
    table.reconnect(1).await;
    table.concede(&[0, 1]).await;
    assert_eq!(table.room()["history"][0]["winnerIds"], json!(["p3"]));
    assert_eq!(table.people[0].latest["reveal"]["winner"], Value::Null);
}

/// Another secret rolls other dice. A spectator must be sent the same bytes, but for the commitment.
#[tokio::test]
async fn a_spectator_cannot_tell_two_rolls_apart() {
    for changes in [false, true] {
        let deployment = Deployment {
            changes,
            ..Deployment::default()
        };
        let mut received = Vec::new();
        for seed in [1, 2] {
            let mut table = dice_table(TestWorld::seeded(seed).with_deployment(&deployment)).await;
            step(&mut table).await;
            step(&mut table).await;
            let commitment = table.room()["commitment"].as_str().unwrap();
            let all = |person: &Client| {
                let messages = format!("[{}]", person.received.join(","));
                messages.replace(commitment, "").replace(&person.code, "")
            };
            received.push([all(&table.people[0]), all(&table.people[2])]);
        }
        assert!(compare(&received[0][0], &received[1][0]).is_some());
        assert_eq!(compare(&received[0][1], &received[1][1]), None);
    }
}

#[tokio::test]
async fn each_game_judges_its_own_tables_bots_and_moves() {
    let mut table = dice_table(TestWorld::seeded(1)).await;
    let tables = [
        (
            json!({"game": "chess"}),
            "BAD_REQUEST",
            "dominoes, trains, liars-dice",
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
    for (mut new_room, code, named) in tables {
        new_room["name"] = "A".into();
        let reply = table.server.caller.post("/api/rooms", new_room).await;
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
        assert_eq!(table.people[0].refusal(&message).await, code, "{message}");
    }
}

#[tokio::test]
async fn a_server_without_the_game_leaves_its_room_for_one_that_has_it() {
    let mut table = dice_table(TestWorld::seeded(1)).await;
    step(&mut table).await;
    table.disconnect_all().await;
    for lacks_dice in [true, false] {
        table
            .server
            .world
            .lacks_dice
            .store(lacks_dice, Ordering::SeqCst);
        table.server.restart().await;
        let connected = table.people[0].connect(&table.server.caller).await;
        assert_eq!(
            connected.err().as_deref(),
            lacks_dice.then_some("STORAGE_FAILED")
        );
    }
    assert_eq!(bid_count(&table.people[0].latest), 1);
}
