//! The shorter rules for merging a backup. "Ours" is this browser's value, and "theirs" the backup's.

use std::cmp::Ordering;

use crate::backup::{Merge, Outcome};
use crate::game::map_game;
use crate::history::HistoryEntry;
use crate::learn;
use crate::lobby::MyTables;
use crate::preferences::AppPreferences;
use crate::score::{Paper, PaperRules};
use crate::storage::{JsonByName, Storable};

/// A finished match has no later state, so two are either the same or both kept.
pub fn compare_finished_matches(theirs: &HistoryEntry, ours: &HistoryEntry) -> Option<Ordering> {
    let hands = |entry: &HistoryEntry| map_game!(entry, finished => finished.record.hands.clone());
    (hands(theirs) == hands(ours)).then_some(Ordering::Equal)
}

/// A paper that has been won is not replaced, even by its own correction.
pub fn compare_papers<R: PaperRules>(theirs: &Paper<R>, ours: &Paper<R>) -> Option<Ordering> {
    let order = theirs.compare(ours)?;
    (order.is_le() || !ours.is_won()).then_some(order)
}

/// Takes each value whose name is free. What was learned from a match that has another id here
/// goes under that id.
pub fn follow_renamed_matches(merge: &mut Merge, backup: &JsonByName) {
    let history = HistoryEntry::FORMAT;
    for (name, theirs) in backup {
        let new_name = merge.renamed.iter().find_map(|(from, to)| {
            learn::name_for_copy(name, history.id_of(from)?, history.id_of(to)?)
        });
        merge.take_if_free(new_name.as_ref().unwrap_or(name), theirs);
    }
}

/// Takes each preference that this browser has left at its default.
pub fn fill_preferences(ours: &mut AppPreferences, theirs: AppPreferences) -> Vec<Outcome> {
    let filled = ours.clone().filled_from(theirs.clone());
    let mut outcomes = Vec::new();
    if filled != *ours {
        outcomes.push(Outcome::Taken);
    }
    if filled != theirs.filled_from(ours.clone()) {
        outcomes.push(Outcome::Left);
    }
    *ours = filled;
    outcomes
}

/// Takes each style's house rules, unless this browser has its own for that style.
pub fn fill_house_rules(ours: &mut MyTables, theirs: MyTables) -> Vec<Outcome> {
    ours.shown = ours.shown.or(theirs.shown);
    let mut outcomes = Vec::new();
    for table in theirs.tables {
        let own = ours.table(table.style);
        if own == table {
            continue;
        }
        if own.is_unchanged() {
            ours.put(table);
            outcomes.push(Outcome::Taken);
        } else {
            outcomes.push(Outcome::Left);
        }
    }
    outcomes
}
