//! Bringing what other releases stored up to date, before the first screen reads it.

use super::declaration::Declarations;
use crate::storage::unreadable::{self, BESIDE};
use crate::storage::{self, JsonByName};

/// Migrates each value that is in an earlier format, and merges each that was saved beside another.
///
/// Finished matches are never rewritten, so any migration of theirs runs as they are read.
pub async fn upgrade_storage(declarations: Declarations) {
    let stored = storage::cached_values();
    let mut upgraded = declarations.upgrade(stored.clone());
    let absorbed = declarations.0.iter().flat_map(|kind| &kind.absorbs);
    for name in absorbed.map(|absorbed| absorbed.name) {
        unreadable::set_notice(name, upgraded.contains_key(name));
    }
    let mut removals: Vec<String> = stored.keys().cloned().collect();
    removals.retain(|name| !upgraded.contains_key(name));
    upgraded.retain(|name, text| stored.get(name) != Some(text));
    storage::write_all(upgraded, &removals).await;
    for name in stored.keys().filter(|name| name.starts_with(BESIDE)) {
        merge_value_beside(declarations, name).await;
    }
}

/// Merges the value called `beside.NAME` as a backup of `NAME`, if that can now be read. If the
/// merge leaves anything out, the value stays and the player is told.
async fn merge_value_beside(declarations: Declarations, beside: &str) {
    let name = beside.trim_start_matches(BESIDE);
    let Some(kind) = declarations.find(name) else {
        return;
    };
    let ours = storage::cached_values().remove(name);
    if ours.is_some_and(|text| !(kind.can_read)(name, &text)) {
        return;
    }
    let local = storage::fetch_all().await;
    let Some(text) = local.get(beside).cloned() else {
        return;
    };
    let mut merge = declarations.merge(local, JsonByName::from([(name.to_owned(), text)]));
    if merge.report.has_left_any() {
        unreadable::set_notice(beside, true);
    } else {
        merge.removals.push(beside.to_owned());
    }
    storage::write_all(merge.writes, &merge.removals).await;
}
