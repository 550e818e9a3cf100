//! A record that cannot be played gives an error that names the cause and the place.

use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::trains::*;
use dominoes_engine::{DealError, Refusal};
use serde_json::{Value, json};

use super::table::*;

/// The error of a good record once the value at `pointer` has been changed.
fn error_with(record: &Record, pointer: &str, value: Value) -> String {
    let mut json = json!(record);
    json.as_object_mut().unwrap().remove("settings");
    *json.pointer_mut(pointer).expect(pointer) = value;
    let replayed = Record::from_json(&json.to_string()).and_then(|record| record.replay());
    replayed.unwrap_err().to_string()
}

#[test]
fn each_fault_of_a_written_record_is_named() {
    let faults = [
        ("/style", json!("cuban"), "is not a train game"),
        ("/seats", json!(9), "`seats` is 9"),
        (
            "/options",
            json!({"spinner": "on"}),
            "\"spinner\" is not an option",
        ),
        (
            "/options/tiles",
            json!(4),
            "hand 0: seat 0 is dealt 3 tiles, but these rules deal 4",
        ),
        (
            "/start",
            json!([0]),
            "`start` needs a total for each of the 2 seats",
        ),
        ("/start/0", json!(MAX_START + 1), "of at most 100000"),
        (
            "/hands/0/deal",
            json!([["9-1", "2-1", "5-5"]]),
            "hand 0: the deal has 1 hands",
        ),
        (
            "/hands/0/deal",
            json!(vec![[""; 0]; 9]),
            "hand 0: the deal has 9 hands",
        ),
        (
            "/hands/0/deal/0/0",
            json!("5-5"),
            "hand 0: 5-5 is in the deal twice",
        ),
        (
            "/hands/0/deal/0/0",
            json!("7-0"),
            "hand 0: 7-0 is in the deal twice",
        ),
        (
            "/hands/0/deal/0/0",
            json!("10-0"),
            "hand 0: 10-0 is not in this set",
        ),
        ("/hands/0/deal/0/0", json!("13-0"), "13-0"),
        (
            "/hands/0/stock/0",
            json!("1-0"),
            "hand 0: 1-0 is in the deal twice",
        ),
        (
            "/hands/0/stock/0",
            json!("9-9"),
            "hand 0: 9-9 is this hand's engine",
        ),
        (
            "/hands/0/stock",
            json!([]),
            "hand 0: 0-0 is in no hand and not in the stock",
        ),
        (
            "/hands/0/stock",
            json!(null),
            "hand 0: the hand needs a `stock`",
        ),
        ("/hands/0/leader", json!(null), "the hand needs a `leader`"),
        (
            "/hands/0/leader",
            json!(2),
            "hand 0: the `leader` is seat 2",
        ),
        (
            "/hands/0/leader",
            json!(8),
            "hand 0: the `leader` is seat 8",
        ),
        (
            "/hands/0/moves/1",
            json!("9-3L"),
            "hand 0, move 1: \"9-3L\" is not a move",
        ),
        (
            "/hands/0/moves/1",
            json!("draw"),
            "hand 0, move 1: draw by seat 1 is refused",
        ),
    ];
    for &style in Style::ALL {
        for (pointer, value, cause) in faults.clone() {
            let error = error_with(&written(style), pointer, value);
            assert!(error.contains(cause), "{pointer}: {error}");
        }
    }
}

#[test]
fn a_move_of_the_other_game_has_no_end_to_go_on() {
    for (style, text) in [(MexicanTrain, "9-1@9-9"), (ChickenFoot, "9-1@p1")] {
        let mut record = written(style);
        record.hands[0].moves = vec![text.parse().unwrap()];
        assert_eq!(
            record.replay().unwrap_err().refusal,
            Some(Refusal::NoSuchEnd)
        );
    }
}

#[test]
fn hands_and_moves_past_the_end_are_refused() {
    let whole = played(rules(ChickenFoot, 2, "rounds=2 tiles=3"), 1)
        .record()
        .unwrap();
    let error_after = |change: fn(&mut Vec<RecordedHand>)| {
        let mut record = whole.clone();
        change(&mut record.hands);
        record.replay().unwrap_err().to_string()
    };
    let extra_hand = error_after(|hands| hands.push(hands[1].clone()));
    assert_eq!(extra_hand, "hand 2: the match is over after 2 hands");
    let extra_move = error_after(|hands| hands[0].moves.push(Action::Pass));
    assert!(extra_move.ends_with("pass comes after the hand has ended"));
    let unfinished = error_after(|hands| hands[0].moves.truncate(1));
    assert!(unfinished.starts_with("hand 0: the hand is unfinished"));
}

#[test]
fn options_must_agree_with_stored_settings() {
    let mut json = json!(written(MexicanTrain));
    json["settings"] = json!(written(MexicanTrain).rules)["settings"].take();
    assert_eq!(
        Record::from_json(&json.to_string()),
        Ok(written(MexicanTrain))
    );
    json["options"]["opening"] = json!("chain");
    let error = Record::from_json(&json.to_string()).unwrap_err();
    assert_eq!(
        error.message,
        "`options` and `settings` disagree on \"opening\""
    );
}

#[test]
fn a_round_needs_a_leader_and_exactly_its_tiles() {
    let game = mexican_train("", "9-1 2-1 5-5 / 9-3 4-3 7-0", "");
    let (rules, deal, round) = (game.rules(), game.deal(), game.round());
    assert_eq!(Round::new(rules, 0, &deal).unwrap().0, *round);
    let unled = Round::new(rules, 0, &deal.with_leader(None));
    assert_eq!(unled.unwrap_err(), DealError::NoLeader);

    let resume = |hands: [&str; 2]| Round::resume(round.public(), &hands.map(tiles), deal.stock());
    let short = DealError::HandSize(seat(0), 2, 3);
    assert_eq!(resume(["9-1 2-1", "9-3 4-3 7-0 5-5"]), Err(short));
    let laid = DealError::NotInSet(round.public().engine());
    assert_eq!(resume(["9-1 2-1 9-9", "9-3 4-3 7-0"]), Err(laid));
}
