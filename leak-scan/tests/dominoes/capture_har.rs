//! No part of a HAR file is a hiding place.

use data_encoding::{BASE64, HEXLOWER};
use dominoes_leak_scan::{Verdict, dominoes::check_capture};
use serde_json::{Value, json};

use crate::frames::{DIGEST, state, table};

const START: f64 = 1_772_344_800.0;

/// A stream of server-sent events that outlasts the match, and a reply that comes during it.
fn honest() -> Value {
    let event = |(number, view): (usize, &Value)| {
        json!({ "time": START + number as f64, "eventName": "state",
            "eventId": number.to_string(), "data": state(view).to_string() })
    };
    let entry = |millis: u32, content: Value| {
        json!({ "startedDateTime": "2026-03-01T06:00:00.000Z", "time": millis,
            "request": { "url": "https://hub.test/games", "headers": [] },
            "response": { "status": 200, "statusText": "OK", "content": content,
                "headers": [], "cookies": [], "redirectURL": "" } })
    };
    let mut stream = entry(9_000_000, json!({ "mimeType": "text/event-stream" }));
    stream["_eventSourceMessages"] = table().2.iter().enumerate().map(event).collect();
    let reply = entry(
        500,
        json!({ "mimeType": "application/json", "text": "{\"pong\":{}}" }),
    );
    json!([stream, reply])
}

/// The verdicts on `honest`, with each value in turn put at its place.
fn assert_each(verdict: Verdict, changes: &[(&str, Value)]) {
    let (hosted, capture, _) = table();
    let honest = honest();
    for (place, value) in changes {
        let mut entries = honest.clone();
        let (parent, key) = place.rsplit_once('/').unwrap();
        entries.pointer_mut(parent).unwrap()[key] = value.clone();
        let har = json!({ "log": { "entries": entries } }).to_string();
        let report = check_capture(&hosted.record, &capture, har.as_bytes()).unwrap();
        assert_eq!(report.verdict, verdict, "{place}: {value}\n{report}");
    }
}

fn header(name: &str, value: &str) -> Value {
    json!([{ "name": name, "value": value }])
}

#[test]
fn the_secret_is_a_leak_in_any_part_of_an_entry() {
    let bytes = table().0.record.secret.unwrap().reveal();
    let secret = HEXLOWER.encode(&bytes);
    let image = |bytes: &[u8]| {
        let text = BASE64.encode(&[b"\x89PNG", bytes].concat());
        json!({ "mimeType": "image/png", "encoding": "base64", "text": text })
    };
    let binary =
        json!([{ "type": "receive", "time": START, "opcode": 2, "data": BASE64.encode(&bytes) }]);
    assert_each(
        Verdict::Leak,
        &[
            ("/0/_eventSourceMessages/1/eventId", json!(secret)),
            ("/0/_eventSourceMessages/1/eventName", json!(secret)),
            ("/0/_eventSourceMessages/1/comment", json!(secret)),
            ("/0/response/content/text", json!(format!(": {secret}\n\n"))),
            ("/0/response/headers", header("ETag", &secret)),
            ("/1/response/headers", header("Server", &secret)),
            ("/1/response/cookies", header("deal", &secret)),
            ("/1/response/statusText", json!(secret)),
            ("/1/response/redirectURL", json!(format!("/deals/{secret}"))),
            ("/1/response/_trailers", header("Digest", &secret)),
            (
                "/1/response/content/mimeType",
                json!(format!("application/json; v={secret}")),
            ),
            ("/1/response/content", image(&bytes)),
            ("/1/response/content", image(secret.as_bytes())),
            ("/1/request/headers", header("Last-Event-ID", &secret)),
            ("/1/_webSocketMessages", binary),
        ],
    );
}

#[test]
fn a_hidden_tile_is_a_leak_in_an_events_name_a_header_or_a_cookie() {
    for (seat, verdict) in [(1, Verdict::Leak), (0, Verdict::Clean)] {
        let tile = table().0.tile_of(seat).to_string();
        let encoded = BASE64.encode(json!({ "holds": tile }).to_string().as_bytes());
        assert_each(
            verdict,
            &[
                ("/0/response/headers", header("X-Next", &tile)),
                ("/1/response/cookies", header("hand", &encoded)),
                ("/1/response/statusText", json!(tile)),
            ],
        );
    }
    let tile = json!(table().0.tile_of(1));
    assert_each(
        Verdict::Leak,
        &[("/0/_eventSourceMessages/0/eventName", tile)],
    );
}

#[test]
fn an_id_that_is_no_count_and_a_page_that_was_not_saved_are_inconclusive() {
    assert_each(
        Verdict::Inconclusive,
        &[
            ("/0/_eventSourceMessages/1/eventId", json!("184467440737")),
            (
                "/1/response/content",
                json!({ "mimeType": "text/html", "size": 900 }),
            ),
        ],
    );
}

#[test]
fn a_web_servers_own_headers_and_a_streams_own_text_are_clean() {
    let tile = table().0.tile_of(1);
    let (a, b) = (tile.high(), tile.low());
    let events = honest()[0]["_eventSourceMessages"].take();
    let block = |event: &Value| format!(": ping\n\ndata: {}\n\n", event["data"].as_str().unwrap());
    let text: String = events.as_array().unwrap().iter().map(block).collect();
    assert_each(
        Verdict::Clean,
        &[
            ("/0/response/content/text", json!(text)),
            (
                "/1/response/headers",
                header("Date", "Sun, 01 Mar 2026 06:03:01 GMT"),
            ),
            (
                "/1/response/headers",
                header("Content-Range", &format!("bytes {b}-{a}/9")),
            ),
            ("/1/response/headers", header("ETag", DIGEST)),
            (
                "/1/response/cookies",
                header("session", &format!("qT{a}x{b}kPzWmRu8Lw")),
            ),
        ],
    );
}
