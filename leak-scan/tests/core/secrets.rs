//! The search finds a secret in any encoding.

use data_encoding::{BASE32, BASE64, BASE64URL_NOPAD, HEXLOWER, HEXUPPER};
use dominoes_leak_scan::{Capture, Dice, Game, Secret, Verdict, Viewer};
use serde_json::{Value, json};

use crate::{audit::HighCard, rules::Table};

/// The verdict on a spectator's views, with `frame` as the host's own after the first.
fn verdict(secret: impl AsRef<[u8]>, frame: &Value) -> Verdict {
    let view = Table::fixed_view;
    let history = HighCard { view }.play(0, &mut Dice::new(1));
    let mut lines: Vec<_> = history
        .iter()
        .map(|table| view(table, &[]).to_string())
        .collect();
    lines.insert(1, json!({ "note": frame }).to_string());
    let lines = lines.join("\n");
    let mut capture = Capture::new(Viewer::SPECTATOR);
    capture.host_keys.push("note".into());
    capture.secrets.push(Secret::new("the key", secret));
    let report = capture.check(&HighCard { view }, &history, lines.as_bytes());
    report.expect("the capture is readable").verdict
}

fn spellings(key: &[u8; 32]) -> Vec<Value> {
    let hex = HEXLOWER.encode(key);
    let reversed: Vec<u8> = key.iter().rev().copied().collect();
    let words = key.as_chunks::<4>().0;
    vec![
        json!({ "seed": hex }),
        json!({ hex.clone(): true }),
        json!(format!("trace={}&x=1", &HEXUPPER.encode(key)[20..36])),
        json!(HEXLOWER.encode(&reversed)),
        json!(BASE64.encode(key)),
        json!(BASE64URL_NOPAD.encode(&[b"x".as_slice(), key].concat())),
        json!(BASE32.encode(key).to_lowercase()),
        json!(BASE64.encode(BASE64.encode(hex.as_bytes()).as_bytes())),
        json!(HEXLOWER.encode(hex.as_bytes())),
        json!({ "bytes": key }),
        json!(format!("Key({key:?})")),
        json!({ "quoted": json!({ "bytes": key }).to_string() }),
        json!(
            words
                .iter()
                .map(|&word| u32::from_be_bytes(word))
                .collect::<Vec<_>>()
        ),
        json!({ "low": u64::from_le_bytes(key.as_chunks::<8>().0[0]) }),
    ]
}

#[test]
fn a_key_is_found_in_every_encoding_and_another_is_not() {
    let mut rng = Dice::new(2);
    let (key, other) = (rng.bytes(), rng.bytes::<32>());
    for frame in spellings(&key) {
        assert_eq!(verdict(key, &frame), Verdict::Leak, "{frame}");
        assert_eq!(verdict(other, &frame), Verdict::Clean, "{frame}");
    }
}

#[test]
fn a_token_is_found_as_text_and_as_what_it_encodes() {
    assert_eq!(verdict("tok9", &json!("/join?t=tok9")), Verdict::Leak);
    let key = Dice::new(3).bytes::<16>();
    let token = HEXLOWER.encode(&key);
    assert_eq!(verdict(&token, &json!(&token[..14])), Verdict::Leak);
    assert_eq!(verdict(&token, &json!(BASE64.encode(&key))), Verdict::Leak);
}
