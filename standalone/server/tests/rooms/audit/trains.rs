//! The audit of Mexican Train and Chicken Foot in a room.

use dominoes_engine::trains::{Action, Record};
use dominoes_leak_scan::dominoes::{check_capture, history, twin_record};
use dominoes_leak_scan::{Capture, Secret, Vary, Verdict, Viewer, compare};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Deployment, TestServer, TestTable, TestWorld};
use crate::trains::{step, view};

/// This many people sit down, and one more watches.
const SEATED: usize = 5;
const WATCHER: usize = SEATED;
/// The person in the last of those seats, who reconnects.
const FLAKY: usize = SEATED - 1;

async fn dealt(world: TestWorld, new_room: &Value) -> TestTable {
    let server = TestServer::start_in(world, &[]).await;
    let table = TestTable::open(server, new_room.clone(), SEATED).await;
    let mut table = table.dealt().await;
    table.add(true).await;
    table.drop_connection(FLAKY).await;
    table.reconnect(FLAKY).await;
    table
}

async fn finish(table: &mut TestTable) -> Record {
    while table.room()["phase"] == "playing" {
        step(table).await;
    }
    Record::deserialize(&table.people[0].latest["reveal"]["record"]).unwrap()
}

/// Has each move made by the person on turn, after a mistake by the one who reconnected.
async fn replay(world: TestWorld, new_room: &Value, moves: &[Action]) -> TestTable {
    let mut table = dealt(world, new_room).await;
    for (version, action) in moves.iter().enumerate() {
        let mistake = json!({"type": "play", "tile": format!("9-{}", version % 10), "on": "p8"});
        let mistake = json!({"act": {"version": version, "action": mistake}});
        assert_ne!(table.people[FLAKY].refusal(mistake).await, "");
        table.server.world.advance(200);
        let mover = view(&table, 0).active_player_index.unwrap();
        let act = json!({"act": {"version": version, "action": action}});
        table.send_ok(mover, act).await;
    }
    table
}

#[tokio::test]
async fn nobody_at_a_table_of_eight_is_sent_a_hidden_tile_or_a_token() {
    for (style, changes) in [("mexican-train", true), ("chicken-foot", false)] {
        let deployment = Deployment {
            changes,
            ..Deployment::default()
        };
        let options = json!({"rounds": 2, "tiles": 3, "engine": "dealt"});
        let new_room = json!({"style": style, "seats": 8, "options": options});
        let mut table = dealt(TestWorld::seeded(1).with_deployment(&deployment), &new_room).await;
        let record = finish(&mut table).await;
        let mut replies = Vec::new();
        for path in ["", "/matches", "/matches/1", "/standings"] {
            replies.push(table.get(path).await.to_string());
        }
        let search = |person: usize, viewer| {
            let mut capture = Capture::new(viewer);
            for person in &table.people {
                let token = hex::decode(&person.token).unwrap();
                capture.secrets.push(Secret::new("a token", token));
            }
            let lines = [&table.people[person].received[..], &replies].concat();
            check_capture(&record, &capture, lines.join("\n").as_bytes()).unwrap()
        };
        for (person, viewer) in [(FLAKY, Viewer::of([FLAKY])), (WATCHER, Viewer::SPECTATOR)] {
            let report = search(person, viewer);
            assert_eq!(report.verdict, Verdict::Clean, "{style}: {report}");
        }
        assert_eq!(search(FLAKY, Viewer::SPECTATOR).verdict, Verdict::Leak);
    }
}

#[tokio::test]
async fn a_twin_of_a_train_game_sends_the_same_bytes() {
    for (style, options) in [
        (
            "mexican-train",
            json!({"rounds": 1, "tiles": 6, "opening": "chain"}),
        ),
        ("chicken-foot", json!({"rounds": 1, "tiles": 4})),
    ] {
        let new_room = json!({"style": style, "seats": SEATED, "options": options});
        let record = finish(&mut dealt(TestWorld::seeded(2), &new_room).await).await;
        let moves = Vec::from_iter(record.moves().take(16));
        let real = replay(TestWorld::seeded(2), &new_room, &moves).await;

        let position = &history(&record).unwrap()[moves.len()];
        let twin = twin_record(position, Viewer::of([FLAKY]), Vary::Match, 1).expect("a twin");
        let mut world = TestWorld::seeded(2);
        world.private_seed = 1;
        world.train_deals = twin.hands.iter().map(|hand| hand.deal).collect();
        let twin = replay(world, &new_room, &moves).await;
        let difference = |person: usize| {
            let [real, twin] = [&real, &twin].map(|table| table.people[person].received.join(","));
            compare(&format!("[{real}]"), &format!("[{twin}]"))
        };
        assert_eq!([FLAKY, WATCHER].map(difference), [None, None], "{style}");
        // Those who hold the tiles that were moved can tell.
        assert!((0..FLAKY).any(|person| difference(person).is_some()));
    }
}
