//! The verdicts on a game that builds its own twins.

use dominoes_leak_scan::{
    Check, Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Report, Scan, Twin, Vary,
    Verdict, Viewer,
};
use serde_json::Value;

use crate::rules::Table;
use crate::support::{DRAFT, FIXED};

fn scan(game: &impl Game, matches: usize, threads: usize) -> Report {
    let mut scan = Scan::default();
    scan.matches = matches;
    scan.threads = threads;
    scan.entropy_deals = None;
    scan.run(game)
}

/// High Card, with a twin builder that fails one viewer in one phase.
struct Lazy(fn(&[Table]) -> Twin<Table>);

impl Game for Lazy {
    type State = Table;

    fn twin(&self, history: &[Table], viewer: Viewer, vary: Vary, rng: &mut Dice) -> Twin<Table> {
        if viewer == Viewer::of([1]) && history[history.len() - 1].turn() == 1 {
            return self.0(history);
        }
        FIXED.twin(history, viewer, vary, rng)
    }
    fn manifest(&self) -> Manifest {
        FIXED.manifest()
    }
    fn deal(&self, randomness: &mut Randomness) -> String {
        FIXED.deal(randomness)
    }
    fn play(&self, number: usize, rng: &mut Dice) -> Vec<Table> {
        FIXED.play(number, rng)
    }
    fn moment(&self, table: &Table) -> Moment {
        FIXED.moment(table)
    }
    fn hidden(&self, table: &Table, viewer: Viewer) -> Hidden {
        FIXED.hidden(table, viewer)
    }
    fn sent(&self, table: &Table, viewer: Viewer, channel: &str) -> Vec<Message> {
        FIXED.sent(table, viewer, channel)
    }
    fn record(&self, table: &Table) -> Value {
        FIXED.record(table)
    }
}

#[test]
fn twins_that_do_not_differ_or_are_not_found_are_inconclusive() {
    for game in [
        Lazy(|same| Twin::Found(same.to_vec())),
        Lazy(|_| Twin::NotFound),
    ] {
        let report = scan(&game, 5, 1);
        assert_eq!(report.verdict, Verdict::Inconclusive);
        let [gap] = &report.gaps[..] else {
            panic!("expected one gap:\n{report}");
        };
        assert!(
            gap.starts_with("The zone deal was never varied in phase answer, for p2."),
            "{gap}"
        );
    }
}

#[test]
fn a_viewer_who_can_deduce_everything_needs_no_twins() {
    let report = scan(&Lazy(|_| Twin::Deduced), 5, 1);
    assert_eq!(report.verdict, Verdict::Clean);
    assert!(report.to_string().contains("p2: deduced"), "{report}");
}

#[test]
fn too_few_matches_are_inconclusive() {
    assert_eq!(scan(&FIXED, 0, 1).verdict, Verdict::Inconclusive);
    assert_eq!(scan(&FIXED, 1, 1).verdict, Verdict::Inconclusive);
}

#[test]
fn a_seed_gives_one_report_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| scan(&DRAFT, 9, threads));
    assert_eq!(one.findings[0].check, Check::Twins);
    assert_eq!(
        (one.findings, one.coverage),
        (three.findings, three.coverage)
    );
}
