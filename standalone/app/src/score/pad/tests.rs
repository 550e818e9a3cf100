//! A pad's storage, scores and edits.

use dominoes_engine::trains::{ImpossibleHand, Scoring, Set, Style, TieBreak};
use serde_json::{Value, json};

use super::draft::{Doubt, Fault, doubt, first_counts, numbers};
use super::edit::PadEdit::{self, Add, Correct, Insert};
use super::rules::PadRules;
use super::sheet::{PadEntry, ScorePad};
use crate::backup::Declarations;
use crate::saved::DECLARATIONS;
use crate::score::paper::PaperEdit;
use crate::score::pips::Pile;
use crate::storage::{JsonByName, Storable};

const FROZEN: &str = include_str!("../../../../e2e/fixtures/pad-1.json");
const MEXICAN_TRAIN: u8 = 1;
const CHICKEN_FOOT: u8 = 2;
const ENDED_PLAIN: u8 = 3;
const LOW_PLAIN: u8 = 4;

fn frozen_json(number: u8) -> Value {
    let all: Value = serde_json::from_str(FROZEN).unwrap();
    all[format!("pad.1799000000000-{number}")]["value"].clone()
}

fn frozen(number: u8) -> ScorePad {
    serde_json::from_value(frozen_json(number)).unwrap()
}

fn written(pad: &ScorePad, edit: PadEdit, numbers: &[i32]) -> ScorePad {
    let entry = PadEntry::Round(numbers.to_vec());
    edit.apply(pad, Some(entry)).unwrap()
}

fn struck(pad: &ScorePad, index: usize) -> ScorePad {
    Correct(index).apply(pad, None).unwrap()
}

#[test]
fn the_frozen_pads_keep_their_totals_their_winners_and_their_text() {
    let cases = [
        (MEXICAN_TRAIN, vec![35, 35, 92], 0, true),
        (CHICKEN_FOOT, vec![62, 0, 7], 1, false),
        (ENDED_PLAIN, vec![1180, 150], 0, true),
        (LOW_PLAIN, vec![-3, 4], 0, false),
    ];
    for (number, totals, leader, is_won) in cases {
        let pad = frozen(number);
        assert_eq!((pad.totals(), pad.is_won()), (totals, is_won));
        assert_eq!(pad.leaders().0, [leader]);
        // A pad's earlier states are known by the hash of this text.
        assert!(FROZEN.contains(&ScorePad::FORMAT.encode(&pad)));
    }
    let tie = frozen(MEXICAN_TRAIN).leaders().1.unwrap();
    assert_eq!(tie.decided_by, TieBreak::Zeros(2));
}

#[test]
fn a_pad_that_does_not_fit_its_names_or_its_rules_is_unreadable() {
    let round = |numbers: &[i32]| json!({"round": numbers});
    let cases = [
        (LOW_PLAIN, "entries", json!([round(&[1])])),
        (LOW_PLAIN, "entries", json!([round(&[1, i32::MIN])])),
        (LOW_PLAIN, "entries", json!(["end", round(&[1, 2])])),
        (LOW_PLAIN, "entries", json!(["end", "end"])),
        (CHICKEN_FOOT, "entries", json!([round(&[0, 5, -5])])),
        (MEXICAN_TRAIN, "entries", json!(vec![round(&[0, 5, 5]); 5])),
    ];
    for (number, field, value) in cases {
        let mut pad = frozen_json(number);
        pad[field] = value.clone();
        assert!(serde_json::from_value::<ScorePad>(pad).is_err(), "{value}");
    }
    for (players, is_readable) in [(1, false), (2, true), (10, true), (11, false)] {
        let pad = json!({"rules": {"plain": "lowest"}, "names": vec![""; players], "entries": []});
        assert_eq!(serde_json::from_value::<ScorePad>(pad).is_ok(), is_readable);
    }
}

fn stored(name: &str, pad: &ScorePad) -> JsonByName {
    JsonByName::from([(name.to_owned(), ScorePad::FORMAT.encode(pad))])
}

#[test]
fn a_backups_pad_is_taken_if_it_is_later_and_copied_if_it_went_another_way() {
    let first = frozen(LOW_PLAIN);
    let [later, other] = [[1, 2], [2, 1]].map(|numbers| written(&first, Add, &numbers));
    let ended = Add.apply(&later, Some(PadEntry::End)).unwrap();
    let (undone, reopened) = (struck(&later, 1), struck(&ended, 2));
    let cases = [
        (&first, &later, Some("pad.1")),
        (&later, &first, None),
        (&later, &undone, Some("pad.1")),
        (&later, &ended, Some("pad.1")),
        (&later, &other, Some("pad.1~2")),
        (&ended, &reopened, Some("pad.1~2")),
    ];
    for (ours, theirs, name) in cases {
        let merge = DECLARATIONS.merge(stored("pad.1", ours), stored("pad.1", theirs));
        let wanted = name.map(|name| stored(name, theirs));
        assert_eq!(merge.writes, wanted.unwrap_or_default());
    }
}

