//! These tests alone see one more setting, `trial`. It is one row of the table, and nothing else.

use super::*;
use crate::{Group, LinkError, Match, Record, Rules, RulesError, Secret, Style, from_json};

const STATE: &str = include_str!("../../../tests/data/state-v1.json");
const RECORD: &str = include_str!("../../../tests/data/record-v1.json");
const LINKS: &str = include_str!("../../../tests/fixtures/links-3.jsonl");

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn with_trial(value: &str) -> Result<Rules, RulesError> {
    Rules::new(Style::AllFives, 4, [("trial", value), ("target", "100")])
}

fn played(rules: Rules) -> Match {
    let mut game = Match::new(rules, Secret::new([1; 32]));
    while let Some(action) = game.round().legal_actions().next() {
        game.play(action).unwrap();
    }
    game
}

#[test]
fn at_its_neutral_value_a_new_setting_changes_no_commitment_state_record_or_link() {
    assert_eq!(Setting::ALL.last(), Some(&Setting::Trial));
    // Loading a state and verifying a record both work the commitment out again.
    let game: Match = from_json(STATE).unwrap();
    assert_eq!(
        (game.rules().trial(), json(&game)),
        (0, STATE.trim_end().into())
    );
    let record = Record::from_json(RECORD).unwrap();
    assert_eq!(record.verify().ok(), record.commitment);
    assert_eq!(json(&record), RECORD.trim_end());
    for line in LINKS.lines() {
        let frozen: serde_json::Value = serde_json::from_str(line).unwrap();
        let link = frozen[0].as_str().unwrap();
        assert_eq!(Record::from_link(link).unwrap().to_link(), link);
    }
}

#[test]
fn at_any_other_value_it_is_in_all_of_them() {
    let neutral = played(with_trial("0").unwrap());
    for value in ["5", "61"] {
        let game = played(with_trial(value).unwrap());
        assert_eq!(game.rules().value(Setting::Trial), value);
        assert_ne!(game.commitment(), neutral.commitment());
        assert_eq!(from_json(&json(&game)), Ok(game.clone()));
        let record = game.record().unwrap();
        assert_eq!(Record::from_json(&json(&record)), Ok(record.clone()));
        assert_eq!(
            Record::from_link(&record.to_link()),
            Ok::<_, LinkError>(record.clone())
        );
    }
}

#[test]
fn a_range_takes_plain_digits_within_it() {
    for text in ["100", "-1", "+7", "07", "7.0", " 7", ""] {
        let message = with_trial(text).unwrap_err().to_string();
        assert!(message.ends_with("it takes 0, 5, or 0 to 99"), "{message}");
    }
    let labels = ["0", "5", "61", "style"].map(|value| Setting::Trial.value_label(value));
    assert_eq!(labels, ["No", "5", "61", "As the style has it"]);
}

#[test]
fn only_the_first_24_settings_lack_a_neutral_value_and_it_is_listed_first() {
    for (index, setting) in Setting::ALL.iter().enumerate() {
        assert_eq!(
            setting.neutral(),
            (index >= 24).then_some(setting.values()[0])
        );
    }
}

#[test]
fn every_setting_and_value_has_words_of_its_own() {
    let all_differ = |words: Vec<&str>| {
        words
            .iter()
            .collect::<std::collections::BTreeSet<_>>()
            .len()
            == words.len()
    };
    assert!(all_differ(
        Setting::ALL.iter().map(|setting| setting.label()).collect()
    ));
    assert!(all_differ(
        Setting::ALL.iter().map(|setting| setting.help()).collect()
    ));
    assert!(all_differ(
        Style::ALL.iter().map(|style| style.name()).collect()
    ));
    for &setting in Setting::ALL {
        assert!(Group::ALL.contains(&setting.group()));
        let labels = setting
            .values()
            .iter()
            .map(|value| setting.value_label(value));
        assert!(all_differ(labels.collect()), "{setting}");
        for &value in setting.values() {
            assert!(
                value.parse::<u32>().is_ok() || setting.value_label(value) != value,
                "{value}"
            );
            let mut settings = Settings::FIRST;
            assert!(settings.try_set(setting, value));
            assert_eq!(settings.get(setting), value);
        }
    }
}
