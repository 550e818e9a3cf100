//! Messages between servers, by `NOTIFY`. Each arrives once and in order, or else a session ends.
//!
//! The messages that are waiting for one server are joined into a bundle, each behind its length. A
//! bundle is cut into parts that fit a notification.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::mpsc;

use super::batch::next_batch;
use super::connection::Connection;
use crate::rooms::store::lease::ServerId;
use crate::rooms::store::session::Session;

/// A notification holds under 8,000 bytes, of which the sender and the part's number take some.
const PART_BYTES: usize = 7900;
const MAX_BATCH: usize = 2048;
/// Counting the results sends one row back, where selecting them would send one for each part.
const NOTIFY: &str = "
    SELECT count(pg_notify(channel, part)) FROM unnest($1::text[], $2::text[]) AS sent (channel, part)";

/// What a server learns of the others.
pub enum ClusterEvent {
    Message {
        from: ServerId,
        text: String,
    },
    /// The servers whose sessions were live at a time. There are none once this server's has ended.
    LiveServers {
        live: HashSet<ServerId>,
        as_of: Instant,
    },
}

pub type Events = mpsc::UnboundedSender<ClusterEvent>;

/// Sends all the waiting messages in one statement, again and again.
pub async fn send(
    connection: Arc<Connection>,
    from: ServerId,
    mut queue: mpsc::UnboundedReceiver<(ServerId, String)>,
    session: Session,
) {
    let mut messages = Vec::new();
    while next_batch(&mut queue, &mut messages, MAX_BATCH).await {
        let mut bundles: HashMap<ServerId, String> = HashMap::new();
        for (to, message) in messages.drain(..) {
            append(bundles.entry(to).or_default(), &message);
        }
        let addressed = bundles
            .iter()
            .flat_map(|(to, bundle)| parts(&from, bundle).map(move |part| (&**to, part)));
        let (channels, parts): (Vec<_>, Vec<_>) = addressed.unzip();
        if let Err(error) = connection.execute(NOTIFY, &[&channels, &parts]).await {
            tracing::error!("other servers cannot be reached: {error}");
            return session.end();
        }
    }
}

fn append(bundle: &mut String, message: &str) {
    write!(bundle, "{} {message}", message.len()).expect("a string takes any text");
}

/// Parts are numbered, because PostgreSQL drops a notification that repeats one in its transaction.
fn parts<'a>(from: &'a str, mut bundle: &'a str) -> impl Iterator<Item = String> + 'a {
    (0..).map_while(move |number: u32| {
        let part;
        (part, bundle) = bundle.split_at(bundle.floor_char_boundary(PART_BYTES));
        (!part.is_empty()).then(|| format!("{from} {number} {part}"))
    })
}

/// Joins parts into messages again. PostgreSQL delivers one transaction's parts with no other's
/// between them.
pub struct Inbox {
    /// The start of a message whose end is in a later part.
    unfinished: String,
    events: Events,
}

impl Inbox {
    pub fn new(events: Events) -> Self {
        Self {
            unfinished: String::new(),
            events,
        }
    }

    pub fn receive(&mut self, payload: &str) {
        let [from, number, part] = Vec::from_iter(payload.splitn(3, ' '))[..] else {
            return tracing::warn!("a notification came that no server sent");
        };
        if number == "0" {
            self.unfinished.clear();
        }
        self.unfinished += part;
        let from = ServerId::from(from);
        let mut rest = self.unfinished.as_str();
        while let Some((text, after)) = first_message(rest) {
            let (from, text) = (from.clone(), text.to_owned());
            // Nobody is listening once the server has begun to stop.
            let _ = self.events.send(ClusterEvent::Message { from, text });
            rest = after;
        }
        self.unfinished.drain(..self.unfinished.len() - rest.len());
    }
}

/// The first message of a bundle and what follows it, if all of that message has arrived.
fn first_message(bundle: &str) -> Option<(&str, &str)> {
    let (length, rest) = bundle.split_once(' ')?;
    rest.split_at_checked(length.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_of_any_length_and_content_come_out_of_their_parts_whole() {
        let splits_next_length = "x".repeat(PART_BYTES - 6);
        let messages = [&splits_next_length, &"é🁫 ".repeat(5000), "1 a\n2 b", ""];
        let (events, mut received) = mpsc::unbounded_channel();
        let mut inbox = Inbox::new(events);
        let mut bundle = String::new();
        for message in messages {
            append(&mut bundle, message);
        }
        for part in parts(&"f".repeat(41), &bundle) {
            assert!(part.len() < 8000);
            inbox.receive(&part);
        }
        for message in messages {
            let event = received.try_recv();
            assert!(matches!(event, Ok(ClusterEvent::Message { text, .. }) if text == message));
        }
        assert!(received.is_empty());
    }
}
