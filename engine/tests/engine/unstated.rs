//! What a record does not state is never made up: a stock's order, or the next deal.

use dominoes_engine::*;
use serde_json::{Value, json};

use crate::table::*;

/// Seat 1 holds no six, so it must draw after the lead.
fn with_no_stock(moves: &[&str]) -> Record {
    let deal = [
        ["6-6", "1-0", "2-0", "3-0", "4-0"],
        ["5-0", "2-1", "3-1", "4-1", "5-1"],
    ];
    let json = json!({"format": 1, "style": "all-fives", "seats": 2, "options": {"tiles": "5"},
        "hands": [{"deal": deal, "moves": moves}]});
    Record::from_json(&json.to_string()).unwrap()
}

fn without_stocks(record: &Record) -> Record {
    let mut json = json!(record);
    for hand in json["hands"].as_array_mut().unwrap() {
        hand.as_object_mut().unwrap().remove("stock");
    }
    Record::from_json(&json.to_string()).unwrap()
}

fn played_record(style: Style) -> Record {
    finish(Match::new(style.into(), secret(1)))
        .record()
        .unwrap()
}

#[test]
fn a_draw_needs_a_stock() {
    let record = with_no_stock(&["6-6", "draw"]);
    let error = record.replay().unwrap_err();
    assert_eq!(
        (error.code(), error.hand, error.move_index),
        ("BAD_RECORD", Some(0), Some(1))
    );
    assert!(error.message.contains("`stock`"), "{error}");
    assert_eq!(record.play_on(secret(1)), Err(error));
    assert_eq!(
        with_no_stock(&["draw"]).replay().unwrap_err().code(),
        "CANNOT_DRAW"
    );
}

#[test]
fn an_unknown_order_stays_unknown_in_json_a_link_and_a_stored_match() {
    let record = with_no_stock(&["6-6"]);
    let json = json!(record);
    assert_eq!(json["hands"][0].get("stock"), None::<&Value>);
    assert_eq!(Record::from_json(&json.to_string()).as_ref(), Ok(&record));
    assert_eq!(Record::from_link(&record.to_link()).as_ref(), Ok(&record));

    let mut stored: Match = from_json(&json!(record.replay().unwrap()).to_string()).unwrap();
    let refusal = attempt(&mut stored, "draw").unwrap_err();
    assert_eq!((refusal.code(), stored.version()), ("STOCK_UNKNOWN", 1));
}

#[test]
fn a_stock_of_one_tile_has_only_one_order() {
    let game = Match::new(rules(Style::AllFives, 3, "tiles=9"), secret(1));
    let record = finish(game).record().unwrap();
    assert!(record.moves().any(|action| action == Action::Draw));
    assert_eq!(without_stocks(&record), record);
}

#[test]
fn a_stock_that_sleeps_need_not_be_stated() {
    let record = played_record(Style::Cuban);
    assert_eq!(without_stocks(&record).verify().ok(), record.commitment);
}

#[test]
fn playing_on_shuffles_an_unknown_stock_afresh_and_keeps_a_known_one() {
    let stocks = |record: &Record| {
        [1, 2].map(|seed| {
            record
                .play_on(secret(seed))
                .unwrap()
                .round()
                .stock()
                .to_vec()
        })
    };
    let record = with_no_stock(&["6-6"]);
    assert_ne!(stocks(&record)[0], stocks(&record)[1]);

    let mut known = finish(record.play_on(secret(1)).unwrap()).record().unwrap();
    known.hands.truncate(1);
    known.hands[0].moves.truncate(1);
    assert_eq!(stocks(&known)[1], stocks(&record)[0]);
}

#[test]
fn the_next_deal_is_known_only_from_the_secret_of_the_match() {
    let mut record = played_record(Style::Cuban);
    let second = record.hands[1].deal;
    record.hands.truncate(1);
    assert_eq!(
        record.position().unwrap().round().deal().hands(),
        second.hands()
    );

    let refused = |cause: &str, change: &dyn Fn(&mut Record)| {
        let mut changed = record.clone();
        change(&mut changed);
        let error = changed.position().unwrap_err().message;
        assert!(
            error.starts_with("the next deal is unknown") && error.contains(cause),
            "{error}"
        );
    };
    refused("no hands", &|record| record.hands.clear());
    refused("no `secret`", &|record| record.secret = None);
    refused("not that of this match", &|record| {
        record.contributions = vec!["late".into()]
    });
    refused("not that of this match", &|record| {
        record.commitment = Some(Commitment::new(secret(2), &record.rules));
    });

    record.secret = None;
    record.hands[0].moves.pop();
    assert_eq!(record.position(), record.replay());
}

#[test]
fn the_view_of_a_record_with_no_secret_has_no_commitment_that_the_record_lacks() {
    let mut record = with_no_stock(&["6-6"]);
    assert_eq!(record.view(P1).unwrap().commitment, [0; 32].into());
    record.commitment = Some([7; 32].into());
    assert_eq!(record.view(P1).unwrap().commitment, [7; 32].into());
    record.secret = Some(secret(1));
    assert_eq!(record.view(P1), Ok(record.position().unwrap().view(P1)));
}
