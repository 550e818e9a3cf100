use std::collections::BTreeMap;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::*;

/// Text that a careless reader would take for JSON's own punctuation, for marks or for the format's keys.
const AWKWARD: [&str; 10] = [
    "add",
    "drop",
    "0",
    "\"",
    "\\",
    "\\\"",
    "],{",
    ":",
    "ñ 🁫",
    "\x10\x11\x12\x1f",
];

fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

fn random_value(rng: &mut ChaCha8Rng, depth: u32) -> Value {
    let word = |rng: &mut ChaCha8Rng| AWKWARD[below(rng, AWKWARD.len())];
    let length = below(rng, 5);
    match below(rng, if depth == 0 { 3 } else { 8 }) {
        0 => Value::Null,
        1 => length.into(),
        2 => word(rng).into(),
        3..=5 => (0..length).map(|_| random_value(rng, depth - 1)).collect(),
        _ => (0..length)
            .map(|_| (word(rng), random_value(rng, depth - 1)))
            .collect(),
    }
}

fn edit(value: &mut Value, rng: &mut ChaCha8Rng) {
    match (value, below(rng, 6)) {
        (Value::Array(list), 0) => list.push(random_value(rng, 1)),
        (Value::Array(list), 1) => drop(list.drain(..list.len().min(1))),
        (Value::Array(list), 2..5) if !list.is_empty() => {
            let index = below(rng, list.len());
            edit(&mut list[index], rng);
        }
        (Value::Object(fields), 0..5) if !fields.is_empty() => {
            let index = below(rng, fields.len());
            edit(fields.values_mut().nth(index).unwrap(), rng);
        }
        (value, _) => *value = random_value(rng, 2),
    }
}

fn applied(changes: &Changes, old: &Value) -> Value {
    let mut target = json!({"field": old});
    let change = serde_json::from_str(&changes.to_json()).unwrap();
    apply_change(&mut target, &change).unwrap();
    target["field"].take()
}

#[test]
fn the_changes_to_any_json_give_the_new_value_and_are_never_longer_than_it() {
    let mut kinds = [("\"drop\":", 0), ("\"add\":[", 0), ("\"1\":", 0)];
    for seed in 0..3000 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let old = random_value(rng, 4);
        let mut new = old.clone();
        (0..=seed % 3).for_each(|_| edit(&mut new, rng));

        let mut changes = Changes::default();
        changes.compare("field", &old, &new).unwrap();
        assert_eq!(applied(&changes, &old), new, "seed {seed}");
        let sent = changes.to_json();
        assert!(sent.len() <= json!({"field": [new]}).to_string().len());
        for (kind, count) in &mut kinds {
            *count += usize::from(sent.contains(*kind));
        }
    }
    assert!(kinds.iter().all(|&(_, count)| count > 30), "{kinds:?}");
}

#[test]
fn a_value_at_any_depth_is_changed_correctly() {
    let (mut old, mut new) = (json!(1), json!(2));
    for depth in 0..40 {
        [old, new] = [old, new].map(|inner| match depth % 2 {
            0 => json!({"a": inner, "b": "long enough to be left out"}),
            _ => json!(["long enough to be left out", inner]),
        });
        let mut changes = Changes::default();
        changes.compare("field", &old, &new).unwrap();
        assert_eq!(applied(&changes, &old), new, "depth {depth}");
    }
}

#[test]
fn raw_json_in_a_view_is_replaced_whole() {
    let (old, new) = ("{\"a\": 1,\n\"b\":[1,2]}", "{\"a\": 2,\n\"b\":[1,2]}");
    let split = |text: &str| {
        let raw = RawValue::from_string(text.to_owned()).unwrap();
        SplitView::new(&BTreeMap::from([("raw", raw)]), Vec::new()).unwrap()
    };
    let mut changes = Changes::default();
    let compared = changes.compare_views("field", &split(old), &split(new));
    assert_eq!(compared, Ok(true));
    assert_eq!(
        changes.to_json(),
        format!(r#"{{"field":{{"raw":[{new}]}}}}"#)
    );
}

#[derive(Clone, Serialize)]
struct View {
    turn: u32,
    log: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<u32>,
}

fn view(turn: u32, log: &[u32]) -> View {
    View {
        turn,
        log: log.to_vec(),
        winner: None,
    }
}

fn between(old: &View, new: &View) -> Option<Changes> {
    let split = |mut view: View| {
        let log = TypedField::list("log", &mut view.log);
        SplitView::new(&view, vec![log]).unwrap()
    };
    let mut changes = Changes::default();
    let compared = changes.compare_views("field", &split(old.clone()), &split(new.clone()));
    compared.unwrap().then_some(changes)
}

#[test]
fn a_typed_list_is_sent_as_the_items_that_changed_or_else_whole() {
    let old = view(1, &[1, 2, 3]);
    let cases = [
        (view(1, &[1, 2, 3]), json!(null)),
        (view(2, &[1, 2, 3]), json!({"turn": [2]})),
        (view(1, &[1, 2, 3, 4]), json!({"log": {"add": [4]}})),
        (view(1, &[3, 4]), json!({"log": {"drop": 2, "add": [4]}})),
        (view(1, &[1, 9, 3]), json!({"log": {"1": [9]}})),
        (view(1, &[9, 9]), json!({"log": [[9, 9]]})),
        (view(1, &[]), json!({"log": [[]]})),
    ];
    for (new, expected) in cases {
        let changes = between(&old, &new).unwrap();
        let sent: Value = serde_json::from_str(&changes.to_json()).unwrap();
        assert_eq!(sent["field"], expected);
        assert_eq!(applied(&changes, &json!(old)), json!(new));
    }
}

#[test]
fn a_typed_value_is_compared_once_in_a_struct_or_a_map() {
    fn changes<T: Serialize>(old: (T, u32), new: (T, u32)) -> String {
        let [old, new] = [old, new].map(|(view, turn)| {
            SplitView::new(&view, vec![TypedField::value("turn", turn)]).unwrap()
        });
        let mut changes = Changes::default();
        assert_eq!(changes.compare_views("field", &old, &new), Ok(true));
        changes.to_json()
    }
    let (old, new) = (view(1, &[1]), view(2, &[1]));
    let of_struct = changes((&old, 1), (&new, 2));
    assert_eq!(of_struct, r#"{"field":{"turn":[2]}}"#);
    assert_eq!(changes((json!(old), 1), (json!(new), 2)), of_struct);
}

#[test]
fn a_typed_field_that_the_view_does_not_have_is_an_error() {
    let view = view(1, &[1]);
    let misnamed = || vec![TypedField::list("game_log", &mut vec![1])];
    for split in [
        SplitView::new(&view, misnamed()),
        SplitView::new(&json!(view), misnamed()),
    ] {
        let error = split.err().unwrap();
        assert!(error.message.contains("`game_log`"), "{error}");
    }
}

#[test]
fn a_view_that_gains_a_field_must_be_sent_whole() {
    let old = view(1, &[1]);
    let winner = Some(0);
    assert!(
        between(
            &old,
            &View {
                winner,
                ..old.clone()
            }
        )
        .is_none()
    );
}

#[test]
fn a_change_that_does_not_fit_is_refused() {
    let misfits = [
        json!({"x": [1]}),
        json!({"a": {"drop": 2}}),
        json!({"a": {"1": [0]}}),
        json!({"a": 1}),
        json!([]),
    ];
    for change in misfits {
        let applied = apply_change(&mut json!({"a": [0]}), &change);
        assert_eq!(applied, Err(Misfit), "{change}");
    }
}
