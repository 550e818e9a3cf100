//! An entry of a baseline covers one viewer, zone, path and phase.

use dominoes_leak_scan::tape::Playable;
use dominoes_leak_scan::{Baseline, Check, LeakSite, Report, Scan, Verdict};
use serde_json::{Value, json};

use crate::audit::HighCard;
use crate::rules::{HAND, card_name};
use crate::support::{DRAFT, FIXED, scan_tapes};
use crate::tricks::{Deal, Tricks};

fn showing(extra: fn(&Deal, Option<usize>) -> Value, baseline: &Baseline) -> Report {
    let game = Tricks {
        seats: 2,
        hand: 3,
        stock: 6,
        extra,
    };
    scan_with(&game, baseline)
}

fn scan_with(game: &impl Playable, baseline: &Baseline) -> Report {
    scan_tapes(game, |scan| {
        scan.matches = 8;
        scan.baseline = baseline.clone();
    })
}

fn hands_to_spectators(deal: &Deal, viewer: Option<usize>) -> Value {
    json!(viewer.is_none().then(|| format!("{:?}", deal.hands)))
}

fn sites(report: &Report) -> Vec<String> {
    let places = report.findings.iter().flat_map(|finding| &finding.places);
    places.map(LeakSite::to_string).collect()
}

#[test]
fn what_is_accepted_for_one_viewer_and_zone_is_a_leak_for_another() {
    let baseline = showing(hands_to_spectators, &Baseline::default()).baseline();
    let same = showing(hands_to_spectators, &baseline);
    assert_eq!((same.verdict, same.accepted.len()), (Verdict::Clean, 1));

    let to_everybody = showing(|deal, _| json!(format!("{:?}", deal.hands)), &baseline);
    assert_eq!(
        sites(&to_everybody),
        ["p1", "p2"].map(|seat| format!("view.extra, in phase play: tells {seat} about hands"))
    );
    let stock_too = |deal: &Deal, viewer: Option<usize>| {
        json!(
            viewer
                .is_none()
                .then(|| format!("{:?}", (&deal.hands, &deal.stock)))
        )
    };
    assert_eq!(
        sites(&showing(stock_too, &baseline)),
        ["view.extra, in phase play: tells spectator about stock"]
    );
}

#[test]
fn a_baseline_stored_in_format_2_accepts_its_leak() {
    let text = include_str!("../fixtures/baseline-2.json");
    let baseline: Baseline = serde_json::from_str(text).unwrap();
    let written = scan_with(&DRAFT, &Baseline::default()).baseline();
    assert_eq!(serde_json::to_string_pretty(&written).unwrap() + "\n", text);

    assert_eq!(scan_with(&DRAFT, &baseline).verdict, Verdict::Clean);
    assert_eq!(scan_with(&FIXED, &baseline).unseen.len(), 2);
}

#[test]
fn a_scan_that_relies_on_format_1_is_inconclusive_and_writes_format_2() {
    let old: Baseline = serde_json::from_str(include_str!("../fixtures/baseline-1.json")).unwrap();

    let report = scan_with(&DRAFT, &old);
    assert_eq!(report.verdict, Verdict::Inconclusive);
    assert!(report.gaps[0].contains("--write-baseline"), "{report}");
    assert!(report.unseen.is_empty());
    let new = serde_json::from_str(include_str!("../fixtures/baseline-2.json")).unwrap();
    assert_eq!(report.baseline(), new);

    let mended = scan_with(&FIXED, &old);
    assert_eq!((mended.verdict, mended.unseen.len()), (Verdict::Clean, 1));
}

#[test]
fn a_baseline_of_a_later_format_or_with_an_entry_for_anybody_is_refused() {
    let entry = json!({ "path": "view.extra", "phase": "play", "zone": "hands" });
    for (format, error) in [(3, "in format 3"), (2, "each entry has a `viewer`")] {
        let stored = json!({ "format": format, "accepted": [entry] });
        let refusal = serde_json::from_value::<Baseline>(stored).unwrap_err();
        assert!(refusal.to_string().contains(error), "{refusal}");
    }
}

#[test]
fn a_game_that_builds_its_twins_takes_a_baseline_that_never_accepts_a_named_card() {
    let scan_with_own_baseline = |game: &HighCard| {
        let mut scan = Scan::default();
        scan.entropy_deals = None;
        let first = scan.run(game);
        assert_eq!(first.verdict, Verdict::Leak);
        scan.baseline = first.baseline();
        scan.run(game)
    };
    let accepted = scan_with_own_baseline(&DRAFT);
    assert_eq!(accepted.verdict, Verdict::Clean, "{accepted}");
    assert_eq!(
        Vec::from_iter(accepted.accepted.iter().map(LeakSite::to_string)),
        ["p1", "spectator"]
            .map(|viewer| format!("view.beatable, in phase answer: tells {viewer} about deal"))
    );

    let named = scan_with_own_baseline(&HighCard {
        view: |table, _| json!({ "next": card_name(table.deck[2 * HAND]) }),
    });
    assert_eq!(named.verdict, Verdict::Leak);
    assert!(
        named
            .findings
            .iter()
            .any(|finding| finding.check == Check::Search)
    );
}

/// Stored baselines have such paths, so a later release must not make them longer.
#[test]
fn the_path_of_an_entry_ends_at_a_string_of_json() {
    let quoted = |deal: &Deal, _| json!(json!({ "stock": deal.stock }).to_string());
    let report = showing(quoted, &Baseline::default());
    let finding = &report.findings[0];
    assert!(finding.path.starts_with("$.extra.stock["), "{report}");
    assert!(finding.places.iter().all(|site| site.path == "view.extra"));
}
