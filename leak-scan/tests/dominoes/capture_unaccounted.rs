//! What is not accounted for is never clean, and is named.

use data_encoding::BASE64;
use dominoes_leak_scan::dominoes::check_capture;
use dominoes_leak_scan::{Capture, Report, Secret, Verdict, Viewer};
use serde_json::{Value, json};

use crate::frames::{DIGEST, chat, state, table, update, with};
use crate::hosted::{Hosted, lines};

#[track_caller]
fn assert_gap(report: &Report, named: &str) {
    assert_eq!(report.verdict, Verdict::Inconclusive, "{named}: {report}");
    let is_named = report.gaps.iter().any(|gap| gap.contains(named));
    assert!(is_named, "{named}: {report}");
}

/// The second seat's first hand as indexes, as a mask, and as `63 52 …`.
fn rival(hosted: &Hosted) -> (Vec<usize>, u64, String) {
    let hand = hosted.record.hands[0].deal.hands()[1];
    let digits = hand
        .iter()
        .map(|tile| format!("{}{}", tile.high(), tile.low()));
    let digits = digits.collect::<Vec<_>>().join(" ");
    let indexes = hand.iter().map(|tile| tile.index()).collect();
    (indexes, hand.bits(), digits)
}

#[test]
fn a_hand_beside_a_view_is_named_however_it_is_written() {
    let (hosted, mut capture, views) = table();
    let (indexes, mask, digits) = rival(&hosted);
    let tile = hosted.tile_of(1);
    let mut frames: Vec<_> = views.iter().map(state).collect();
    for hand in [
        json!(indexes),
        json!(mask),
        json!(digits.split(' ').collect::<Vec<_>>()),
        // As deflate leaves it: bytes that are not text.
        json!(BASE64.encode(&[[0x78, 0x9c].as_slice(), &mask.to_le_bytes()].concat())),
        json!({"head": tile.high(), "tail": tile.low(), "up": false}),
    ] {
        frames[0]["extra"] = hand;
        let report = hosted.check(&capture, &frames);
        assert_gap(&report, "line 1: $.extra is not a known field");
    }
    capture.host_keys.push("extra".into());
    assert_eq!(hosted.check(&capture, &frames).verdict, Verdict::Clean);
    frames[0]["extra"] = json!([tile]);
    assert_eq!(hosted.check(&capture, &frames).verdict, Verdict::Leak);
}

#[test]
fn a_hand_in_a_known_field_of_the_server_is_named() {
    let (hosted, capture, views) = table();
    let (indexes, mask, digits) = rival(&hosted);
    let honest: Vec<_> = views.iter().map(|view| update(view, "K7XQ3M")).collect();
    for (place, value) in [
        ("room/hostId", json!(mask)),
        ("room/matchNumber", json!(indexes[6] + 2)),
        ("room/teams", json!(indexes)),
        ("room/withheld", json!(["p1", "p2", "p1"])),
        ("room/commitment", json!(format!("{mask:064x}"))),
        (
            "room/seals",
            json!([format!("{mask:064x}"), null, null, null]),
        ),
        ("room/history", json!([{"scores": indexes}])),
        ("room/rules/seats", json!(3)),
        ("room/seats/1/name", json!(digits)),
        ("room/seats/1/person/id", json!(mask)),
        ("room/seats/1/bot", json!("63")),
        ("you/duty", json!({"hostId": 1})),
        ("view/id", json!(mask.to_string())),
        ("view/players/1/name", json!("Bob")),
        ("view/players/1/id", json!(mask)),
        ("reveal", json!(indexes)),
    ] {
        let mut frames = honest.clone();
        *frames[1]["update"]
            .pointer_mut(&format!("/{place}"))
            .unwrap() = value;
        let path = place.replace("/1", "[1]").replace('/', ".");
        let path = path.trim_end_matches(".seats");
        let report = hosted.check(&capture, &frames);
        assert_gap(&report, &format!("line 2: $.update.{path}"));
    }
}

