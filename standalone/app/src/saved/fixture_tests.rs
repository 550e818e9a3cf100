//! What every release has stored still opens, and what a later release stores is left alone.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use dominoes_client::Verdict;
use serde_json::{Value, json};

use super::DECLARATIONS;
use crate::backup::read_file;
use crate::history::{Finished, HistoryEntry};
use crate::solo::{SavedMatch, Solo};
use crate::storage::{Format, JsonByName, Storable};

/// The frozen fixtures that map names to stored values.
const STORES: [&str; 6] = [
    "storage-1.json",
    "storage-2.json",
    "storage-3.json",
    "storage-4.json",
    "storage-5.json",
    "sealed-match-1.json",
];
/// The frozen fixtures that hold the bare JSON of one value in version 1, with a name for it.
const BARE_VALUES: [(&str, &str); 5] = [
    ("daily-2.json", "daily.2027-01-02"),
    ("room-visit-1.json", "room.K7XQ3M"),
    ("score-1.json", "score.1"),
    ("score-2.json", "score.2"),
    ("score-3.json", "score.3"),
];

fn read(file: &str) -> String {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../e2e/fixtures");
    fs::read_to_string(directory.join(file)).unwrap()
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn in_version_1(value: &Value) -> String {
    json!({"format": 1, "value": value}).to_string()
}

fn values_in(file: &str, to_text: fn(&Value) -> String) -> JsonByName {
    let json = parse(&read(file));
    let entries = json.as_object().unwrap().iter();
    entries
        .map(|(name, value)| (name.trim_start_matches("dominoes.").into(), to_text(value)))
        .collect()
}

fn store(file: &str) -> JsonByName {
    values_in(file, Value::to_string)
}

/// Each frozen fixture, as what one browser holds.
fn frozen_browsers() -> Vec<JsonByName> {
    let mut browsers = Vec::from(STORES.map(store));
    browsers.push(store("pad-1.json"));
    browsers.push(values_in("learning-1.json", in_version_1));
    browsers.push(read_file(&read("backup-1.json")).unwrap());
    let bare = BARE_VALUES.map(|(file, name)| (name.into(), in_version_1(&parse(&read(file)))));
    browsers.push(bare.into());
    browsers
}

fn as_json(values: &JsonByName) -> Value {
    let entries = values.iter();
    entries.map(|(name, text)| (name, parse(text))).collect()
}

#[test]
fn every_frozen_value_opens_and_is_migrated_only_once() {
    for browser in frozen_browsers() {
        let upgraded = DECLARATIONS.upgrade(browser);
        for (name, text) in &upgraded {
            let kind = DECLARATIONS.find(name).expect(name);
            assert!((kind.can_read)(name, text), "{name}");
            assert_eq!(parse(text)["format"], kind.format.version(), "{name}");
        }
        assert_eq!(DECLARATIONS.upgrade(upgraded.clone()), upgraded);
    }
}

#[test]
fn every_version_of_every_kind_has_a_frozen_fixture() {
    let mut frozen = BTreeSet::new();
    for (name, text) in frozen_browsers().iter().flatten() {
        let kind = DECLARATIONS.find(name).map(|kind| kind.format.name);
        frozen.insert((kind, parse(text)["format"].as_u64()));
    }
    for kind in DECLARATIONS.0 {
        for version in 1..=kind.format.version() as u64 {
            let wanted = (Some(kind.format.name), Some(version));
            assert!(frozen.contains(&wanted), "no fixture has {wanted:?}");
        }
    }
}

#[test]
fn my_table_and_days_of_moves_migrate_to_their_frozen_form() {
    let upgraded = DECLARATIONS.upgrade(store("storage-3.json"));
    assert_eq!(as_json(&upgraded), as_json(&store("storage-4.json")));
}

#[test]
fn a_backup_of_any_frozen_browser_gives_an_empty_one_every_value() {
    for browser in frozen_browsers() {
        let restored = DECLARATIONS
            .merge(JsonByName::new(), browser.clone())
            .writes;
        let upgraded = DECLARATIONS.upgrade(browser);
        assert_eq!(restored.len(), upgraded.len());
        for (name, text) in upgraded.iter().filter(|(name, _)| *name != "preferences") {
            let is_restored = restored.values().any(|other| parse(other) == parse(text));
            assert!(is_restored, "{name}");
        }
    }
}

#[test]
fn a_later_releases_value_is_never_changed_or_dropped() {
    for browser in frozen_browsers() {
        let later_text = |(name, text): (&String, &String)| {
            let later = json!({"format": 99, "value": parse(text)["value"]});
            (name.clone(), later.to_string())
        };
        let later: JsonByName = browser.iter().map(later_text).collect();
        assert_eq!(DECLARATIONS.upgrade(later.clone()), later);
        assert_eq!(
            DECLARATIONS.merge(JsonByName::new(), later.clone()).writes,
            later
        );

        let merge = DECLARATIONS.merge(later.clone(), browser);
        assert_eq!(merge.removals, Vec::<String>::new());
        for (name, text) in &later {
            assert_eq!(&merge.local[name], text, "{name}");
        }
    }
}

/// A release from before the train games reads these types, and leaves alone what they refuse.
#[test]
fn a_stored_train_game_is_never_taken_for_a_line_game() {
    let values = store("storage-5.json");
    let of_kind = |format: Format| values.iter().filter(move |(name, _)| format.owns(name));
    assert_eq!(of_kind(SavedMatch::FORMAT).count(), 2);
    for (name, text) in of_kind(SavedMatch::FORMAT) {
        assert_eq!(SavedMatch::FORMAT.decode::<Solo>(name, text), None);
        let saved: SavedMatch = SavedMatch::FORMAT.decode(name, text).unwrap();
        assert_eq!(parse(&SavedMatch::FORMAT.encode(&saved)), parse(text));
    }
    let (name, text) = of_kind(HistoryEntry::FORMAT).next().unwrap();
    assert_eq!(HistoryEntry::FORMAT.decode::<Finished>(name, text), None);
    let entry: HistoryEntry = HistoryEntry::FORMAT.decode(name, text).unwrap();
    let finished = entry.trains().unwrap();
    let findings = finished.witness.unwrap().check(&finished.record);
    assert_eq!(findings.verdict(), Verdict::Fair);
}

#[test]
fn a_value_that_cannot_be_migrated_whole_stays_as_it_is() {
    let table = in_version_1(&json!({"style": "cuban", "seats": 4, "options": {"target": "200"}}));
    let day = |moves| in_version_1(&json!({"moves": moves, "done": false}));
    let browsers = [
        vec![("daily.2027-01-01", day("6-6 6-6"))],
        vec![("daily.2027-01-01", day("6-6 nonsense"))],
        vec![("my-table", "{".into())],
        vec![("my-table", table), ("my-tables", in_version_1(&json!(7)))],
    ];
    for browser in browsers {
        let values =
            JsonByName::from_iter(browser.into_iter().map(|(name, text)| (name.into(), text)));
        assert_eq!(DECLARATIONS.upgrade(values.clone()), values);
    }
}

#[test]
fn a_my_table_that_is_stored_after_the_migration_replaces_no_house_rules() {
    let migrated = DECLARATIONS.upgrade(store("storage-3.json"));
    let with_my_table = |table: &Value| {
        let mut values = migrated.clone();
        values.insert("my-table".into(), in_version_1(table));
        values
    };
    let table = |style, options| json!({"style": style, "seats": 4, "options": options});

    let conflicting = with_my_table(&table("cuban", json!({"target": "100"})));
    assert_eq!(DECLARATIONS.upgrade(conflicting.clone()), conflicting);
    for options in [json!({}), json!({"target": "200"})] {
        let nothing_new = with_my_table(&table("cuban", options));
        assert_eq!(DECLARATIONS.upgrade(nothing_new), migrated);
    }

    let new = table("block", json!({"target": "30"}));
    let upgraded = DECLARATIONS.upgrade(with_my_table(&new));
    let tables = |values: &JsonByName| parse(&values["my-tables"])["value"]["tables"].clone();
    let mut expected = tables(&migrated);
    expected.as_array_mut().unwrap().push(new);
    assert_eq!(tables(&upgraded), expected);
    assert!(!upgraded.contains_key("my-table"));
}

#[test]
fn no_two_kinds_have_one_name() {
    let names = BTreeSet::from_iter(DECLARATIONS.0.iter().map(|kind| kind.format.name));
    assert_eq!(names.len(), DECLARATIONS.0.len());
}
