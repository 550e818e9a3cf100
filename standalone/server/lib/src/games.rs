//! The games that `dominoes serve` hosts. The rooms know them only through the contract.

use dominoes_module::trains::Trains;
use dominoes_module::{Dominoes, Json, JsonFairGame, Reveal};
use dominoes_protocol::{MatchResult, PastMatch};

/// A room's game is one of these, by the id in its catalog.
pub fn hosted() -> Vec<&'static dyn JsonFairGame> {
    vec![&Json(Dominoes), &Json(Trains)]
}

/// The JSON of a [`PastMatch`], from the proof and record of a match that the first release stored.
/// That release had only dominoes. There is none if the record is damaged.
pub fn result_of_record(number: u32, reveal: &str) -> Option<String> {
    let reveal: Reveal = serde_json::from_str(reveal).ok()?;
    let game = reveal.record.replay().ok()?;
    let result = MatchResult {
        number,
        names: game.names().to_vec(),
        scores: game.scores().to_vec(),
        winner_ids: game.rules().seats_of(game.winner()?).collect(),
        ..MatchResult::default()
    };
    let stints = Vec::new();
    serde_json::to_string(&PastMatch { result, stints }).ok()
}
