//! Letters between servers, by NOTIFY. Each arrives once and in order, or else a term ends.

use std::collections::HashMap;

use tokio::sync::mpsc;

use super::link::Link;
use super::{News, ServerId};
use crate::rooms::store::Term;

/// A notification holds under 8,000 bytes, with its label.
const PART_BYTES: usize = 7900;
const BATCH: usize = 2048;
const NOTIFY: &str =
    "SELECT pg_notify(channel, part) FROM unnest($1::text[], $2::text[]) AS sent (channel, part)";

/// Sends all that is waiting in one statement. A letter has no line break in it.
pub(super) async fn work(
    link: Link,
    from: ServerId,
    mut queue: mpsc::UnboundedReceiver<(ServerId, String)>,
    term: Term,
) {
    let mut letters = Vec::new();
    while queue.recv_many(&mut letters, BATCH).await > 0 {
        let mut bundles: HashMap<ServerId, String> = HashMap::new();
        for (to, letter) in letters.drain(..) {
            bundles.entry(to).or_default().extend([&letter, "\n"]);
        }
        let addressed = bundles
            .iter()
            .flat_map(|(to, bundle)| parts(&from, bundle).map(move |part| (to, part)));
        let (channels, parts): (Vec<_>, Vec<_>) = addressed.unzip();
        if let Err(error) = link.query(NOTIFY, &[&channels, &parts]).await {
            tracing::error!("other servers cannot be reached: {error}");
            return term.end();
        }
    }
}

/// Each is numbered, since PostgreSQL drops a notification that repeats one in its transaction.
fn parts<'a>(from: &'a str, mut bundle: &'a str) -> impl Iterator<Item = String> + 'a {
    (0..).map_while(move |number: u32| {
        let part;
        (part, bundle) = bundle.split_at(bundle.floor_char_boundary(PART_BYTES));
        (!part.is_empty()).then(|| format!("{from} {number} {part}"))
    })
}

/// Puts parts together again. Those of one transaction come with no other's between them.
pub(super) struct Mailbox {
    unfinished: String,
    news: mpsc::UnboundedSender<News>,
}

impl Mailbox {
    pub fn new(news: mpsc::UnboundedSender<News>) -> Self {
        Self {
            unfinished: String::new(),
            news,
        }
    }

    pub fn receive(&mut self, payload: &str) {
        let mut fields = payload.splitn(3, ' ');
        let Some((from, part)) = fields.next().zip(fields.nth(1)) else {
            return;
        };
        for piece in part.split_inclusive('\n') {
            self.unfinished += piece;
            if piece.ends_with('\n') {
                let (from, text) = (from.to_owned(), std::mem::take(&mut self.unfinished));
                let _ = self.news.send(News::Letter { from, text });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_of_any_length_come_out_of_their_parts_whole() {
        let letters = [
            "a b\n".to_owned(),
            "é🁫 ".repeat(5000) + "\n",
            "c\n".to_owned(),
        ];
        let (news, mut heard) = mpsc::unbounded_channel();
        let mut mailbox = Mailbox::new(news);
        for part in parts(&"f".repeat(41), &letters.concat()) {
            assert!(part.len() < 8000);
            mailbox.receive(&part);
        }
        for letter in letters {
            assert!(matches!(heard.try_recv(), Ok(News::Letter { text, .. }) if text == letter));
        }
        assert!(heard.is_empty());
    }
}
