//! Two values for one table with friends. They are read as plain JSON, so no field is dropped.

use std::cmp::Ordering;

use serde_json::Value;

use super::report::Outcome;
use crate::storage::{self, HISTORY};

const WATCHED: &str = "watched";

/// What to store in place of `ours`, if anything, and what became of `theirs`.
///
/// Only the server knows which of two tokens is the later, so this browser's stays. So does its
/// evidence of a deal, until that match is in the history.
pub fn merge(
    ours: &str,
    theirs: &str,
    is_stored: impl Fn(&str) -> bool,
) -> (Option<String>, Option<Outcome>) {
    let both = storage::decode::<Value>(ours).zip(storage::decode::<Value>(theirs));
    let Some((ours, theirs)) = both.filter(|(ours, theirs)| token(ours) == token(theirs)) else {
        return (None, Some(Outcome::Left));
    };
    let number = |visit: &Value| visit[WATCHED]["number"].as_u64();
    let is_settled = ours[WATCHED]["history_id"]
        .as_str()
        .is_some_and(|id| is_stored(&format!("{HISTORY}{id}")));
    let merged = match is_settled && number(&theirs) > number(&ours) {
        true => filled(theirs.clone(), &ours),
        false => filled(ours.clone(), &theirs),
    };
    if merged != ours {
        (storage::encode(&merged), Some(Outcome::Taken))
    } else {
        let outcome = match number(&theirs).cmp(&number(&ours)) {
            Ordering::Less => Some(Outcome::Behind),
            Ordering::Equal => None,
            Ordering::Greater => Some(Outcome::Left),
        };
        (None, outcome)
    }
}

fn token(visit: &Value) -> &Value {
    &visit["ticket"]["token"]
}

/// `visit`, with each field that only `other` has. A deal that is over is not watched again.
fn filled(mut visit: Value, other: &Value) -> Value {
    if let Some((own, other)) = visit.as_object_mut().zip(other.as_object()) {
        for (field, value) in other {
            if field != WATCHED && !value.is_null() && own.get(field).is_none_or(Value::is_null) {
                own.insert(field.clone(), value.clone());
            }
        }
    }
    visit
}
