//! Finding the messages in a capture as people save it: JSON, indented or not, with a time before it
//! or behind Socket.IO's or SSE's framing.

use crate::json::Node;

/// A part of a capture.
pub(super) enum Item<'a> {
    Message(&'a Node<'a>),
    /// Text of the framing, such as an event's name or id.
    Label(&'a str),
    /// A reply's header, which may name a piece but need not be words.
    Header(&'a str),
    /// Part of a web page, which is searched only for secrets.
    Page(&'a str),
    /// Text that is no message, and why.
    Unreadable(&'a str, String),
}

/// Takes each item, with the line that it starts on.
pub(super) type ItemVisitor<'a> = dyn FnMut(usize, Item) + 'a;

/// Engine.IO's and Socket.IO's packets that carry nothing.
const EMPTY_PACKETS: [&str; 9] = ["1", "2", "3", "5", "6", "2probe", "3probe", "40", "41"];
/// The only keys that Engine.IO's and Socket.IO's handshakes have.
const HANDSHAKE_KEYS: [&str; 6] = [
    "sid",
    "pid",
    "upgrades",
    "pingInterval",
    "pingTimeout",
    "maxPayload",
];
/// The character that ends each packet of a polling reply.
const SEPARATOR: char = '\x1e';

pub(super) fn split(text: &str, visit: &mut ItemVisitor) {
    split_from(text, 1, true, visit);
}

fn split_from(mut text: &str, mut line: usize, may_be_sse: bool, visit: &mut ItemVisitor) {
    loop {
        let start = text.trim_start_matches(|c: char| {
            c.is_whitespace() || [SEPARATOR, '\u{feff}'].contains(&c)
        });
        line += newlines(text, start);
        if start.is_empty() {
            return;
        }
        let body = after_time(start);
        let rest = match may_be_sse.then(|| sse(body, line, visit)).flatten() {
            Some(rest) => rest,
            None => message(body, line, visit),
        };
        line += newlines(start, rest);
        text = rest;
    }
}

/// Counts the line ends between the start of `text` and that of `rest`, its tail.
fn newlines(text: &str, rest: &str) -> usize {
    text[..text.len() - rest.len()].matches('\n').count()
}

fn first_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(['\n', SEPARATOR]).unwrap_or(text.len()))
}

/// Skips `12:00:01.250 `, `[2026-03-01T12:00:01Z] ` or `1772366401250: `.
fn after_time(text: &str) -> &str {
    const MAX_LENGTH: usize = 40;
    const EPOCH_DIGITS: usize = 10;
    let inner = text.strip_prefix('[').unwrap_or(text);
    let is_of_time = |byte: &u8| byte.is_ascii_digit() || b"-:./+TZ \t".contains(byte);
    let run = &inner[..inner
        .bytes()
        .take(MAX_LENGTH)
        .take_while(is_of_time)
        .count()];
    let (time, rest) = match inner[run.len()..].strip_prefix(']') {
        Some(rest) if inner.len() < text.len() && !first_line(rest).0.trim().is_empty() => {
            (run, rest)
        }
        _ if inner.len() < text.len() => return text,
        // The digits after the last space are a packet's type.
        _ => inner.split_at(run.rfind([' ', '\t']).unwrap_or(0)),
    };
    let is_clock = time
        .as_bytes()
        .windows(4)
        .any(|bytes| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']));
    let is_epoch = time.bytes().take_while(u8::is_ascii_digit).count() >= EPOCH_DIGITS;
    if is_clock || is_epoch {
        rest.trim_start_matches([' ', '\t'])
    } else {
        text
    }
}

/// Reads a field of a server-sent event, or a run of `data` lines, and gives what follows.
fn sse<'a>(text: &'a str, line: usize, visit: &mut ItemVisitor) -> Option<&'a str> {
    let (first, rest) = first_line(text);
    let (field, value) = first.split_once(':')?;
    if ["", "event", "id", "retry"].contains(&field) {
        visit(line, Item::Label(value.trim()));
        return Some(rest);
    }
    let lines: Vec<&str> = text
        .split_inclusive('\n')
        .take_while(|line| line.starts_with("data:"))
        .collect();
    let data: String = lines.iter().map(|line| &line["data:".len()..]).collect();
    split_from(&data, line, false, visit);
    (field == "data").then(|| &text[lines.iter().map(|line| line.len()).sum()..])
}

/// Reads one message, and gives what follows.
fn message<'a>(text: &'a str, line: usize, visit: &mut ItemVisitor) -> &'a str {
    let (first, rest) = first_line(text);
    if EMPTY_PACKETS.contains(&first.trim_end()) {
        return rest;
    }
    let packet = packet(text);
    let json = packet.map_or(text, |(_, json)| json);
    let mut values = serde_json::Deserializer::from_str(json).into_iter::<Node>();
    let cause = match values.next() {
        Some(Ok(node)) => {
            let after = &json[values.byte_offset()..];
            let after = after.strip_prefix(',').unwrap_or(after);
            if first_line(after).0.trim().is_empty() {
                match packet {
                    Some((namespace, _)) => unpack(namespace, &node, line, visit),
                    None => visit(line, Item::Message(&node)),
                }
                return after;
            }
            "something follows it on its line".to_owned()
        }
        Some(Err(cause)) if cause.is_eof() => "it is cut short".to_owned(),
        Some(Err(cause)) => cause.to_string().split(" at line ").take(1).collect(),
        None => return rest,
    };
    // The rest of an indented message is no message either.
    let inside = rest
        .split_inclusive('\n')
        .skip(1)
        .take_while(|line| line.starts_with([' ', '\t', '}', ']']));
    let end = first.len() + inside.map(str::len).sum::<usize>();
    let (unreadable, rest) = text.split_at(text.ceil_char_boundary(end));
    visit(
        line,
        Item::Unreadable(
            unreadable,
            format!("cannot be read as one JSON message: {cause}"),
        ),
    );
    rest
}

/// The namespace and the JSON of a Socket.IO packet, such as `42/table,7["state",{}]`.
fn packet(text: &str) -> Option<(&str, &str)> {
    let rest = ["0", "40", "42", "43"]
        .iter()
        .find_map(|kind| text.strip_prefix(kind))?;
    let comma = first_line(rest)
        .0
        .find(',')
        .filter(|_| rest.starts_with('/'));
    let (namespace, rest) = comma.map_or(("", rest), |comma| (&rest[1..comma], &rest[comma + 1..]));
    let json = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    json.starts_with(['[', '{']).then_some((namespace, json))
}

fn unpack(namespace: &str, packet: &Node, line: usize, visit: &mut ItemVisitor) {
    visit(line, Item::Label(namespace));
    if packet.is_object() {
        let is_handshake = packet
            .fields()
            .iter()
            .all(|(key, _)| HANDSHAKE_KEYS.contains(&key.as_ref()));
        let text = packet.to_string();
        return visit(
            line,
            if is_handshake {
                Item::Page(&text)
            } else {
                Item::Message(packet)
            },
        );
    }
    for (place, item) in packet.items().iter().enumerate() {
        visit(
            line,
            item.as_str()
                .filter(|_| place == 0)
                .map_or(Item::Message(item), Item::Label),
        );
    }
}
