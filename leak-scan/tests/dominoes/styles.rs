//! The default audit, style by style.

use std::collections::BTreeSet;

use dominoes_engine::{AnyStyle, Style};
use dominoes_leak_scan::{
    Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Scan, Twin, Vary, Viewer,
    dominoes::{AnyPosition, Dominoes},
};
use serde_json::Value;

/// The matches of an audit, cut off before their first moves.
struct Openings(Dominoes);

impl Game for Openings {
    type State = AnyPosition;

    fn play(&self, number: usize, rng: &mut Dice) -> Vec<AnyPosition> {
        let mut positions = self.0.play(number, rng);
        positions.truncate(1);
        positions
    }
    fn manifest(&self) -> Manifest {
        self.0.manifest()
    }
    fn deal(&self, randomness: &mut Randomness) -> String {
        self.0.deal(randomness)
    }
    fn moment(&self, position: &AnyPosition) -> Moment {
        self.0.moment(position)
    }
    fn hidden(&self, position: &AnyPosition, viewer: Viewer) -> Hidden {
        self.0.hidden(position, viewer)
    }
    fn sent(&self, position: &AnyPosition, viewer: Viewer, channel: &str) -> Vec<Message> {
        self.0.sent(position, viewer, channel)
    }
    fn twin(
        &self,
        past: &[AnyPosition],
        viewer: Viewer,
        vary: Vary,
        rng: &mut Dice,
    ) -> Twin<AnyPosition> {
        self.0.twin(past, viewer, vary, rng)
    }
    fn record(&self, position: &AnyPosition) -> Value {
        self.0.record(position)
    }
}

/// The default scan, without the matches that it adds when too little has been checked.
fn first_batch(seed: u64) -> Scan {
    let mut scan = Scan::default();
    scan.matches = Dominoes::default().manifest().usual_matches;
    scan.seed = seed;
    scan.entropy_deals = None;
    scan
}

#[test]
fn the_default_audit_plays_every_style_whatever_the_seed() {
    let all = BTreeSet::from_iter(AnyStyle::all().map(AnyStyle::id));
    for seed in [0, 1, 7, u64::MAX] {
        let report = first_batch(seed).run(&Openings(Dominoes::only(&["version"])));
        assert_eq!(BTreeSet::from_iter(report.variants.into_keys()), all);
    }
}

/// At a table of four, the first step is drawn in every language, for one viewer or another.
#[test]
fn a_style_that_is_named_after_a_tile_is_no_leak_in_any_language() {
    let openings = Openings(Dominoes::only(&["html"]));
    let cuban = Style::ALL.iter().position(|&style| style == Style::Cuban);
    let opening = &openings.play(cuban.unwrap(), &mut Dice::new(0))[0];
    let pages = Viewer::all(4).into_iter();
    let mut pages = pages.flat_map(|viewer| openings.sent(opening, viewer, "html"));
    assert!(pages.any(|page| page.body.contains("double-neuf")));

    assert_eq!(first_batch(0).run(&openings).findings, []);
}
