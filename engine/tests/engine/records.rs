//! Records as people write them, and what is wrong with the wrong ones.

use dominoes_engine::*;
use serde_json::{Value, json};

use crate::table::*;

fn hand() -> Value {
    let deal: Vec<Vec<&str>> = CAPICUA
        .split('|')
        .map(|hand| hand.split_whitespace().collect())
        .collect();
    json!({"deal": deal, "moves": CAPICUA_MOVES.split(' ').collect::<Vec<_>>()})
}

fn record() -> Value {
    json!({"format": 1, "style": "dominican-1v1", "options": {"tiles": "5"}, "hands": [hand()]})
}

fn replay(change: impl FnOnce(&mut Value)) -> Result<Match, RecordError> {
    let mut record = record();
    change(&mut record);
    Record::from_json(&record.to_string())?.replay()
}

#[track_caller]
fn assert_bad(cause: &str, change: impl FnOnce(&mut Value)) {
    let error = replay(change).unwrap_err();
    assert_eq!(error.code(), "BAD_RECORD");
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn a_record_reads_the_same_however_it_is_typed() {
    let typed = replay(|record| {
        record["options"] = json!({"tiles": 5, "target": "style"});
        record["meta"] = json!({"by": "another engine"});
        record["start"] = Value::Null;
        record["hands"][0]["deal"][0] = json!(["6|6", "4-5", " 2 - 3 ", "0|1", "4–6"]);
        record["hands"][0]["moves"][1] = json!("5|6 r");
    });
    assert_eq!(typed, replay(|_| ()));
    assert_eq!(typed.unwrap().scores(), [35, 0]);
}

#[test]
fn r25_a_lead_written_low_first_is_kept_so() {
    let mut json = record();
    json["hands"][0]["leader"] = json!(0);
    json["hands"][0]["moves"] = json!(["4-5", "6-5R"]);
    let record: Record = serde_json::from_value(json).unwrap();
    let game = record.replay().unwrap();
    assert_eq!(
        from_json::<Match>(&serde_json::to_string(&game).unwrap()),
        Ok(game)
    );
    assert_eq!(json!(record)["hands"][0]["moves"], json!(["4-5", "6-5R"]));
}

#[test]
fn an_empty_record_is_a_match_not_yet_begun() {
    let game = Record::new(Style::Cuban.into()).replay().unwrap();
    assert_eq!((game.version(), game.scores()), (0, &[0, 0][..]));
}

#[test]
fn wrong_rules_are_named() {
    assert_bad("`format` is 2", |record| record["format"] = json!(2));
    assert_bad("`format` is 2", |record| {
        *record = json!({"format": 2, "deck": []})
    });
    assert_bad("\"mexican-train\" is not a style", |record| {
        record["style"] = json!("mexican-train")
    });
    assert_bad("\"goal\" is not an option", |record| {
        record["options"]["goal"] = json!("100")
    });
    assert_bad("`target` cannot be \"1000\"", |record| {
        record["options"]["target"] = json!(1000)
    });
    assert_bad("`seats` is 5", |record| record["seats"] = json!(5));
    assert_bad("below the target of 200", |record| {
        record["start"] = json!([0, 200])
    });
    assert_bad("each of the 2 sides", |record| record["start"] = json!([0]));
    assert_bad("3 names", |record| record["names"] = json!(["a", "b", "c"]));
    assert_bad("unknown field `Option`", |record| {
        record["Option"] = json!({})
    });
    assert_bad("unknown field `Leader`", |record| {
        record["hands"][0]["Leader"] = json!(1)
    });
}

#[test]
fn a_value_of_the_wrong_type_is_named_by_its_field() {
    assert_bad(
        "in \"hands[0].leader\": expected a whole number",
        |record| record["hands"][0]["leader"] = json!("p1"),
    );
    assert_bad("expected a record", |record| *record = json!(7));
    let error = Record::from_json(&format!("{} and more", record())).unwrap_err();
    assert!(
        error.message.starts_with("not valid JSON: trailing"),
        "{error}"
    );
}

#[test]
fn stored_settings_outrank_the_style_and_must_be_whole() {
    let settings = json!(plain(2, ""))["settings"].clone();
    let with_settings = |record: &mut Value| record["settings"] = settings.clone();
    assert_eq!(replay(with_settings).unwrap().scores(), [10, 0]);
    assert_bad("disagree on \"target\"", |record| {
        with_settings(record);
        record["options"]["target"] = json!("100");
    });
    assert_bad("lack `set`", |record| {
        record["settings"] = json!({"tiles": "5"})
    });
    assert_bad("not an option", |record| {
        record["settings"] = json!({"later": "on"})
    });
}

#[test]
fn wrong_deals_are_named() {
    let hand = |field: &'static str, value: Value| {
        move |record: &mut Value| record["hands"][0][field] = value
    };
    let first_tile = |tile: &'static str| {
        move |record: &mut Value| record["hands"][0]["deal"][0][0] = json!(tile)
    };
    assert_bad("hand 0: 5-4 is in the deal twice", first_tile("4-5"));
    assert_bad("9-9 is not in this set", first_tile("9-9"));
    assert_bad("\"6-x\" is not a tile", first_tile("6-x"));
    assert_bad("6-6 is in the deal twice", hand("stock", json!(["6-6"])));
    assert_bad(
        "0-0 is in the deal twice",
        hand("stock", json!(["0-0", "0-0"])),
    );
    assert_bad("1-1 is in no hand", hand("stock", json!(["0-0"])));
    assert_bad(
        "seat 0 is dealt 1 tiles",
        hand("deal", json!([["0-0"], []])),
    );
    assert_bad("has 1 hands", hand("deal", json!([[]])));
    assert_bad("has 5 hands", hand("deal", json!([[], [], [], [], []])));
    assert_bad("`leader` is seat 2", hand("leader", json!(2)));
    assert_bad("`leader` is seat 256", hand("leader", json!(256)));
    assert_bad("needs a `leader`", |record| {
        record["options"]["first-lead"] = json!("lot")
    });
}

