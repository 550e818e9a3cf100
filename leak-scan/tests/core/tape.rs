//! Games whose twins the scanner finds by changing their tapes.

use dominoes_leak_scan::tape::{Chance, NotReproduced, Playable, Reproducer, Subject};
use dominoes_leak_scan::{Report, Scan, Verdict};
use serde_json::{Value, json};

use crate::support::{DRAFT, FIXED, scan_tapes};

fn scan(game: &impl Playable, configure: impl FnOnce(&mut Scan)) -> Report {
    scan_tapes(game, |scan| {
        scan.matches = 8;
        configure(scan);
    })
}

#[test]
fn a_leak_that_names_no_card_is_found_replays_and_is_seen_mended() {
    let report = scan(&DRAFT, |_| {});
    let [finding] = &report.findings[..] else {
        panic!("expected one finding:\n{report}");
    };
    let sight = finding.sight.clone().unwrap();
    assert_eq!((&*sight.path, sight.step), ("view.beatable", 1));
    assert_eq!((&*finding.channel, &*finding.path), ("view", "$.beatable"));
    assert_eq!(Vec::from_iter(&finding.viewers), ["p1", "spectator"]);
    let reproducer = Reproducer::of(finding).unwrap();
    let replay = |game| Subject::rust(game).replay(&reproducer).unwrap();
    assert_eq!(replay(&DRAFT), Ok(sight));
    assert_eq!(replay(&FIXED), Err(NotReproduced::Same));
}

#[test]
fn the_fix_is_clean_its_plants_are_caught_and_no_match_is_inconclusive() {
    assert_eq!(scan(&FIXED, |_| {}).verdict, Verdict::Clean);
    assert_eq!(
        scan(&FIXED, |scan| scan.matches = 0).verdict,
        Verdict::Inconclusive
    );
    let test = Scan::default()
        .self_test(&Subject::rust(&FIXED), |_| {})
        .unwrap();
    assert_eq!((test.passed, test.plants.len()), (true, 2));
}

#[test]
fn a_seed_gives_one_report_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let mut report = scan(&DRAFT, |scan| scan.threads = threads);
        report.seconds = 0.0;
        report.to_string()
    });
    assert_eq!(one, three);
}

/// Two seats take turns to wait, to raise a flag, or once it is up to hide a number. The view leaks
/// the latest number hidden.
struct Flag;

#[derive(Default)]
struct Flags {
    moves: usize,
    is_up: bool,
    hidden: [Option<u8>; 2],
}

impl Playable for Flag {
    type State = Flags;
    type Move = u8;

    fn name(&self) -> String {
        "flag".into()
    }
    fn seats(&self) -> usize {
        2
    }
    fn start(&self, _: &mut Chance) -> Flags {
        Flags::default()
    }
    fn turn(&self, state: &Flags) -> Option<(usize, Vec<u8>)> {
        let legal = if state.is_up { 0..3 } else { 0..100 };
        (state.hidden == [None; 2]).then(|| (state.moves % 2, legal.collect()))
    }
    fn apply(&self, state: &mut Flags, action: u8, _: &mut Chance) {
        state.hidden[state.moves % 2] = state.is_up.then_some(action);
        state.is_up |= action == 0;
        state.moves += 1;
    }
    fn is_secret(&self, state: &Flags) -> bool {
        state.is_up
    }
    fn know(&self, _: &Flags, _: Option<usize>) -> Value {
        Value::Null
    }
    fn hidden(&self, state: &Flags, _: Option<usize>) -> Vec<(&'static str, Value)> {
        vec![("number", json!(format!("{:?}", state.hidden)))]
    }
    fn sent(&self, state: &Flags, _: Option<usize>) -> Vec<(&'static str, String)> {
        vec![("view", json!(state.hidden).to_string())]
    }
}

#[test]
fn a_secret_move_is_varied_and_its_match_is_shrunk() {
    let report = scan(&Flag, |scan| scan.matches = 4);
    assert!(
        report.coverage[0].counts.steps > 40,
        "the matches are too short to need shrinking"
    );
    assert!(report.findings[0].step <= 3, "{report}");
}
