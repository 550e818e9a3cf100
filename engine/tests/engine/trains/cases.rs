//! Records with known results: some worked out by a model from the rules, and some played by other
//! people's engines.

use dominoes_engine::Seat;
use dominoes_engine::trains::Record;
use serde_json::{Value, json};

const CASES: &str = include_str!("../../data/trains-cases.jsonl");

fn outcome(record: &Value) -> Value {
    let record = Record::from_json(&record.to_string()).unwrap();
    let game = match record.replay() {
        Ok(game) => game,
        Err(error) => {
            assert!(error.refusal.is_some(), "{error}");
            return json!({"error": {"hand": error.hand, "move": error.move_index}});
        }
    };
    let hands = (0..record.hands.len()).map(|hand| match game.results().get(hand) {
        Some(result) => json!({
            "outcome": result.outcome,
            "winner": result.winner_id.map(Seat::index),
            "pips": Vec::from_iter(result.showdown.iter().map(|shown| shown.pips)),
        }),
        None => json!({"outcome": "unfinished"}),
    });
    let winners = Vec::from_iter(game.winners().iter().map(Seat::index));
    json!({"scores": game.scores(), "winners": winners, "hands": Vec::from_iter(hands)})
}

#[test]
fn every_case_has_its_known_result() {
    assert_eq!(CASES.lines().count(), 49);
    for line in CASES.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        assert_eq!(outcome(&case["record"]), case["expect"], "{}", case["name"]);
    }
}
