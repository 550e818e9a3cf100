//! Mexican Train and Chicken Foot in a room.

use dominoes_engine::Commitment;
use dominoes_module::trains::{Reveal, View};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{BEAT, Deployment, TestServer, TestTable, TestWorld};

const WEEK: u64 = 7 * 24 * 60 * 60 * 1000;

async fn table_of_eight(style: &str, people: usize) -> TestTable {
    let deployment = Deployment {
        changes: true,
        ..Deployment::default()
    };
    let server = TestServer::start_in(TestWorld::seeded(1).with_deployment(&deployment), &[]).await;
    let new_room = json!({"style": style, "seats": 8, "options": {"rounds": 2, "set": "double-nine", "tiles": 4}});
    TestTable::open(server, new_room, people).await
}

pub fn view(table: &TestTable, person: usize) -> View {
    View::deserialize(&table.people[person].latest["view"]).unwrap()
}

/// Has one move made, by a person or a bot.
pub async fn step(table: &mut TestTable) {
    let before = view(table, 0);
    for person in 0..table.people.len() {
        if table.people[person].duty() == Some("read") {
            let read = json!({"read": {"hand": before.hand_number - 1}});
            table.send_ok(person, read).await;
        }
    }
    if let Some(person) = table.on_turn() {
        let act = table.people[person].first_move().unwrap();
        return table.send_ok(person, act).await;
    }
    table.server.world.advance(BEAT);
    let has_moved = |update: &Value| update["view"]["version"] == before.version + 1;
    table.people[0].read_until(has_moved).await;
    table.sync().await;
}

#[tokio::test]
async fn six_people_and_two_bots_finish_a_match_that_was_put_down_for_a_week() {
    for style in ["mexican-train", "chicken-foot"] {
        let mut table = table_of_eight(style, 6).await.dealt().await;
        assert_eq!(table.room()["game"], "trains");
        let commitment = Commitment::deserialize(&table.room()["commitment"]).unwrap();
        for _ in 0..10 {
            step(&mut table).await;
        }
        let before = view(&table, 5);
        let shown = before.players.iter().map(|player| player.hand.is_some());
        assert!(shown.eq((0..8).map(|seat| seat == 5)));

        table.disconnect_all().await;
        table.server.world.advance(WEEK);
        table.server.restart().await;
        for person in 0..6 {
            table.reconnect(person).await;
        }
        assert_eq!(view(&table, 5), before);
        while table.room()["phase"] == "playing" {
            step(&mut table).await;
        }

        let record = Reveal::deserialize(table.get("/matches/1").await)
            .unwrap()
            .record;
        assert_eq!(record.verify_against(commitment), Ok(commitment));
        assert_eq!(record.contributions[5..], ["from5", "", ""]);
        assert_eq!(
            table.room()["history"][0]["winnerIds"],
            json!(view(&table, 0).winner_ids)
        );
        assert_eq!(
            table.get("/standings").await["people"]
                .as_array()
                .unwrap()
                .len(),
            6
        );
    }
}

#[tokio::test]
async fn a_room_changes_between_the_two_games_and_keeps_to_their_styles_and_levels() {
    let mut table = table_of_eight("mexican-train", 8).await;
    let animals = table.room()["seats"].as_array().unwrap().iter();
    let animals = std::collections::BTreeSet::from_iter(
        animals.map(|seat| seat["person"]["animal"].as_str().unwrap()),
    );
    assert_eq!(animals.len(), 8);

    table
        .send_ok(
            0,
            json!({"setRules": {"style": "chicken-foot", "seats": 5}}),
        )
        .await;
    assert_eq!(table.room()["rules"]["settings"]["tiles"], "8");
    assert_eq!(table.seated().len(), 5);
    let refused = [
        (json!({"setRules": {"style": "cuban"}}), "BAD_REQUEST"),
        (
            json!({"setRules": {"style": "chicken-foot", "seats": 9}}),
            "INVALID_PLAYER_COUNT",
        ),
        (
            json!({"setSeat": {"seat": "p6", "level": "easy"}}),
            "BAD_REQUEST",
        ),
    ];
    for (message, code) in refused {
        assert_eq!(table.people[0].refusal(message).await, code);
    }
}

#[tokio::test]
async fn a_wrong_style_is_told_every_style_or_the_game_that_lacks_it() {
    let server = TestServer::start_in(TestWorld::seeded(1), &[]).await;
    let faults = [
        (
            json!({"name": "A", "style": "chickenfoot"}),
            "pernambuco, mexican-train, chicken-foot",
        ),
        (
            json!({"name": "A", "game": "dominoes", "style": "chicken-foot"}),
            "where `game` is dominoes",
        ),
    ];
    for (new_room, cause) in faults {
        let reply = server.caller.post("/api/rooms", new_room).await;
        assert!(
            reply.status == 400 && reply.body.to_string().contains(cause),
            "{}",
            reply.body
        );
    }
}
