//! A room's chat: what people say and what the room announces, for as long as the page is open.

use dioxus::prelude::*;
use dominoes_protocol::{Notice, Person};
use gloo_timers::future::TimeoutFuture;

use super::drafts::{FieldDraft, has_same_words};
use super::messages::{ClientMessage, Update};
use super::notices::{note_bots_move, notice_text};
use crate::storage;
use crate::text::t;

const SHOWN_MS: u32 = 6000;
const LINES_KEPT: usize = 100;

#[derive(Clone, PartialEq)]
pub struct ChatLine {
    pub id: u32,
    /// The sender, or `None` for the room's own notices.
    pub from: Option<Person>,
    pub text: String,
    /// Whether the line came in the last few seconds.
    pub is_fresh: bool,
}

impl ChatLine {
    /// Whether the sender is one of the `people`.
    pub fn is_from(&self, people: &[u32]) -> bool {
        matches!(&self.from, Some(from) if people.contains(&from.id))
    }
}

#[derive(Clone, Copy)]
pub struct Chat {
    lines: Signal<Vec<ChatLine>>,
    /// The number of the last notice that this page has shown.
    last_notice: CopyValue<Option<u32>>,
    pub draft: FieldDraft,
    /// The draft as it was sent, until the server answers.
    sending: Signal<Option<String>>,
    /// Whether the chat's sheet is open.
    pub is_open: Signal<bool>,
    /// Whether the sheet offers emotes, because the Board's emote wheel was out of reach.
    pub has_emotes: Signal<bool>,
    /// The id of the last line that the player has seen on the sheet.
    pub read: Signal<u32>,
}

impl Chat {
    pub fn new(code: &str) -> Self {
        Self {
            lines: Signal::new(Vec::new()),
            last_notice: CopyValue::new(None),
            draft: FieldDraft::new(code, "chat"),
            sending: Signal::new(None),
            is_open: Signal::new(false),
            has_emotes: Signal::new(true),
            read: Signal::new(0),
        }
    }

    pub fn is_sending(&self) -> bool {
        self.sending.read().is_some()
    }

    /// Returns the message that sends the draft. The draft stays until the server echoes it.
    pub fn start_sending(mut self) -> ClientMessage {
        let text = self.draft.text();
        self.sending.set(Some(text.clone()));
        ClientMessage::Chat { text }
    }

    /// Removes the player's echoed words from the draft. Returns whether this page had sent them.
    pub fn note_sent(mut self, echoed: &str) -> bool {
        let draft = self.draft.text();
        let is_echoed = |sent: &mut String| has_same_words(sent, echoed);
        let sending = self.sending.write().take_if(is_echoed);
        // A refusal of something else may have ended the wait.
        let sent = sending.or_else(|| has_same_words(&draft, echoed).then(|| draft.clone()));
        if let Some(typed_since) = sent.as_ref().and_then(|sent| draft.strip_prefix(sent)) {
            self.draft.set(typed_since.trim_start().to_owned());
        }
        sent.is_some()
    }

    /// Lets the draft be sent again, after a refusal or a lost connection.
    pub fn stop_sending(mut self) {
        self.sending.set(None);
    }

    pub fn close(mut self) {
        self.read
            .set(self.lines.peek().last().map_or(0, |line| line.id));
        self.is_open.set(false);
    }

    /// Adds a line for the new notices in an update, which may be the first on its socket.
    pub fn add_notices(mut self, update: &Update, is_first: bool) {
        let room = &update.room;
        let name = format!("told-{}", room.code);
        let latest = room.notices.last().map_or(0, |notice| notice.number);
        let stored = || storage::cache::get(&name)?.parse().ok();
        let last_notice = self.last_notice.replace(Some(latest)).or_else(stored);
        if last_notice != Some(latest) {
            storage::cache::set(&name, &latest.to_string());
        }
        let is_new = |notice: &&Notice| notice.number > last_notice.unwrap_or(latest);
        let new = room.notices.iter().filter(is_new);
        let mut texts = Vec::from_iter(new.filter_map(|notice| notice_text(notice, update.you.id)));
        // While the player is connected, a bot moves for them only with a notice of its own.
        let bot_has_played = note_bots_move(update) && is_first;
        texts.extend(bot_has_played.then(|| t("online-bot-played")));
        texts.dedup();
        if !texts.is_empty() {
            self.add(None, texts.join(" "));
        }
    }

    /// Returns the lines, oldest first, without those of the `muted` people.
    pub fn lines(&self, muted: &[u32]) -> Vec<ChatLine> {
        let mut lines = self.lines.cloned();
        lines.retain(|line| !line.is_from(muted));
        lines
    }

    pub fn add(mut self, from: Option<Person>, text: String) {
        let mut lines = self.lines.write();
        let id = lines.last().map_or(1, |last| last.id + 1);
        lines.retain(|line| line.id + LINES_KEPT as u32 > id);
        lines.push(ChatLine {
            id,
            from,
            text,
            is_fresh: true,
        });
        drop(lines);
        spawn(async move {
            TimeoutFuture::new(SHOWN_MS).await;
            for line in self.lines.write().iter_mut() {
                line.is_fresh &= line.id != id;
            }
        });
    }
}
