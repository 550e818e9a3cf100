//! Records with known results: some worked out by a model from the rules, and some played by other
//! people's engines.

use dominoes_engine::Seat;
use dominoes_engine::trains::{Match, Record};
use serde_json::{Value, json};

const CASES: &str = include_str!("../../data/trains-cases.jsonl");

/// The match of the case whose name begins so, `moves_left` moves before the end of its record.
pub fn case(name: &str, moves_left: usize) -> Match {
    let start = format!("{{\"name\":\"{name}");
    let line = CASES.lines().find(|line| line.starts_with(&start));
    let case: Value = serde_json::from_str(line.expect(name)).unwrap();
    let record = Record::from_json(&case["record"].to_string()).unwrap();
    let version = record.moves().count() - moves_left;
    record.versions().unwrap().nth(version).unwrap()
}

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