#[test]
fn misplaced_moves_and_hands_are_named() {
    let push = |list: &mut Value, item| list.as_array_mut().unwrap().push(item);
    assert_bad("hand 0, move 1: \"6-5X\" is not a move", |record| {
        record["hands"][0]["moves"][1] = json!("6-5X")
    });
    assert_bad("move 9: pass comes after the hand has ended", |record| {
        push(&mut record["hands"][0]["moves"], json!("pass"));
    });
    assert_bad("hand 0: the hand is unfinished", |record| {
        record["hands"][0]["moves"] = json!(["6-6"]);
        push(&mut record["hands"], hand());
    });
    assert_bad("hand 1: the match was over", |record| {
        record["start"] = json!([190, 0]);
        push(&mut record["hands"], hand());
    });
}

#[test]
fn a_round_needs_a_deal_that_suits_it_and_a_leader() {
    let lot = plain(2, "first-lead=lot");
    let hands = CAPICUA.split('|').map(tiles);
    let deal = deal(lot, &hands.collect::<Vec<_>>(), "");
    assert_eq!(
        Round::new(lot, &deal, Standing::new(&lot, &[])),
        Err(DealError::NoLeader)
    );
    assert_eq!(
        Round::new(plain(3, ""), &deal, Standing::new(&lot, &[])),
        Err(DealError::Hands(2))
    );
}

#[test]
fn teams_are_named_all_or_not_at_all() {
    let mut named = record();
    named["teams"] = json!(["Los Primos", ""]);
    let read = Record::from_json(&named.to_string()).unwrap();
    assert!(read.replay().is_ok());
    assert_eq!(json!(read)["teams"], named["teams"]);
    assert_bad("not one for each side", |record| {
        record["teams"] = json!(["One"])
    });
    let long = json!(["", "x".repeat(MAX_NAME_CHARS + 1)]);
    assert_bad("over the limit", |record| record["teams"] = long);
}
