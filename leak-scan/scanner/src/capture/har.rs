//! What a browser was sent, from its HAR file: replies, socket frames and events, in order of time.
//!
//! Every field of an entry is read. One that has no reading of its own is searched for secrets.

use chrono::DateTime;
use data_encoding::BASE64;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::framing::{Item, ItemVisitor, split};
use super::headers::{Header, searchable};

type OtherFields = Map<String, Value>;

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
    /// How long the request took, in milliseconds.
    #[serde(default)]
    time: f64,
    response: Response,
    #[serde(rename = "_webSocketMessages")]
    frames: Option<Vec<SocketMessage>>,
    #[serde(default, rename = "_eventSourceMessages")]
    events: Vec<SocketMessage>,
    #[serde(flatten)]
    rest: OtherFields,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Response {
    status: i32,
    content: Content,
    status_text: Option<String>,
    #[serde(rename = "redirectURL")]
    redirect_url: Option<String>,
    #[serde(default)]
    headers: Vec<Header>,
    #[serde(default)]
    cookies: Vec<Header>,
    #[serde(flatten)]
    rest: OtherFields,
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
    #[serde(flatten)]
    rest: OtherFields,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SocketMessage {
    #[serde(rename = "type")]
    direction: Option<String>,
    /// When it came, in seconds since 1970.
    time: f64,
    opcode: Option<u8>,
    data: String,
    event_name: Option<String>,
    event_id: Option<String>,
    #[serde(flatten)]
    rest: OtherFields,
}

/// An [`Item`] that owns its text, or text that holds several messages.
enum Received {
    Messages(String),
    Label(String),
    Header(String),
    Page(String),
    Missing(&'static str),
}

/// What came at one time, in seconds since 1970.
type Arrival = (f64, Vec<Received>);

const SWITCHING_PROTOCOLS: i32 = 101;
const BINARY: u8 = 2;

/// If `text` is a HAR file, hands over its items, each numbered by its place in time.
pub(super) fn split_har(text: &str, visit: &mut ItemVisitor) -> Option<Result<(), String>> {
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
        for (number, (_, arrival)) in (1..).zip(all) {
            for received in arrival {
                match received {
                    Received::Messages(text) => split(&text, &mut |_, item| visit(number, item)),
                    Received::Label(text) => visit(number, Item::Label(&text)),
                    Received::Header(text) => visit(number, Item::Header(&text)),
                    Received::Page(text) => visit(number, Item::Page(&text)),
                    Received::Missing(why) => visit(number, Item::Unreadable("", why.into())),
                }
            }
        }
    }))
}

fn received(text: &str) -> Result<Vec<Arrival>, String> {
    let har: Har = serde_json::from_str(text).map_err(|cause| cause.to_string())?;
    let mut all = Vec::new();
    for entry in har.log.entries {
        all.extend(entry.arrivals()?);
    }
    all.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    Ok(all)
}

impl Entry {
    fn arrivals(self) -> Result<Vec<Arrival>, String> {
        let started = DateTime::parse_from_rfc3339(&self.started_date_time);
        let started = started.map_err(|cause| format!("`startedDateTime`: {cause}"))?;
        let started = started.timestamp_millis() as f64 / 1000.0;
        let ended = started + self.time / 1000.0;
        let Response {
            status, content, ..
        } = &self.response;
        let mut head = self.response.head();
        head.push(Received::Page(json!(self.rest).to_string()));
        if *status == SWITCHING_PROTOCOLS && self.frames.is_none() {
            head.push(Received::Missing("is a socket whose frames were not saved"));
        }
        let mut body = Vec::new();
        let mut all = Vec::new();
        if self.events.is_empty() {
            body = content.received();
        } else {
            all = stream(&content.text().unwrap_or_default(), &self.events, ended);
        }
        // A stream's head comes long before its entry ends. A reply's is judged by the view in it.
        let is_stream = self.frames.is_some()
            || !self.events.is_empty()
            || content.mime_type.contains("event-stream");
        if is_stream {
            all.insert(0, (started, head));
        } else {
            body.extend(head);
        }
        all.extend((!body.is_empty()).then_some((ended, body)));
        let frames = self.frames.into_iter().flatten().chain(self.events);
        all.extend(frames.map(SocketMessage::arrival));
        Ok(all)
    }
}

/// The text of a stream has comments, which its events lack. Each block is timed by the event that
/// it is, or comes before.
fn stream(text: &str, events: &[SocketMessage], ended: f64) -> Vec<Arrival> {
    let mut times = events.iter().map(|event| event.time).peekable();
    let arrival = |block: &str| {
        let time = times.peek().copied().unwrap_or(ended);
        times.next_if(|_| block.lines().any(|line| line.starts_with("data")));
        (time, vec![Received::Messages(block.to_owned())])
    };
    let text = text.replace("\r\n", "\n");
    text.split_terminator("\n\n").map(arrival).collect()
}

impl SocketMessage {
    fn arrival(self) -> Arrival {
        let labels = [self.event_name, self.event_id].into_iter().flatten();
        let mut all: Vec<_> = labels.map(Received::Label).collect();
        all.extend((!self.rest.is_empty()).then(|| Received::Page(json!(self.rest).to_string())));
        if self.direction.as_deref() == Some("send") {
            // A browser can send only a secret that it has been told.
            all.push(Received::Page(self.data));
        } else if self.opcode == Some(BINARY) {
            all.push(Received::Missing("is a binary frame"));
            all.push(Received::Page(self.data));
        } else {
            all.push(Received::Messages(self.data));
        }
        (self.time, all)
    }
}

impl Response {
    /// Every part of the reply but its body.
    fn head(&self) -> Vec<Received> {
        let lines = [&self.status_text, &self.redirect_url];
        let content = &self.content;
        let named = [&self.headers, &self.cookies];
        let whole = json!([lines, named, self.rest, content.mime_type, content.rest]);
        let named = named.into_iter().flatten().flat_map(Header::free_text);
        let texts = lines
            .into_iter()
            .flatten()
            .chain(named)
            .map(|text| searchable(text));
        let mut all = vec![Received::Page(whole.to_string())];
        all.extend(texts.map(Received::Header));
        all
    }
}

impl Content {
    fn bytes(&self) -> Option<Vec<u8>> {
        let saved = self.text.as_ref()?.as_bytes();
        match self.encoding.as_deref() {
            Some("base64") => BASE64.decode(saved).ok(),
            _ => Some(saved.to_vec()),
        }
    }

    fn text(&self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }

    fn received(&self) -> Vec<Received> {
        const PAGE_TYPES: [&str; 8] = [
            "html", "script", "css", "wasm", "manifest", "image/", "font", "audio/",
        ];
        let is_page = PAGE_TYPES.iter().any(|kind| self.mime_type.contains(kind));
        match self.text() {
            Some(text) if is_page => vec![Received::Page(text)],
            // Engine.IO answers `ok` to whatever a page sends.
            Some(text) if text == "ok" => Vec::new(),
            Some(text) => vec![Received::Messages(text)],
            None => {
                // A secret's own bytes are found in the base64, and its text among the bytes.
                let lossy = self
                    .bytes()
                    .map(|bytes| String::from_utf8_lossy(&bytes).into());
                let saved = self.text.clone().into_iter().chain(lossy);
                // A server may write a match's state into its HTML.
                let is_needed = !is_page || self.mime_type.contains("html");
                let is_missing = is_needed && (self.size > 0.0 || self.text.is_some());
                let missing = Received::Missing("is a reply that was not saved as text");
                let saved = saved.map(Received::Page);
                saved.chain(is_missing.then_some(missing)).collect()
            }
        }
    }
}
