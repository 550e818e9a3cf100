//! Merging a backup's matches in progress, of which each style has at most one.

use std::cmp::Ordering;

use crate::backup::{Merge, Outcome};
use crate::solo::SavedMatch;
use crate::storage::{BESIDE, JsonByName, Storable};

/// The history must have been merged already, because it tells which matches have ended.
pub fn merge(merge: &mut Merge, backup: &JsonByName) {
    let saved = readable(&merge.local).chain(readable(backup));
    let ended: Vec<SavedMatch> = saved
        .map(|(_, saved)| saved)
        .filter(|saved| !saved.is_unfinished())
        .collect();
    let just_ended = just_ended(merge, &ended);
    if !just_ended.is_empty() {
        merge.report.remark("backup-match-ended");
    }
    // A match that was saved beside another comes last, so that it does not take the other's place.
    let is_beside = |(name, _): &(&String, &String)| name.starts_with(BESIDE);
    let in_place = backup.iter().filter(|entry| !is_beside(entry));
    for (name, text) in in_place.chain(backup.iter().filter(is_beside)) {
        // A match that cannot be read may be a later release's.
        let Some(theirs) = decode(name, text) else {
            merge.take_if_free(name, text);
            continue;
        };
        match merge_match(merge, &theirs, text, &ended) {
            Some(Outcome::Left) => {
                merge.count(Outcome::Left);
                merge.report.remark("backup-match-later");
            }
            Some(outcome) => merge.count(outcome),
            None => {}
        }
    }
    let is_replaced = |name: &String| merge.writes.contains_key(name);
    let removals = just_ended.into_iter().filter(|name| !is_replaced(name));
    merge.removals.extend(removals);
}

fn decode(name: &str, text: &str) -> Option<SavedMatch> {
    SavedMatch::FORMAT.decode(name, text)
}

/// The saved matches among `values` that can be read, with their names.
fn readable(values: &JsonByName) -> impl Iterator<Item = (&String, SavedMatch)> {
    (values.iter())
        .filter(|(name, _)| SavedMatch::FORMAT.owns(name))
        .filter_map(|(name, text)| Some((name, decode(name, text)?)))
}

/// The name that play is saved under in place of `name`, past any values that cannot be read.
fn usable_name(merge: &Merge, name: &str) -> String {
    let mut name = name.to_owned();
    while (merge.local.get(&name)).is_some_and(|text| decode(&name, text).is_none()) {
        name.insert_str(0, BESIDE);
    }
    name
}

/// Whether the match is in the history, or is among the saved matches that have `ended`.
fn has_ended(merge: &Merge, saved: &SavedMatch, ended: &[SavedMatch]) -> bool {
    merge.local.contains_key(saved.history_key().name())
        || ended.iter().any(|other| other.id() == saved.id())
}

/// The names of the matches in progress here that only the backup shows to have ended.
fn just_ended(merge: &Merge, ended: &[SavedMatch]) -> Vec<String> {
    let was_in_history = |saved: &SavedMatch| {
        let key = saved.history_key();
        merge.local.contains_key(key.name()) && !merge.writes.contains_key(key.name())
    };
    readable(&merge.local)
        .filter(|(_, saved)| saved.is_unfinished() && !was_in_history(saved))
        .filter(|(_, saved)| has_ended(merge, saved, ended))
        .map(|(name, _)| name.clone())
        .collect()
}

/// Takes the backup's match `theirs` if no play here is lost by that, and returns what became of it.
fn merge_match(
    merge: &mut Merge,
    theirs: &SavedMatch,
    text: &str,
    ended: &[SavedMatch],
) -> Option<Outcome> {
    // An ended match is in the history, unless the player has deleted it there.
    if !theirs.is_unfinished() {
        return None;
    }
    let names = SavedMatch::keys(theirs.style()).map(|key| usable_name(merge, key.name()));
    let mut names = names.iter().map(String::as_str);
    let ours_under = |name: &str| decode(name, merge.local.get(name)?);
    let is_over = |saved: &SavedMatch| has_ended(merge, saved, ended);
    let same_style = names.clone().find_map(|name| {
        let ours = ours_under(name).filter(|ours| ours.style() == theirs.style())?;
        Some((name, ours))
    });
    let free_name = match same_style {
        Some((_, ours)) if ours == *theirs => return None,
        _ if is_over(theirs) => return Some(Outcome::Behind),
        Some((name, ours)) if is_over(&ours) => Some(name),
        Some((name, ours)) => match theirs.compare_play(&ours) {
            Some(Ordering::Greater) => Some(name),
            Some(Ordering::Equal) => return None,
            Some(Ordering::Less) => return Some(Outcome::Behind),
            None => None,
        },
        None => names.find(|&name| {
            !merge.local.contains_key(name) || ours_under(name).is_some_and(|ours| is_over(&ours))
        }),
    };
    let Some(name) = free_name else {
        return Some(Outcome::Left);
    };
    merge.write(name, text.to_owned());
    Some(Outcome::Taken)
}
