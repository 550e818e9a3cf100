//! The less plain ways in which a tile, a hand or the secret gets out, and what only looks like one.

use data_encoding::BASE64URL_NOPAD;
use dominoes_engine::Seat;
use dominoes_leak_scan::Verdict;
use num_bigint::BigUint;
use serde_json::{Value, json};

use crate::frames::{table, with};

fn verdict_on(note: &str, host_key: &str) -> Verdict {
    let (hosted, mut capture, views) = table();
    capture.host_keys = vec!["note".into(), host_key.into()];
    let frames = with(&views, json!({ "note": "NOTE" }));
    let text = crate::hosted::lines(&frames).replace("\"NOTE\"", note);
    let checked =
        dominoes_leak_scan::dominoes::check_capture(&hosted.record, &capture, text.as_bytes());
    checked.unwrap().verdict
}

#[test]
fn a_tile_is_found_as_other_programs_write_it() {
    for (seat, expected) in [(0, Verdict::Clean), (1, Verdict::Leak)] {
        let tile = table().0.tile_of(seat);
        let (a, b) = (tile.high(), tile.low());
        let payload = BASE64URL_NOPAD.encode(json!({ "tile": tile }).to_string().as_bytes());
        for spelling in [
            json!([a.to_string(), b.to_string()]),
            json!([f32::from(a), f32::from(b)]),
            json!(format!("({a}, {b})")),
            json!({ "side1": a, "side2": b }),
            json!(format!("holds {{'high': {a}, 'low': {b}, 'up': None}}")),
            json!(format!("eyJhbGciOiJIUzI1NiJ9.{payload}.c2ln")),
            json!({ "type": "Buffer", "data": tile.to_string().into_bytes() }),
            json!({ "type": "Buffer", "data": json!([tile]).to_string().into_bytes() }),
        ] {
            let note = json!({ "it": spelling }).to_string();
            assert_eq!(verdict_on(&note, ""), expected, "{note}");
        }
    }
}

#[test]
fn the_secret_is_found_as_a_typed_array_or_one_number() {
    let secret = table().0.record.secret.unwrap().reveal();
    let typed: Vec<_> = secret
        .iter()
        .enumerate()
        .map(|(at, byte)| format!("\"{at}\":{byte}"))
        .collect();
    let number = BigUint::from_bytes_be(&secret);
    for note in [
        format!("{{{}}}", typed.join(",")),
        number.to_string(),
        format!("\"{number}\""),
    ] {
        assert_eq!(verdict_on(&note, ""), Verdict::Leak, "{note}");
    }
}

#[test]
fn a_date_is_no_tile_and_a_score_can_be_said_not_to_be() {
    let tile = table().0.tile_of(1);
    let (a, b) = (tile.high(), tile.low());
    for date in [format!("\"{a}/{b}/2026\""), format!("\"2026-{a}-{b}\"")] {
        assert_eq!(verdict_on(&date, ""), Verdict::Clean, "{date}");
    }
    let score = json!({ "score": [a, b] }).to_string();
    assert_eq!(verdict_on(&score, ""), Verdict::Leak);
    assert_eq!(verdict_on(&score, "score"), Verdict::Clean);
}

#[test]
fn a_host_key_excuses_scores_but_no_hand_and_no_named_halves() {
    let (hosted, ..) = table();
    let hands = hosted.record.hands[0].deal.hands();
    let halves = |seat: usize| Vec::from_iter(hands[seat].iter().map(|it| [it.high(), it.low()]));
    let (rival, other) = (halves(1), halves(2));
    let named = Vec::from_iter(rival.iter().map(|[x, y]| json!({"x": x, "y": y})));
    let beside_a_seat = json!({"seat": "p2", "high": rival[0][0], "low": rival[0][1]});
    for leak in [
        json!(rival),
        json!([halves(0), other]),
        json!(named),
        beside_a_seat.clone(),
    ] {
        assert_eq!(verdict_on(&leak.to_string(), ""), Verdict::Leak, "{leak}");
    }
    assert_eq!(
        verdict_on(&beside_a_seat.to_string(), "high"),
        Verdict::Clean
    );
    let scattered = json!([rival[0], rival[1], other[0]]);
    let repeated = json!([rival[0], rival[0], rival[1]]);
    for scores in [
        json!(rival[0]),
        json!(rival[..2]),
        scattered,
        repeated,
        json!(halves(0)),
    ] {
        assert_eq!(
            verdict_on(&scores.to_string(), ""),
            Verdict::Clean,
            "{scores}"
        );
    }
}

#[test]
fn a_two_digit_tile_is_not_the_tile_that_its_last_digits_spell() {
    let (hosted, ..) = table();
    let others = hosted.record.hands[0].deal.hands()[1..].iter();
    let mut hidden = others.flat_map(|hand| hand.iter());
    let tile = hidden
        .find(|tile| tile.low() == 1 && tile.high() > 2)
        .unwrap();
    let a = tile.high();
    assert_eq!(verdict_on(&format!("\"1-{a}@p2\""), ""), Verdict::Leak);
    for note in ["\"11-A\"", "\"11-A@p2\"", "\"A-12\"", "\"A|10\"", "[11,A]"] {
        let note = note.replace('A', &a.to_string());
        assert_eq!(verdict_on(&note, ""), Verdict::Clean, "{note}");
    }
}

#[test]
fn a_rivals_pips_inside_a_view_are_a_leak_and_ones_own_are_not() {
    let (hosted, mut capture, views) = table();
    capture.host_keys.push("weights".into());
    let history = dominoes_leak_scan::dominoes::history(&hosted.record).unwrap();
    let pips =
        |step: usize, seat: usize| json!(history[step].game().round().hand(Seat::ALL[seat]).pips());
    for (seat, expected) in [(0, Verdict::Clean), (1, Verdict::Leak)] {
        let mut weighed: Vec<Value> = views.clone();
        for (step, view) in weighed.iter_mut().enumerate() {
            view["weights"] = json!({ "x": pips(step, seat) });
        }
        assert_eq!(hosted.check(&capture, &weighed).verdict, expected);
    }
    let mut once = views;
    once[4]["players"][1]["pips"] = pips(4, 1);
    let report = hosted.check(&capture, &once);
    assert!(
        report.findings[0].detail.ends_with("the pips in p2's hand"),
        "{report}"
    );
}
