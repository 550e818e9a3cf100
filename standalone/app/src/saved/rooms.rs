//! Merging a backup's visits to rooms. They are read as plain JSON, so that no field is dropped.

use std::cmp::Ordering;

use serde_json::Value;

use crate::backup::{Merge, Outcome};
use crate::history::HistoryEntry;
use crate::online::SavedRoom;
use crate::storage::{JsonByName, Key, Storable};

/// The field of a visit that holds the browser's evidence of the latest deal.
const WATCHED: &str = "watched";

/// Only the server knows which of two tokens is the later, so this browser's stays. So does its
/// evidence of a deal, until that match is in the history.
pub fn merge(merge: &mut Merge, backup: &JsonByName) {
    for (name, theirs) in backup {
        let outcome = match merge.local.get(name).cloned() {
            Some(ours) if ours != *theirs => merge_visit(merge, name, &ours, theirs),
            _ => {
                merge.take_if_free(name, theirs);
                None
            }
        };
        if let Some(outcome) = outcome {
            merge.count(outcome);
        }
        if outcome == Some(Outcome::Left) {
            merge.report.remark("backup-seat-later");
        }
    }
}

/// Adds to `ours` what only `theirs` has, and returns what became of `theirs`.
fn merge_visit(merge: &mut Merge, name: &str, ours: &str, theirs: &str) -> Option<Outcome> {
    let decode = |text| SavedRoom::FORMAT.decode::<Value>(name, text);
    let both = decode(ours).zip(decode(theirs));
    let Some((ours, theirs)) = both.filter(|(ours, theirs)| token(ours) == token(theirs)) else {
        return Some(Outcome::Left);
    };
    let is_in_history = ours[WATCHED]["history_id"]
        .as_str()
        .is_some_and(|id| merge.local.contains_key(Key::<HistoryEntry>::of(id).name()));
    let order = match_number(&theirs).cmp(&match_number(&ours));
    let merged = match is_in_history && order.is_gt() {
        true => filled(theirs, &ours),
        false => filled(ours.clone(), &theirs),
    };
    if merged != ours {
        merge.write(name, SavedRoom::FORMAT.encode(&merged));
        return Some(Outcome::Taken);
    }
    match order {
        Ordering::Less => Some(Outcome::Behind),
        Ordering::Equal => None,
        Ordering::Greater => Some(Outcome::Left),
    }
}

fn token(visit: &Value) -> &Value {
    &visit["ticket"]["token"]
}

fn match_number(visit: &Value) -> Option<u64> {
    visit[WATCHED]["number"].as_u64()
}

/// Returns `visit` with each field that only `other` has. A deal that is over is not watched again.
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
