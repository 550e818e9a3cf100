//! These tests run leak-scan over everything that each socket is sent, while people join, reconnect
//! and take seats, a bot stands in and a rematch is played.

mod family;
mod known_frames;
mod scenario;
mod search;
mod trains;
mod twins;

use serde_json::{Value, json};

use self::scenario::Scenario;
use crate::support::{Deployment, TestWorld};

async fn audit(new_room: Value, seed: u64) -> bool {
    audit_on(new_room, seed, &Deployment::default()).await
}

async fn audit_on(new_room: Value, seed: u64, deployment: &Deployment) -> bool {
    let real = Scenario::play(
        &new_room,
        TestWorld::seeded(seed).with_deployment(deployment),
        None,
    )
    .await;
    let is_change = |line: &String| line.starts_with(r#"{"changes""#);
    assert_eq!(
        real.table.people[1].received.iter().any(is_change),
        deployment.changes
    );
    if let Some(holder) = &real.table.holder {
        assert_eq!(holder.metric("relayed_sockets").await, 3);
    }
    search::check(&real);
    twins::check(&new_room, &real).await
}

fn with_a_boneyard() -> Value {
    json!({"style": "all-fives", "seats": 3, "options": {"target": 100}})
}

#[tokio::test]
async fn changes_in_place_of_snapshots() {
    let deployment = Deployment {
        changes: true,
        ..Deployment::default()
    };
    audit_on(with_a_boneyard(), 2, &deployment).await;
    family::check(&deployment).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn across_servers() {
    let mut deployment = Deployment {
        is_relayed: true,
        ..Deployment::on_postgres()
    };
    family::check(&deployment).await;
    deployment.changes = true;
    audit_on(with_a_boneyard(), 2, &deployment).await;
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
    let new_room = json!({"style": "cuban", "options": options});
    // A seat that went out has nothing left to hide, so not every seed puts this to the test.
    for seed in 4..8 {
        if audit(new_room.clone(), seed).await {
            return;
        }
    }
    panic!("no twin moved the tiles of the seat's first hand");
}
