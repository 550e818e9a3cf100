//! leak-scan over everything that each socket is sent, through joining, reconnecting, taking a
//! seat, a bot's standing in and a rematch.

mod evening;
mod family;
mod known_frames;
mod search;
mod twins;

use serde_json::{Value, json};

use self::evening::Evening;
use crate::support::TestWorld;

async fn audit(table: Value, seed: u64) -> bool {
    let real = Evening::play(&table, TestWorld::seeded(seed), None).await;
    search::check(&real);
    twins::check(&table, &real).await
}

#[tokio::test]
async fn pairs_with_every_tile_dealt() {
    audit(json!({"style": "dominican", "options": {"target": 100}}), 1).await;
}

#[tokio::test]
async fn three_players_with_a_boneyard() {
    let table = json!({"style": "all-fives", "seats": 3, "options": {"target": 100}});
    audit(table, 2).await;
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
