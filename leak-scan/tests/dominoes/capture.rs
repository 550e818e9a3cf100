//! The check of a capture.

use std::io::{self, BufReader};

use data_encoding::BASE64;
use dominoes_engine::Style;
use dominoes_leak_scan::{Capture, Check, Secret, Verdict, Viewer, dominoes::check_capture};
use serde_json::{Value, json};

use crate::frames::{table, with};
use crate::hosted::{Hosted, lines};

/// The verdict on a whole match, with a host's own `note` after the first view.
fn verdict_on(note: impl Fn(&Hosted) -> Value) -> Verdict {
    let (hosted, mut capture, views) = table();
    capture.host_keys.push("note".into());
    let frames = with(&views, json!({ "note": note(&hosted) }));
    hosted.check(&capture, &frames).verdict
}

#[test]
fn views_are_found_in_any_hosts_frames() {
    let (hosted, mut capture, views) = table();
    capture.host_keys = ["version", "payload", "data", "batch"]
        .map(String::from)
        .into();
    let frame = |(step, view): (usize, &Value)| match step % 3 {
        0 => json!({ "type": "state", "version": 1, "payload": { "game": view } }),
        1 => json!([{ "data": view.to_string() }]),
        _ => json!({ "batch": [view, views[step / 2]] }),
    };
    let frames: Vec<_> = views.iter().enumerate().map(frame).collect();
    let text = format!("\u{feff}{}\n", lines(&frames).replace('\n', "\r\n"));
    let report = check_capture(&hosted.record, &capture, text.as_bytes()).unwrap();
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
    assert_eq!(report.capture.unwrap().steps_seen, views.len());
}

#[test]
fn a_tile_is_found_in_any_spelling_unless_it_is_the_viewers_own() {
    const WORDS: [&str; 7] = ["Blank", "one", "two", "three", "four", "five", "six"];
    let (hosted, mut capture, views) = table();
    capture.host_keys.push("note".into());
    for (seat, expected) in [(0, Verdict::Clean), (1, Verdict::Leak)] {
        let (a, b) = (hosted.tile_of(seat).high(), hosted.tile_of(seat).low());
        let glyph = char::from_u32(0x1F031 + u32::from(7 * b + a));
        for spelling in [
            json!(format!("{a}-{b}")),
            json!(format!("holds {b}|{a}.")),
            json!(format!("{a}-{b}L")),
            json!(format!("tile_{a}_{b}")),
            json!(format!(
                "the {}-{}",
                WORDS[usize::from(b)],
                WORDS[usize::from(a)]
            )),
            json!(glyph),
            json!({ "tile": [b, a] }),
            json!({ "tile": { "id": 77, "high": a, "low": b } }),
            json!({ format!("{a}:{b}"): true }),
            json!(BASE64.encode(format!(r#"["{a}-{b}"]"#).as_bytes())),
            json!({ "hand": 99, "tile": format!("{a}-{b}") }),
            json!({ "version": 30, "tile": format!("{a}-{b}") }),
        ] {
            let frames = with(&views, json!({ "note": spelling }));
            assert_eq!(
                hosted.check(&capture, &frames).verdict,
                expected,
                "{spelling}"
            );
        }
    }
}

#[test]
fn ids_dates_and_scores_are_not_tiles() {
    let verdict = verdict_on(|hosted| {
        let tile = hosted.tile_of(1);
        let scores = [tile.high(), tile.low()];
        json!({ "id": format!("41a{tile}f0c"), "at": format!("202{tile}1"), "scores": scores })
    });
    assert_eq!(verdict, Verdict::Clean);
}

#[test]
fn a_repeated_key_hides_nothing() {
    let (hosted, capture, views) = table();
    let text = format!("{}\n{{\"a\":\"{}\",\"a\":0}}", views[0], hosted.tile_of(2));
    let report = check_capture(&hosted.record, &capture, text.as_bytes()).unwrap();
    assert_eq!(
        (&*report.findings[0].path, report.findings[0].line),
        ("$.a", Some(2))
    );
}

#[test]
fn r21_the_record_may_be_sent_only_after_the_end_and_a_token_never() {
    assert_eq!(verdict_on(|hosted| json!(hosted.record)), Verdict::Leak);
    let (hosted, mut capture, mut frames) = table();
    capture
        .secrets
        .push(Secret::new("p2's token", "Zk3v9QpLm2Xc7TaB"));
    frames.push(json!({ "record": hosted.record }));
    assert_eq!(hosted.check(&capture, &frames).verdict, Verdict::Clean);
    frames.push(json!({ "rematch": "/r/1#Zk3v9QpLm2Xc7TaB" }));
    let report = hosted.check(&capture, &frames);
    assert!(
        report.findings[0].detail.starts_with("p2's token"),
        "{report}"
    );
}

#[test]
fn another_seats_view_is_a_leak() {
    let verdict = verdict_on(|hosted| json!({ "game": hosted.views(Viewer::of([1]))[0] }));
    assert_eq!(verdict, Verdict::Leak);
}

#[test]
fn what_cannot_be_explained_is_never_clean() {
    let (hosted, mut capture, mut views) = table();
    assert_eq!(hosted.check(&capture, &[]).verdict, Verdict::Inconclusive);
    let other_match = Hosted::play(Style::Dominican, "tiles", 2).views(capture.viewer);
    assert_eq!(
        hosted.check(&capture, &other_match).verdict,
        Verdict::Inconclusive
    );

    views[4]["players"][1]["weight"] = json!(31);
    let report = hosted.check(&capture, &views);
    assert_eq!(report.verdict, Verdict::Inconclusive);
    assert!(report.gaps[0].starts_with("line 5: $.players[1].weight is 31"));
    capture.host_keys.push("weight".into());
    assert_eq!(hosted.check(&capture, &views).verdict, Verdict::Clean);
}

#[test]
fn a_padded_number_is_no_secret() {
    let (mut hosted, capture, _) = table();
    let mut bytes = [0; 32];
    bytes[..8].copy_from_slice(&1_798_192_800_123_u64.to_le_bytes());
    hosted.record.secret = Some(dominoes_engine::Secret::new(bytes));
    assert_eq!(
        hosted.check(&capture, &[]).findings[0].check,
        Check::Entropy
    );
}

#[test]
fn bad_input_is_refused_by_name() {
    let (mut hosted, capture, _) = table();
    let error = |hosted: &Hosted, capture, text: &[u8]| {
        let outcome = check_capture(&hosted.record, capture, text);
        outcome.unwrap_err().to_string()
    };
    assert!(error(&hosted, &capture, b"{}\n\xff").starts_with("cannot read line 2"));
    let endless = check_capture(&hosted.record, &capture, BufReader::new(io::repeat(b'[')));
    assert!(endless.unwrap_err().to_string().contains("over 256 MiB"));
    let stranger = Capture::new(Viewer::of([4]));
    assert!(error(&hosted, &stranger, b"").contains("p5 is not at this table"));
    hosted.record.hands.truncate(1);
    assert!(error(&hosted, &capture, b"").contains("has not ended"));
}
