//! Bringing what other releases stored up to date, before the first screen reads it.

use super::declaration::Declarations;
use crate::storage::{self, JsonByName, unreadable};

/// Migrates each value that is in an earlier format, and merges each that is not under its proper
/// name. Call this only once IndexedDB has been read, or a value there could be hidden by a new one.
///
/// Finished matches are never rewritten, so any migration of theirs runs as they are read.
pub async fn upgrade_storage(declarations: Declarations) {
    let stored = storage::cached_values();
    let mut upgraded = declarations.upgrade(stored.clone());
    let absorbed = declarations.0.iter().flat_map(|kind| &kind.absorbs);
    for name in absorbed.map(|absorbed| absorbed.name) {
        match upgraded.get(name) {
            Some(text) => unreadable::show_unmerged(name, text.clone()),
            None => unreadable::hide_notice(name),
        }
    }
    let mut removals: Vec<String> = stored.keys().cloned().collect();
    removals.retain(|name| !upgraded.contains_key(name));
    upgraded.retain(|name, text| stored.get(name) != Some(text));
    storage::write_all(upgraded, &removals).await;
    for name in stored.keys() {
        let proper_name = unreadable::proper_name(name);
        if proper_name != name {
            merge_displaced(declarations, name, proper_name).await;
        }
    }
}

/// Merges the value called `displaced` as a backup of `name`, if both can be read. If it cannot be
/// read or the merge leaves anything out, the value stays and the player is told.
async fn merge_displaced(declarations: Declarations, displaced: &str, name: &str) {
    let kind = declarations.find(name);
    let can_read = |text: &str| kind.is_some_and(|kind| (kind.can_read)(name, text));
    let Some(text) = storage::cached_text(displaced) else {
        return;
    };
    if !can_read(&text) {
        return unreadable::update_notice(displaced, text, false);
    }
    if storage::cached_text(name).is_some_and(|ours| !can_read(&ours)) {
        return;
    }
    let Ok(local) = storage::fetch_all().await else {
        return unreadable::show_unmerged(displaced, text);
    };
    // Another tab may have merged or changed the value during the wait.
    if local.get(displaced) != Some(&text) {
        return;
    }
    let backup = JsonByName::from([(name.to_owned(), text.clone())]);
    let mut merge = declarations.merge(local, backup);
    if merge.report.has_left_any() {
        unreadable::show_unmerged(displaced, text);
    } else {
        unreadable::hide_notice(displaced);
        merge.removals.push(displaced.to_owned());
    }
    storage::write_all(merge.writes, &merge.removals).await;
}
