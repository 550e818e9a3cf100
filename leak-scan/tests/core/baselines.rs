//! An entry of a baseline covers one viewer, zone, path and phase.

use dominoes_leak_scan::tape::{Baseline, Place, Report, Verdict};
use serde_json::{Value, json};

use crate::tape::{DRAFT, FIXED};
use crate::tricks::{Deal, Tricks, scan};

fn showing(extra: fn(&Deal, Option<usize>) -> Value, baseline: &Baseline) -> Report {
    let game = Tricks {
        seats: 2,
        hand: 3,
        stock: 6,
        extra,
    };
    scan(&game, |it| {
        (it.matches, it.baseline) = (Some(8), baseline.clone());
    })
}

fn hands_to_spectators(deal: &Deal, viewer: Option<usize>) -> Value {
    json!(viewer.is_none().then(|| format!("{:?}", deal.hands)))
}

fn told(report: &Report) -> Vec<String> {
    let places = report.findings.iter().flat_map(|finding| &finding.places);
    places.map(Place::to_string).collect()
}

#[test]
fn what_is_accepted_for_one_viewer_and_zone_is_a_leak_for_another() {
    let baseline = showing(hands_to_spectators, &Baseline::default()).baseline();
    let same = showing(hands_to_spectators, &baseline);
    assert_eq!((same.verdict, same.accepted.len()), (Verdict::Clean, 1));

    let to_everybody = showing(|deal, _| json!(format!("{:?}", deal.hands)), &baseline);
    assert_eq!(
        told(&to_everybody),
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
        told(&showing(stock_too, &baseline)),
        ["view.extra, in phase play: tells spectator about stock"]
    );
}

#[test]
fn a_baseline_stored_in_format_2_accepts_its_leak() {
    let text = include_str!("../fixtures/baseline-2.json");
    let baseline: Baseline = serde_json::from_str(text).unwrap();
    let written = scan(&DRAFT, |it| it.matches = Some(8)).baseline();
    assert_eq!(serde_json::to_string_pretty(&written).unwrap() + "\n", text);
    let with_it = |game| {
        scan(game, |it| {
            (it.matches, it.baseline) = (Some(8), baseline.clone())
        })
    };
    assert_eq!(with_it(&DRAFT).verdict, Verdict::Clean);
    assert_eq!(with_it(&FIXED).unseen.len(), 2);
}

#[test]
fn a_scan_that_relies_on_format_1_is_inconclusive_and_writes_format_2() {
    let old: Baseline = serde_json::from_str(include_str!("../fixtures/baseline-1.json")).unwrap();
    let with_it = |game| {
        scan(game, |it| {
            (it.matches, it.baseline) = (Some(8), old.clone())
        })
    };
    let report = with_it(&DRAFT);
    assert_eq!(report.verdict, Verdict::Inconclusive);
    assert!(report.gaps[0].contains("--write-baseline"), "{report}");
    assert!(report.unseen.is_empty());
    let new = serde_json::from_str(include_str!("../fixtures/baseline-2.json")).unwrap();
    assert_eq!(report.baseline(), new);

    let mended = with_it(&FIXED);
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
