//! Evidence as earlier releases stored it.

use serde::Deserialize;

use super::scene::{called_off, finish, verdict_of};
use super::*;
use crate::history::HistoryEntry;
use crate::storage::Storable;

const CALLED_OFF: &str = include_str!("../../../../../e2e/fixtures/called-off-match-1.json");
const SEALED_1: &str = include_str!("../../../../../e2e/fixtures/sealed-match-1.json");
const SEALED_2: &str = include_str!("../../../../../e2e/fixtures/sealed-match-2.json");

/// A saved room in mid-match, and the same match as it went into the history.
#[derive(Deserialize)]
struct Fixture {
    #[serde(rename = "visit")]
    saved: SavedRoom,
    finished: Finished,
}

fn fixture(json: &str) -> Fixture {
    serde_json::from_str(json).unwrap()
}

#[test]
fn a_called_off_match_that_was_stored_as_failed_can_be_checked_and_reviewed() {
    let Fixture { finished, .. } = fixture(CALLED_OFF);
    assert_eq!(verdict_of(&finished), Verdict::Unproven);
    assert_eq!(finished.seen().as_ref(), Some(&finished.record));
}

#[test]
fn a_whole_match_whose_views_were_noted_in_format_1_is_still_fair() {
    let values: serde_json::Map<String, _> = serde_json::from_str(SEALED_1).unwrap();
    let (name, stored) = values.into_iter().next().unwrap();
    let finished: Finished = HistoryEntry::FORMAT
        .decode(&name, &stored.to_string())
        .unwrap();
    assert!(finished.record.hands.len() > 1);
    assert_eq!(verdict_of(&finished), Verdict::Fair);
}

#[test]
fn a_match_that_was_begun_in_format_1_goes_on_and_is_held_to_the_views_of_both_formats() {
    let Fixture { saved, finished } = fixture(CALLED_OFF);
    let record = finished.record;
    let stored = serde_json::to_string(&saved).unwrap();
    let verdict_after = |stored: &str, lie: fn(&mut View)| {
        let mut saved: SavedRoom = serde_json::from_str(stored).unwrap();
        let watched = saved.watched.as_mut().unwrap();
        let mut view = record.replay().unwrap().view(watched.seat.unwrap());
        lie(&mut view);
        watched.witness.observe(&Game::Line(view));
        watched.note(PlayerAction::GiveUpSeat);
        verdict_of(&finish(&mut saved, &record, &called_off()).unwrap())
    };
    assert_eq!(verdict_after(&stored, |_| {}), Verdict::Fair);
    let false_score = |view: &mut View| view.scores[0] += 1;
    assert_eq!(verdict_after(&stored, false_score), Verdict::Failed);
    let false_chain = stored.replace(r#""chain":""#, r#""chain":"0"#);
    assert_eq!(verdict_after(&false_chain, |_| {}), Verdict::Failed);
}

#[test]
fn views_and_moves_that_were_noted_in_format_2_still_prove_a_match_fair_and_played() {
    let Fixture {
        mut saved,
        finished,
    } = fixture(SEALED_2);
    assert_eq!(verdict_of(&finished), Verdict::Fair);
    saved.discarded = 1;
    let again = finish(&mut saved, &finished.record, &MatchResult::default());
    assert_eq!((again, saved.discarded), (Some(finished), 0));
}
