//! What is misspelt or missing is refused by name.

use serde_json::{Value, json};

use crate::{RECORD, REPLY, played_record, run};

#[track_caller]
fn assert_refused(args: &str, input: impl ToString, cause: &str) {
    let (status, lines) = run(args, input.to_string());
    assert!(
        status == 1 && lines.len() == 1 && lines[0].contains(cause),
        "{cause}: {lines:?}"
    );
}

#[test]
fn an_unknown_or_repeated_key_is_named_and_notes_go_under_meta() {
    for (from, to, key) in [
        ("options", "optoins", "`optoins`"),
        ("options", "rules", "`rules`"),
        ("style", "stlye", "`stlye`"),
        ("moves", "mvoes", "`mvoes`"),
        ("seats", r#"pips":"all","seats"#, "`pips`"),
        ("seats", r#"seats":3,"seats"#, "`seats` is there twice"),
        ("tiles", r#"tiles":"7","tiles"#, "`tiles` is there twice"),
        ("moves", r#"moves":[],"moves"#, "`moves` is there twice"),
    ] {
        assert_refused("replay -", RECORD.replace(from, to), key);
    }
    let noted = RECORD.replace("seats", r#"meta":{"by":"me"},"seats"#);
    let noted = noted.replace("moves", r#"meta":"a good hand","moves"#);
    assert_eq!(run("replay - --json", noted), (0, vec![REPLY.to_owned()]));
}

#[test]
fn a_wrong_type_is_told_in_plain_words() {
    let words = r#"in "format": expected a whole number"#;
    assert_refused("replay -", RECORD.replace(":1,", r#":"1","#), words);
}

#[test]
fn a_draw_with_no_stock_is_refused() {
    for command in ["replay -", "view -", "suggest - --level easy", "review -"] {
        assert_refused(command, include_str!("no-stock.json"), "`stock`");
    }
}

#[test]
fn an_unknown_next_deal_is_neither_shown_nor_played() {
    let mut finished = played_record();
    finished["hands"].as_array_mut().unwrap().truncate(1);
    let with = |key: &str, value: Value| {
        let mut record = finished.clone();
        record[key] = value;
        record
    };
    let no_secret = with("secret", Value::Null);
    let no_hands = with("hands", json!([]));
    let other_secret = with("secret", json!("08".repeat(32)));
    for command in ["view - --viewer p1", "suggest - --level easy"] {
        assert_eq!(run(command, finished.to_string()).0, 0);
        for record in [&no_secret, &no_hands, &other_secret] {
            assert_refused(command, record, "the next deal is unknown");
        }
    }
    assert_refused("review -", no_hands, "no hands");

    // What the record does hold is still scored and graded, and nothing after it.
    for command in ["replay - --json", "review - --json"] {
        let reply: Value = run(command, no_secret.to_string()).1[0].parse().unwrap();
        assert_eq!(reply["hands"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_view_has_no_commitment_that_the_record_does_not_give() {
    let view: Value = run("view -", RECORD).1[0].parse().unwrap();
    assert_eq!(view["commitment"], "0".repeat(64));
}

#[test]
fn a_viewer_who_is_not_at_the_table_is_refused() {
    assert_refused("view - --viewer p1,p4", RECORD, "p4 is not at this table");
}
