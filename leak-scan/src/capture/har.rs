//! What a browser was sent, from its HAR file: replies, socket frames and events, in order of time.

use chrono::DateTime;
use data_encoding::BASE64;
use serde::Deserialize;

use super::framing::{Piece, Sink, split};

#[derive(Deserialize)]
struct Har {
    log: Log,
}

#[derive(Deserialize)]
struct Log {
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    started_date_time: String,
    /// In milliseconds.
    #[serde(default)]
    time: f64,
    response: Response,
    #[serde(rename = "_webSocketMessages")]
    frames: Option<Vec<Frame>>,
    #[serde(default, rename = "_eventSourceMessages")]
    events: Vec<Frame>,
}

#[derive(Deserialize)]
struct Response {
    status: i32,
    content: Content,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Content {
    #[serde(default)]
    mime_type: String,
    #[serde(default)]
    size: f64,
    text: Option<String>,
    encoding: Option<String>,
}

#[derive(Deserialize)]
struct Frame {
    #[serde(rename = "type")]
    direction: Option<String>,
    /// In seconds since 1970.
    time: f64,
    opcode: Option<u8>,
    data: String,
}

enum Received {
    Messages(String),
    Page(String),
    Missing(&'static str),
}

const SWITCHING_PROTOCOLS: i32 = 101;
const BINARY: u8 = 2;

/// If `text` is a HAR file, hands over its pieces, each numbered by its place in time.
pub(super) fn split_har(text: &str, each: &mut Sink) -> Option<Result<(), String>> {
    #[derive(Deserialize)]
    struct Marked {
        #[serde(rename = "log")]
        _log: HasEntries,
    }
    #[derive(Deserialize)]
    struct HasEntries {
        #[serde(rename = "entries")]
        _entries: serde::de::IgnoredAny,
    }

    serde_json::from_str::<Marked>(text).ok()?;
    Some(received(text).map(|all| {
        for (number, (_, received)) in (1..).zip(all) {
            match received {
                Received::Messages(text) => split(&text, &mut |_, piece| each(number, piece)),
                Received::Page(text) => each(number, Piece::Page(&text)),
                Received::Missing(why) => each(number, Piece::Unreadable("", why.into())),
            }
        }
    }))
}

fn received(text: &str) -> Result<Vec<(f64, Received)>, String> {
    let har: Har = serde_json::from_str(text).map_err(|cause| cause.to_string())?;
    let mut all = Vec::new();
    for entry in har.log.entries {
        let started = DateTime::parse_from_rfc3339(&entry.started_date_time);
        let started = started.map_err(|cause| format!("`startedDateTime`: {cause}"))?;
        let arrived = (started.timestamp_millis() as f64 + entry.time) / 1000.0;
        if entry.response.status == SWITCHING_PROTOCOLS && entry.frames.is_none() {
            all.push((
                arrived,
                Received::Missing("is a socket whose frames were not saved"),
            ));
        } else if entry.events.is_empty() {
            all.extend(entry.response.content.received().map(|it| (arrived, it)));
        }
        let frames = entry.frames.into_iter().flatten().chain(entry.events);
        for frame in frames.filter(|frame| frame.direction.as_deref() != Some("send")) {
            let received = match frame.opcode {
                Some(BINARY) => Received::Missing("is a binary frame"),
                _ => Received::Messages(frame.data),
            };
            all.push((frame.time, received));
        }
    }
    all.sort_by(|one, other| one.0.total_cmp(&other.0));
    Ok(all)
}

impl Content {
    fn received(self) -> Option<Received> {
        const PAGE: [&str; 8] = [
            "html", "script", "css", "wasm", "manifest", "image/", "font", "audio/",
        ];
        let is_page = PAGE.iter().any(|kind| self.mime_type.contains(kind));
        let text = match self.encoding.as_deref() {
            Some("base64") => self
                .text
                .and_then(|text| String::from_utf8(BASE64.decode(text.as_bytes()).ok()?).ok()),
            _ => self.text,
        };
        match text {
            Some(text) if is_page => Some(Received::Page(text)),
            // Engine.IO's reply to what a page sends.
            Some(text) => (text != "ok").then_some(Received::Messages(text)),
            None => (!is_page && self.size > 0.0)
                .then_some(Received::Missing("is a reply that was not saved as text")),
        }
    }
}