#[test]
fn a_known_key_at_the_wrong_place_or_time_is_named() {
    let (hosted, capture, views) = table();
    let (indexes, mask, digits) = rival(&hosted);
    for (path, frame) in [
        ("$.pong.scores", json!({"pong": {"scores": [31, 40]}})),
        ("$.hostId", json!({"pong": {}, "hostId": 31})),
        ("$.token", json!({"code": "K7XQ3M", "token": DIGEST})),
        ("$.bots", json!({"type": "state", "bots": indexes})),
        ("$.game", json!({"type": "state", "game": mask})),
        ("$.messages[0].body", chat(&digits)),
        (
            "$.error.message",
            json!({"error": {"message": format!("no {mask}")}}),
        ),
        (
            "$.error.code",
            json!({"error": {"code": format!("E_{mask}")}}),
        ),
        ("$.payload", json!({"payload": views[0]})),
        ("$ is not a known frame", json!(mask)),
        ("$[0] is not a known frame", json!(indexes)),
    ] {
        let report = hosted.check(&capture, &with(&views, frame));
        assert_gap(&report, &format!("line 2: {path}"));
    }
}

#[test]
fn a_line_that_cannot_be_read_is_named() {
    let (hosted, capture, views) = table();
    let view = views[0].to_string();
    let (_, mask, _) = rival(&hosted);
    let last = views.last().unwrap().to_string();
    let deep = format!("{}{mask}{}", "[".repeat(130), "]".repeat(130));
    let (first, rest) = (lines(&views[..1]), lines(&views[1..]));
    for (line, why) in [
        (deep, "it cannot be read as one JSON message: recursion"),
        (last[..last.len() - 9].to_owned(), "it cannot be read"),
        (format!("sent {view}"), "it cannot be read"),
        (
            format!("{},\"stockCount\":{mask}}}", &view[..view.len() - 1]),
            "$.stockCount is given twice",
        ),
    ] {
        let text = format!("{first}{line}\n{rest}");
        let report = check_capture(&hosted.record, &capture, text.as_bytes()).unwrap();
        assert_gap(&report, &format!("line 2: {why}"));
    }
}

#[test]
fn a_secret_that_cannot_be_sought_is_refused() {
    let (hosted, mut capture, views) = table();
    let long = "k".repeat(10_000);
    for (secret, why) in [("", "is empty"), (" \n", "is empty"), (&long, "is longer")] {
        capture.secrets = vec![Secret::new("the token", secret)];
        let outcome = check_capture(&hosted.record, &capture, lines(&views).as_bytes());
        let error = outcome.unwrap_err().to_string();
        assert!(error.starts_with(&format!("the token {why}")), "{error}");
    }
}

#[test]
fn a_view_is_needed_at_each_turn_and_at_the_end() {
    let (hosted, capture, views) = table();
    let last = views.len() - 1;
    let check = |frames: &[Value]| hosted.check(&capture, frames);
    assert_gap(&check(&views[..2]), "no view at the viewer's turn");
    assert_gap(&check(&views[last..]), "no view during hand 0");
    assert_gap(&check(&views[..last]), "no view of the end");
    let turn = views
        .iter()
        .rposition(|view| view["activePlayerId"] == "p1");
    let mut frames = views.clone();
    frames.remove(turn.unwrap());
    assert_gap(&check(&frames), &format!("turn: step {}", turn.unwrap()));
    assert_gap(&check(&hosted.views(Viewer::SPECTATOR)), "no view is p1's");
}

#[test]
fn a_spectator_needs_a_view_in_each_hand() {
    let (hosted, ..) = table();
    let capture = Capture::new(Viewer::SPECTATOR);
    let mut frames = hosted.views(capture.viewer);
    frames.dedup_by_key(|view| (view["handNumber"].clone(), view["status"].clone()));
    assert_eq!(hosted.check(&capture, &frames).verdict, Verdict::Clean);
    frames.remove(1);
    assert_gap(&hosted.check(&capture, &frames), "no view during hand 1");
}

#[test]
fn a_view_from_the_future_excuses_nothing() {
    let (hosted, ..) = table();
    for viewer in [Viewer::of([0]), Viewer::SPECTATOR] {
        let capture = Capture::new(viewer);
        let mut frames: Vec<_> = hosted.views(viewer).iter().map(state).collect();
        frames.rotate_right(1);
        assert_gap(&hosted.check(&capture, &frames), "out of order");
        let note = json!({"note": hosted.tile_of(1)});
        let mut after = frames.clone();
        after.insert(2, note.clone());
        assert_eq!(hosted.check(&capture, &after).verdict, Verdict::Leak);
        frames[1]["note"] = note;
        assert_eq!(hosted.check(&capture, &frames).verdict, Verdict::Leak);
    }
}
