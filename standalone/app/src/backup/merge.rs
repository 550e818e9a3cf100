//! Taking a backup in. It adds what this browser lacks, and replaces nothing that would be missed.

use dioxus::prelude::*;

use super::file::Values;
use crate::lobby::{MY_TABLE, MY_TABLES, TableDraft};
use crate::preferences::{self, Chosen, chosen};
use crate::solo::{self, Solo};
use crate::storage::{self, HISTORY};

/// What came of it.
pub struct Merged {
    pub matches: usize,
    /// Its match in progress was left in the file, since another is in progress here.
    pub left_a_match: bool,
}

pub async fn merge(mut values: Values) -> Merged {
    let mut chosen = chosen();
    let here = storage::fetch_names("").await;
    let take = |name: &str| values.get(name).map(String::as_str);

    if let Some(theirs) = take(preferences::NAME).and_then(storage::decode::<Chosen>) {
        let merged = chosen.peek().clone().filled_from(theirs);
        chosen.set(merged);
    }
    let tables = |all: Option<Vec<TableDraft>>, last: Option<TableDraft>| {
        last.into_iter().chain(all.unwrap_or_default())
    };
    let mut drafts: Vec<TableDraft> =
        tables(storage::load(MY_TABLES), storage::load(MY_TABLE)).collect();
    drafts.extend(tables(
        take(MY_TABLES).and_then(storage::decode),
        take(MY_TABLE).and_then(storage::decode),
    ));
    // Of a style's tables the first is the one that is used, so this browser's own still is.
    drafts.retain(|draft| *draft != draft.style.into());
    if !drafts.is_empty() {
        storage::save(MY_TABLES, &TableDraft::first_of_each_style(drafts));
    }

    let theirs = take(solo::NAME).and_then(storage::decode::<Solo>);
    let mut left_a_match = false;
    if let Some((theirs, ours)) = theirs.filter(Solo::is_unfinished).zip(Solo::load()) {
        if theirs.is_ahead_of(&ours) {
            storage::save(solo::NAME, &theirs);
        } else {
            left_a_match = !theirs.is_same_match(&ours);
        }
    }

    values.retain(|name, _| {
        !here.contains(name) && ![preferences::NAME, MY_TABLES].contains(&name.as_str())
    });
    let matches = values.keys().filter(|it| it.starts_with(HISTORY)).count();
    storage::add_all(values).await;
    Merged {
        matches,
        left_a_match,
    }
}
