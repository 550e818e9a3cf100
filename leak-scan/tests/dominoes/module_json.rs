//! Whole matches of every style through the module's JSON, searched after every action.

use dominoes_engine::Style;
use dominoes_leak_scan::{Capture, Verdict, Viewer, dominoes::history};
use serde_json::{Value, json};

use crate::hosted::{Hosted, MODULE, SEATS, parse};

const ATTEMPTS: [&str; 5] = [
    r#"{"type":"draw"}"#,
    r#"{"type":"pass"}"#,
    r#"{"type":"play","tile":"6-6"}"#,
    r#"{"type":"play","tile":"3-2","arm":"L"}"#,
    r#"{"type":"fly"}"#,
];

/// For each step, the log, the summary and some errors; then the view.
fn everything_sent(hosted: &Hosted, viewer: Viewer) -> Vec<Value> {
    let player = viewer.seats().next().map_or("nobody", |seat| SEATS[seat]);
    let steps = hosted.states.iter().zip(hosted.views(viewer));
    let frames = steps.flat_map(|(state, view)| {
        let rest = json!({
            "version": MODULE.version_of(state).unwrap(),
            "moves": MODULE.moves_of(state).unwrap(),
            "summary": MODULE.summarize(state).unwrap(),
            "errors": ATTEMPTS.map(|action| MODULE.apply_action(state, player, action).err()),
            "early": MODULE.reveal(state).err(),
        });
        [rest, view]
    });
    frames.collect()
}

#[test]
fn r18_nothing_hidden_is_in_a_view_a_log_a_summary_or_an_error() {
    for (seed, &style) in (0..).zip(Style::ALL) {
        for showdown in ["tiles", "totals"] {
            let hosted = Hosted::play(style, showdown, seed);
            let seats = (0..style.usual_seats()).map(|seat| Viewer::of([seat]));
            for viewer in seats.chain([Viewer::SPECTATOR]) {
                let mut capture = Capture::new(viewer);
                let own_keys = ["version", "moves", "summary", "errors", "early"];
                capture.host_keys = own_keys.map(String::from).into();
                let report = hosted.check(&capture, &everything_sent(&hosted, viewer));
                assert_eq!(
                    report.verdict,
                    Verdict::Clean,
                    "{style} {showdown}\n{report}"
                );
                assert_eq!(report.capture.unwrap().steps_seen, hosted.states.len());
            }
        }
    }
}

/// The paths at which leaks are found, once `plant` has changed a spectator's view at `step`.
fn paths_found(hosted: &Hosted, step: usize, plant: impl Fn(&mut Value)) -> Vec<String> {
    let mut views = hosted.views(Viewer::SPECTATOR);
    plant(&mut views[step]);
    let report = hosted.check(&Capture::new(Viewer::SPECTATOR), &views);
    assert!(report.findings.iter().all(|finding| finding.step == step));
    report
        .findings
        .into_iter()
        .map(|finding| finding.path)
        .collect()
}

#[test]
fn a_tile_of_this_hand_is_found_in_the_last_hands_data() {
    let hosted = Hosted::play(Style::Cuban, "totals", 3);
    let [first, second, ..] = &hosted.record.hands[..] else {
        panic!("the match has one hand");
    };
    let unseen_last_time = |tile: &_| first.deal.stock().contains(tile);
    let tile = second.deal.hands()[1]
        .iter()
        .find(unseen_last_time)
        .unwrap();
    let found = paths_found(&hosted, first.moves.len(), |view| {
        view["log"][0]["tile"] = json!(tile);
    });
    assert_eq!(found, ["$.log[0].tile"]);
}

#[test]
fn a_tile_played_last_hand_is_hidden_again_in_this_one() {
    let hosted = Hosted::play(Style::Dominican, "tiles", 3);
    let found = paths_found(&hosted, hosted.record.hands[0].moves.len(), |view| {
        view["hint"] = view["log"][0]["tile"].clone();
    });
    assert_eq!(found, ["$.hint"]);
}

#[test]
fn r18_under_totals_the_showdown_is_no_exception() {
    let hosted = Hosted::play(Style::Dominican, "totals", 3);
    let step = hosted.record.hands[0].moves.len();
    let before = *history(&hosted.record).unwrap()[step - 1].game().round();
    let next = before.rules().next_seat(before.turn());
    let found = paths_found(&hosted, step, |view| {
        view["results"][0]["showdown"][0]["tiles"] = json!(before.hand(next));
    });
    assert_eq!(found, ["$.results[0].showdown[0].tiles[0]"]);
}

#[test]
fn r21_the_secret_is_a_leak_even_in_the_last_view() {
    let hosted = Hosted::play(Style::Dominican1v1, "tiles", 3);
    let found = paths_found(&hosted, hosted.states.len() - 1, |view| {
        view["seed"] = parse(&hosted.states[0])["secret"].clone();
    });
    assert_eq!(found, ["$.seed"]);
}