#[test]
fn a_release_that_knows_no_pads_keeps_them_as_they_are() {
    let (first, later) = (frozen(LOW_PLAIN), frozen(ENDED_PLAIN));
    let kinds = DECLARATIONS.0.split(|kind| kind.format.name == "pad");
    for older in kinds.map(Declarations) {
        let ours = stored("pad.1", &first);
        assert_eq!(older.upgrade(ours.clone()), ours);
        assert_eq!(older.merge(JsonByName::new(), ours.clone()).writes, ours);
        assert_eq!(
            older.merge(ours.clone(), stored("pad.1", &later)).local,
            ours
        );
    }
}

#[test]
fn an_edit_is_dropped_when_another_tab_has_written_its_hand_or_filled_the_match() {
    let full = frozen(MEXICAN_TRAIN);
    let seen = struck(&full, 3);
    let ended = Add.apply(&seen, Some(PadEntry::End)).unwrap();
    assert_eq!(Add.rebase(&seen, &seen), Some(Add));
    assert_eq!(Add.rebase(&ended, &seen), None);
    assert_eq!(Add.rebase(&seen, &struck(&seen, 2)), None);
    assert_eq!(Insert(1).rebase(&full, &seen), None);
    assert_eq!(Insert(1).rebase(&struck(&seen, 0), &seen), Some(Insert(0)));
    assert_eq!(
        Correct(2).rebase(&struck(&seen, 0), &seen),
        Some(Correct(1))
    );
    assert_eq!(Correct(0).rebase(&struck(&seen, 0), &seen), None);
}

#[test]
fn striking_out_every_round_opens_an_ended_pad_again() {
    let pad = struck(&frozen(ENDED_PLAIN), 0);
    assert!(pad.is_won());
    assert!(struck(&pad, 0).entries.is_empty());
}

#[test]
fn a_hand_that_moves_to_an_engine_where_it_cannot_be_is_counted_and_marked() {
    let scoring = Scoring::new(Style::ChickenFoot, Set::DoubleNine, 2, 0).unwrap();
    let blank = ScorePad::new(PadRules::Trains(scoring), vec![String::new(); 3]);
    // The second 0 is a lone 0-0, which nobody can hold when it is the engine.
    let pad = written(&blank, Add, &[0, 0, 9]);
    assert_eq!(pad.first_impossible(), None);
    let refused = Add.apply(&pad, Some(PadEntry::Round(vec![0, 0, 9])));
    assert_eq!(refused.err(), Some(ImpossibleHand::SeveralOut));
    let moved = written(&pad, Insert(0), &[5, 0, 5]);
    assert_eq!(moved.totals(), [5, 0, 14]);
    let marked = Some((1, ImpossibleHand::SeveralOut));
    assert_eq!(moved.first_impossible(), marked);
}

#[test]
fn a_blank_is_zero_only_on_a_plain_pad() {
    let (plain, trains) = (frozen(LOW_PLAIN), frozen(CHICKEN_FOOT));
    let second_only = |pad| {
        let mut counts = first_counts(pad, Add);
        counts.set(Pile::Player(1), Some(7));
        numbers(pad, 1, &counts)
    };
    assert_eq!(second_only(&plain), Ok(vec![0, 7]));
    assert_eq!(second_only(&trains), Err(Fault::Missing(0)));
    let untouched = |edit| numbers(&plain, 0, &first_counts(&plain, edit));
    assert_eq!(untouched(Add), Err(Fault::Blank));
    assert_eq!(untouched(Correct(0)), Ok(vec![-3, 4]));
}

#[test]
fn a_very_heavy_hand_and_several_players_out_are_questioned() {
    let pad = frozen(MEXICAN_TRAIN);
    // The tiles other than 3-3 have 1086 pips.
    assert_eq!(doubt(&pad, 0, &[0, 0, 271]), None);
    assert_eq!(doubt(&pad, 0, &[0, 0, 272]), Some(Doubt::Heavy(2)));
    assert_eq!(doubt(&pad, 0, &[0, 0, 0]), Some(Doubt::SeveralOut));
    assert_eq!(doubt(&frozen(LOW_PLAIN), 0, &[99_999, 0]), None);
}
