//! `from_json`: its limits, and its errors in plain words.

use std::collections::BTreeMap;

use dominoes_engine::*;
use serde::Deserialize;
use serde_json::{Value, json};

/// Shaped as a host's own messages are.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
enum ClientMessage {
    Ping {},
    Act { version: u32, action: Action },
    Say(Line),
    Aim { at: (i32, f32), sure: Option<bool> },
    Quit,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Line(String);

#[test]
fn it_reads_what_serde_json_reads() {
    for json in [
        r#"{"ping":{}}"#,
        r#"{"act":{"version":3,"action":{"type":"play","tile":"6-3","arm":"L"}}}"#,
        r#"{"say":"¡dominó!"}"#,
        r#"{"aim":{"at":[-1,0.5],"sure":true}}"#,
        r#"{"aim":{"at":[1,2],"sure":null}}"#,
        r#""quit""#,
    ] {
        let message: ClientMessage = serde_json::from_str(json).unwrap();
        assert_eq!(from_json(json), Ok(message));
    }
    let every_kind = json!({"all": [null, true, 1, -1, 0.5, "one"]});
    assert_eq!(from_json(&every_kind.to_string()), Ok(every_kind));
}

#[test]
fn a_wrong_type_is_told_in_plain_words() {
    let version = |value: Value| json!({"act": {"version": value}});
    let action = |value: Value| json!({"act": {"version": 1, "action": value}});
    let whole = "in \"act.version\": expected a whole number from 0 to 4294967295, but found";
    let cases = [
        (version(json!("1")), &*format!("{whole} a string")),
        (version(json!(-1)), &format!("{whole} -1")),
        (version(json!(1.0)), &format!("{whole} 1.0")),
        (version(json!(null)), &format!("{whole} null")),
        (version(json!(true)), &format!("{whole} true")),
        (version(json!({})), &format!("{whole} an object")),
        (json!({"act": 7}), "expected an object, but found 7"),
        (
            json!({"act": [1, {"type": "draw"}]}),
            "expected an object, but found a list",
        ),
        (action(json!({"type": 1})), "expected a name, but found 1"),
        (
            action(json!({"type": "peek"})),
            "`peek` is not one of `play`, `draw`, `pass`, `hand-over`",
        ),
        (
            action(json!({"type": "play", "tile": "6-3", "arm": 1})),
            "expected just one of `L`, `R`, `U`, `D`",
        ),
        (
            json!({"aim": {"at": [1]}}),
            "a list of 1 is not the right length",
        ),
        (
            json!({"aim": {"sure": 1}}),
            "expected true or false, but found 1",
        ),
        (
            json!({"aim": {"\u{202e}": 1}}),
            "unknown field `\\u{202e}`; the fields are `at`, `sure`",
        ),
        (
            json!({"ping": {"now": 1}}),
            "unknown field `now`; none is expected",
        ),
        (
            json!({}),
            "expected just one of `ping`, `act`, `say`, `aim`, `quit`",
        ),
    ]
    .map(|(json, words)| (json.to_string(), words.to_owned()));
    for (json, words) in cases {
        let error = from_json::<ClientMessage>(&json).unwrap_err().to_string();
        assert!(error.ends_with(&words), "{json}: {error}");
    }
}

#[test]
fn a_key_that_is_there_twice_is_named() {
    let error = from_json::<BTreeMap<String, u8>>(r#"{"a":1,"b":2,"a":3}"#).unwrap_err();
    assert!(
        error.to_string().starts_with("`a` is there twice"),
        "{error}"
    );
}

#[test]
fn nesting_of_128_is_read_and_no_more() {
    let nested = |depth| from_json::<Value>(&("[".repeat(depth) + &"]".repeat(depth)));
    assert!(nested(128).is_ok());
    let error = nested(129).unwrap_err().to_string();
    assert!(error.contains("limit of 128 levels"), "{error}");
}

#[test]
fn only_a_play_takes_a_tile_or_an_arm() {
    let read =
        |json: Value| from_json::<Action>(&json.to_string()).map_err(|error| error.to_string());
    for kind in ["draw", "pass", "hand-over"] {
        assert_eq!(read(json!({"type": kind})), Ok(kind.parse().unwrap()));
        for (key, value) in [("tile", "6-3"), ("arm", "L")] {
            let refusal = read(json!({"type": kind, key: value})).unwrap_err();
            assert!(
                refusal.contains(&format!("only a play takes `{key}`")),
                "{refusal}"
            );
        }
    }
    assert!(read(json!({"type": "play", "tile": "6-3"})).is_ok());
    assert!(read(json!({"type": "play"})).unwrap_err().contains("tile"));
}
