//! Damaged JSON gets an error that names the cause, and never a panic or a secret.

use dominoes_engine::*;
use serde_json::{Value, json};

use crate::table::*;

fn game() -> Match {
    played(plain(2, ""), CAPICUA, CAPICUA_MOVES)
}

fn load_error(change: impl FnOnce(&mut Value)) -> String {
    let mut state = json!(game());
    change(&mut state);
    from_json::<Match>(&state.to_string())
        .unwrap_err()
        .to_string()
}

#[test]
fn a_damaged_state_names_the_cause() {
    let cases = [
        ("/schemaVersion", json!(2), "stored as version 2"),
        (
            "/secret",
            json!("00".repeat(32)),
            "do not give the stored commitment",
        ),
        (
            "/secret",
            json!("a5a5"),
            "the text is not 64 hexadecimal digits",
        ),
        ("/secret", json!(7), "expected 64 hexadecimal digits"),
        (
            "/rules/settings/target",
            json!("100"),
            "do not give the stored commitment",
        ),
        (
            "/moves",
            json!("6-6 5-5R"),
            "stored move 2 cannot be played",
        ),
        ("/moves", json!("6-6"), "version 9, but 1 moves"),
        ("/deals/0/stock", json!([]), "a stated deal does not suit"),
        ("/deals/0/hands/0", json!(["1-1", "1-1"]), "listed twice"),
        ("/id", json!("x".repeat(129)), "limit of 128 bytes"),
        ("/names/0", json!("ñ".repeat(65)), "limit of 64 characters"),
        ("/contributions", json!(vec![""; 17]), "16 contributions"),
        ("/contributions", json!(["x".repeat(129)]), "128 bytes each"),
    ];
    for (path, value, cause) in cases {
        let error = load_error(|state| *state.pointer_mut(path).unwrap() = value);
        assert!(error.contains(cause), "{path}: {error}");
    }
}

#[test]
fn a_state_encoded_twice_does_not_put_its_secret_in_the_error() {
    let error = load_error(|state| *state = json!(state.to_string()));
    assert!(
        error.starts_with("expected a stored match, but found a string"),
        "{error}"
    );
}

#[test]
fn size_and_nesting_are_limited() {
    let huge = " ".repeat(MAX_JSON_BYTES + 1);
    assert_eq!(from_json::<Match>(&huge), Err(JsonError::TooLarge));
    assert!(
        Record::from_json(&huge)
            .unwrap_err()
            .message
            .contains("1048576 bytes")
    );
    let deep = format!("{{\"x\":{}", "[".repeat(100_000));
    assert!(
        Record::from_json(&deep)
            .unwrap_err()
            .message
            .contains("limit of 128 levels")
    );
}

/// The JSON with each value in turn replaced by each kind of junk.
fn with_junk(json: &Value) -> Vec<String> {
    fn paths(value: &Value, path: String, found: &mut Vec<String>) {
        let fields = value
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, value)| (key.clone(), value));
        let items = value.as_array().into_iter().flatten().take(2).enumerate();
        for (key, child) in fields.chain(items.map(|(index, item)| (index.to_string(), item))) {
            paths(child, format!("{path}/{key}"), found);
        }
        found.push(path);
    }
    let junk = json!([
        null,
        -1,
        3,
        255,
        4294967295_u32,
        1e30,
        "",
        "p4",
        "9-9",
        "é",
        [],
        [9],
        {}
    ]);
    let mut found = Vec::new();
    paths(json, String::new(), &mut found);
    let replace = |path: &str, junk: &Value| {
        let mut json = json.clone();
        *json.pointer_mut(path).unwrap() = junk.clone();
        json.to_string()
    };
    let all_junk = |path: &String| {
        junk.as_array()
            .unwrap()
            .iter()
            .map(|junk| replace(path, junk))
            .collect::<Vec<_>>()
    };
    found.iter().flat_map(all_junk).collect()
}

#[test]
fn whatever_junk_is_accepted_can_be_played_on() {
    let states = with_junk(&json!(game()));
    let loaded: Vec<Match> = states
        .iter()
        .filter_map(|json| from_json(json).ok())
        .collect();
    assert!(loaded.len() < states.len() / 10);

    let records = with_junk(&json!(finish(game()).record()));
    let replayed = records
        .iter()
        .filter_map(|json| Record::from_json(json).ok()?.replay().ok());
    assert!(
        loaded
            .into_iter()
            .chain(replayed)
            .all(|game| finish(game).winner().is_some())
    );
}

#[test]
fn a_view_that_is_read_has_no_seat_or_side_off_the_table() {
    let blocked = played(
        plain(2, "ends=fives"),
        "5-5 1-1 2-1 2-2 3-1 | 4-4 4-0 4-1 4-2 4-3",
        "5-5",
    );
    let views = with_junk(&json!(blocked.view(P1)));
    let read: Vec<View> = views
        .iter()
        .filter_map(|json| View::from_json(json).ok())
        .collect();
    assert!(!read.is_empty());
    for view in read {
        let json = json!(view);
        let names = view.players.iter().any(|player| player.name == "p4") || view.id == "p4";
        assert!(names || !json.to_string().contains("\"p4\""), "{json}");
        assert_eq!((view.players.len(), view.scores.len()), (2, 2));
        assert!(Line::from_log(&view.rules, &view.log).tiles().count() <= 1);
    }
}
