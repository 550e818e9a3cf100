//! Captures as people really save them.

use data_encoding::BASE64;
use dominoes_leak_scan::{Report, Verdict, dominoes::check_capture};
use serde_json::{Value, json};

use crate::frames::{state, table, with};
use crate::hosted::lines;

/// A capture's name, and how it writes the frames.
type Framing = (&'static str, fn(&[Value]) -> Vec<u8>);

fn each(frames: &[Value], write: impl Fn(usize, &Value) -> String) -> Vec<u8> {
    let written = frames
        .iter()
        .enumerate()
        .map(|(number, frame)| write(number, frame));
    written.collect::<String>().into_bytes()
}

/// Every third frame comes as a reply, and the rest on a socket that was opened first.
fn har(frames: &[Value]) -> Vec<u8> {
    let entry = |millis: usize, status: u16, content: Value| {
        json!({ "startedDateTime": "2026-03-01T07:00:00.000+01:00", "time": millis,
            "response": { "status": status, "content": content } })
    };
    let (mut socket, mut replies) = (Vec::new(), Vec::new());
    for (number, frame) in frames.iter().enumerate() {
        let time = 1_772_344_800.0 + number as f64;
        if number % 3 == 2 {
            let text = BASE64.encode(frame.to_string().as_bytes());
            let content =
                json!({ "mimeType": "application/json", "encoding": "base64", "text": text });
            replies.push(entry(number * 1000, 200, content));
        } else {
            socket.push(
                json!({ "type": "receive", "time": time, "opcode": 1, "data": frame.to_string() }),
            );
            socket.push(json!({ "type": "send", "time": time, "opcode": 1, "data": "anything" }));
        }
    }
    let script = entry(
        0,
        200,
        json!({ "mimeType": "text/javascript", "text": "tiles('6-6','5-4','2-0')" }),
    );
    let mut entries = [vec![script, entry(0, 101, json!({}))], replies].concat();
    entries[1]["_webSocketMessages"] = socket.into();
    format!(
        "{:#}",
        json!({ "log": { "version": "1.2", "entries": entries } })
    )
    .into_bytes()
}

const FRAMINGS: [Framing; 11] = [
    ("indented", |all| {
        each(all, |_, frame| format!("{frame:#}\r\n"))
    }),
    ("an array", |all| format!("{:#}", json!(all)).into_bytes()),
    ("a clock", |all| {
        each(all, |_, frame| format!("06:03:01.250 {frame}\n"))
    }),
    ("a date", |all| {
        each(all, |_, frame| format!("[2026-03-01T06:03:01Z] {frame}\n"))
    }),
    ("an epoch", |all| {
        each(all, |_, frame| {
            format!("1772344981250\t42[\"state\",{frame}]\n")
        })
    }),
    ("UTF-16", |all| {
        format!("\u{feff}{}", lines(all))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    }),
    ("Socket.IO", |all| {
        let opening = "0{\"sid\":\"x\",\"pingInterval\":25000}\n40\n";
        [
            opening.into(),
            each(all, |_, frame| format!("42[\"state\",{frame}]\n2\n")),
        ]
        .concat()
    }),
    ("polling", |all| {
        each(all, |number, frame| {
            format!("43/table,{number}[{frame}]\x1e")
        })
    }),
    ("SSE", |all| {
        each(all, |number, frame| {
            format!(": ping\nevent: state\nid: {number}\ndata: {frame}\n\n")
        })
    }),
    ("SSE, indented", |all| {
        each(all, |_, frame| {
            format!(
                "data: {}\n\n",
                format!("{frame:#}").replace('\n', "\ndata: ")
            )
        })
    }),
    ("HAR", har),
];

fn check(saved: &[u8]) -> Report {
    let (hosted, capture, _) = table();
    check_capture(&hosted.record, &capture, saved).unwrap()
}

fn frames() -> Vec<Value> {
    table().2.iter().map(state).collect()
}

#[test]
fn each_framing_hides_neither_a_view_nor_a_leak_nor_the_order() {
    let (clean, mut late) = (frames(), frames());
    let leaky = with(&clean, json!({ "note": table().0.tile_of(1) }));
    late.rotate_right(1);
    for (name, save) in FRAMINGS {
        let report = check(&save(&clean));
        assert_eq!(report.verdict, Verdict::Clean, "{name}: {report}");
        assert_eq!(check(&save(&leaky)).verdict, Verdict::Leak, "{name}");
        assert!(
            check(&save(&late)).gaps[0].contains("out of order"),
            "{name}"
        );
    }
}

#[test]
fn a_capture_cut_short_is_inconclusive_in_any_framing() {
    for (name, save) in FRAMINGS {
        let saved = save(&frames());
        let report = check(&saved[..saved.len() - 300]);
        assert_eq!(report.verdict, Verdict::Inconclusive, "{name}: {report}");
        assert!(
            report.gaps[0].contains("it is cut short"),
            "{name}: {report}"
        );
    }
}

#[test]
fn the_framing_itself_is_no_hiding_place() {
    let tile = table().0.tile_of(1);
    let clean = lines(&frames());
    for (first, verdict) in [
        (format!("event: {tile}"), Verdict::Leak),
        (format!("42[\"{tile}\"]"), Verdict::Leak),
        ("id: 184467440737".into(), Verdict::Inconclusive),
        (
            "0{\"sid\":\"x\",\"mask\":184467}".into(),
            Verdict::Inconclusive,
        ),
        ("184467 {}".into(), Verdict::Inconclusive),
    ] {
        assert_eq!(
            check(format!("{first}\n{clean}").as_bytes()).verdict,
            verdict,
            "{first}"
        );
    }
}

#[test]
fn what_a_har_file_left_out_is_named() {
    let saved = String::from_utf8(har(&frames())).unwrap();
    for (key, gap) in [
        ("_webSocketMessages", "frames were not saved"),
        ("opcode\": 1", "binary frame"),
    ] {
        let damaged = saved.replace(key, &key.replace('_', "").replace('1', "2"));
        assert!(check(damaged.as_bytes()).gaps[0].contains(gap), "{gap}");
    }
}
