//! leak-scan over everything that each socket is sent, through joining, reconnecting, taking a
//! seat, a bot's standing in and a rematch.

mod evening;
mod family;
mod known_frames;
mod search;
mod twins;

use serde_json::{Value, json};

use self::evening::Evening;
use crate::support::{TestWorld, Wiring};

async fn audit(table: Value, seed: u64) -> bool {
    audit_wired(table, seed, &Wiring::default()).await
}

async fn audit_wired(table: Value, seed: u64, wiring: &Wiring) -> bool {
    let real = Evening::play(&table, TestWorld::seeded(seed).wired(wiring), None).await;
    let is_change = |line: &String| line.starts_with(r#"{"changes""#);
    assert_eq!(
        real.party.people[1].heard.iter().any(is_change),
        wiring.changes
    );
    if let Some(holder) = &real.party.holder {
        assert_eq!(holder.metric("relayed_sockets").await, 3);
    }
    search::check(&real);
    twins::check(&table, &real).await
}

fn with_a_boneyard() -> Value {
    json!({"style": "all-fives", "seats": 3, "options": {"target": 100}})
}

#[tokio::test]
async fn changes_in_place_of_snapshots() {
    let wiring = Wiring {
        changes: true,
        ..Wiring::default()
    };
    audit_wired(with_a_boneyard(), 2, &wiring).await;
    family::check(&wiring).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn across_servers() {
    let mut wiring = Wiring {
        is_relayed: true,
        ..Wiring::on_postgres()
    };
    family::check(&wiring).await;
    wiring.changes = true;
    audit_wired(with_a_boneyard(), 2, &wiring).await;
}

#[tokio::test]
async fn pairs_with_every_tile_dealt() {
    audit(json!({"style": "dominican", "options": {"target": 100}}), 1).await;
}

#[tokio::test]
async fn three_players_with_a_boneyard() {
    audit(with_a_boneyard(), 2).await;
}

/// Here a finished hand stays hidden, even from somebody who then takes the seat that held it.
#[tokio::test]
async fn sleeping_tiles_and_no_showdown() {
    let options = json!({"target": 100, "showdown": "totals"});
    let table = json!({"style": "cuban", "options": options});
    // A seat that went out has nothing left to hide, so not every evening puts this to the test.
    for seed in 4..8 {
        if audit(table.clone(), seed).await {
            return;
        }
    }
    panic!("no twin moved the tiles of the seat's first hand");
}
