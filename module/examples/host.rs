//! A tiny host: a registry of games, one stored match, one person and three bots.
//!
//! `cargo run -p dominoes-module --example host`

use std::collections::BTreeMap;
use std::error::Error;

use dominoes_module::{BotSeats, Dominoes, Json, JsonModule, NewGame, Secret, Status};
use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    let games: [Box<dyn JsonModule>; 1] = [Box::new(Json(Dominoes))];
    let registry: BTreeMap<_, _> = games
        .into_iter()
        .map(|game| (game.catalog().id, game))
        .collect();
    let game = &registry["dominoes"];

    let table = NewGame::new(
        "table-1",
        ["South", "East", "North", "West"],
        Secret::random(),
    );
    // The state is all that the host stores, and it never leaves the server.
    let mut state =
        game.create_game(&table.option("style", "dominican").option("target", "100"))?;
    let bots: BotSeats = ["p2", "p3", "p4"]
        .map(|id| (id.into(), "normal".into()))
        .into();
    let bot_seed = getrandom::u64()?;

    while game.summarize(&state)?.status == Status::Active {
        state = match game.bot_step(&state, &bots, bot_seed)? {
            Some(next) => next,
            None => {
                let view = game.view_for(&state, &["p1"])?;
                game.apply_action(&state, "p1", &persons_answer(&view)?)?
            }
        };
    }

    let view: Value = serde_json::from_str(&game.view_for(&state, &[])?)?;
    let winners = &view["winnerIds"];
    let scores = &view["scores"];
    let moves = game.version_of(&state)?;
    println!("{winners} won after {moves} moves, with the scores at {scores}");
    Ok(())
}

/// Stands in for the person's browser, which is sent a view and answers with an action.
fn persons_answer(view: &str) -> serde_json::Result<String> {
    let view: Value = serde_json::from_str(view)?;
    Ok(view["legalActions"][0].to_string())
}
