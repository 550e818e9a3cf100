//! What is said and what happens at a table, for as long as this page is at it.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, Emote, Notice, NoticeKind, Person, Phase, Update};
use gloo_timers::future::TimeoutFuture;

use super::connection::Connection;
use super::drafts::{Draft, has_same_words};
use super::people::marked_name;
use super::talk::emote_text;
use super::trouble::refusal;
use crate::storage;
use crate::text::{t, t_with};

const SHOWN_MS: u32 = 6000;
const LINES_KEPT: usize = 100;

#[derive(Clone, PartialEq)]
pub struct Line {
    pub id: u32,
    /// None for the table's own news.
    pub from: Option<Person>,
    pub text: String,
    /// Whether it came in the last few seconds.
    pub is_fresh: bool,
}

#[derive(Clone, Copy)]
pub struct Talk {
    lines: Signal<Vec<Line>>,
    /// The number of the last notice that this page has told.
    told: CopyValue<Option<u32>>,
    pub draft: Draft,
    /// The draft as it was sent, until the server answers.
    sending: Signal<Option<String>>,
    /// Whether its sheet is open.
    pub is_open: Signal<bool>,
    /// Whether that sheet has the emotes, as no wheel was in reach when it was opened.
    pub has_emotes: Signal<bool>,
    /// The id of the last line that the player has seen there.
    pub read: Signal<u32>,
}

impl Talk {
    pub fn new(code: &str) -> Self {
        Self {
            lines: Signal::new(Vec::new()),
            told: CopyValue::new(None),
            draft: Draft::new(code, "chat"),
            sending: Signal::new(None),
            is_open: Signal::new(false),
            has_emotes: Signal::new(true),
            read: Signal::new(0),
        }
    }

    pub fn is_sending(&self) -> bool {
        self.sending.read().is_some()
    }

    /// Sends the draft, which stays until the server has said it back.
    pub fn say(mut self) {
        let text = self.draft.text();
        self.sending.set(Some(text.clone()));
        Connection::get().send(ClientMessage::Chat { text });
    }

    /// Takes the player's own words out of the draft, and tells whether this page had sent them.
    pub fn note_sent(mut self, heard: &str) -> bool {
        let draft = self.draft.text();
        let sending = self.sending.write().take_if(|it| has_same_words(it, heard));
        // A refusal of something else may have ended the wait.
        let sent = sending.or_else(|| has_same_words(&draft, heard).then(|| draft.clone()));
        if let Some(typed_since) = sent.as_ref().and_then(|it| draft.strip_prefix(it)) {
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
            .set(self.lines.peek().last().map_or(0, |it| it.id));
        self.is_open.set(false);
    }

    /// Oldest first, without those of anybody who is muted.
    pub fn lines(&self) -> Vec<Line> {
        let visit = Connection::get().visit;
        let is_muted = |line: &Line| {
            line.from
                .as_ref()
                .is_some_and(|it| visit.read().muted.contains(&it.id))
        };
        self.lines
            .read()
            .iter()
            .filter(|line| !is_muted(line))
            .cloned()
            .collect()
    }

    pub fn hear(self, from: Person, text: String) {
        self.add(Some(from), text);
    }

    pub fn hear_emote(self, from: Person, emote: Emote) {
        self.hear(from, emote_text(emote));
    }

    /// Tells what is new in an update, which `is_first` on its socket or not.
    pub fn follow(mut self, update: &Update, is_first: bool) {
        let (room, name) = (&update.room, format!("told-{}", update.room.code));
        let latest = room.notices.last().map_or(0, |it| it.number);
        let told = self
            .told
            .cloned()
            .or_else(|| storage::notes::get(&name)?.parse().ok());
        if told != Some(latest) {
            storage::notes::set(&name, &latest.to_string());
        }
        self.told.set(Some(latest));
        let new = room
            .notices
            .iter()
            .filter(|it| it.number > told.unwrap_or(latest));
        let mut news: Vec<String> = new.filter_map(|it| in_words(it, update.you.id)).collect();
        // While the player is connected, a bot moves for them only with a notice of its own.
        let is_news = note_bots_move(update) && is_first;
        news.extend(is_news.then(|| t("online-bot-played")));
        news.dedup();
        if !news.is_empty() {
            self.add(None, news.join(" "));
        }
    }

    fn add(mut self, from: Option<Person>, text: String) {
        let mut lines = self.lines.write();
        let id = lines.last().map_or(1, |last| last.id + 1);
        lines.retain(|line| line.id + LINES_KEPT as u32 > id);
        lines.push(Line {
            id,
            from,
            text,
            is_fresh: true,
        });
        drop(lines);
        spawn(async move {
            TimeoutFuture::new(SHOWN_MS).await;
            self.lines
                .write()
                .iter_mut()
                .for_each(|line| line.is_fresh &= line.id != id);
        });
    }
}

fn in_words(notice: &Notice, you: u32) -> Option<String> {
    let id = match notice.kind {
        NoticeKind::Moved => "online-notice-moved",
        NoticeKind::Released => "online-notice-released",
        NoticeKind::Returned => "online-notice-returned",
        NoticeKind::Admitted => "online-notice-admitted",
        NoticeKind::Removed => "online-notice-removed",
        NoticeKind::MadeOwner => "online-notice-made-owner",
        NoticeKind::Stood => "online-notice-stood",
        NoticeKind::Left => "online-notice-left",
        NoticeKind::Unseated => "online-notice-unseated",
        NoticeKind::Rotated => "online-notice-rotated",
        NoticeKind::Seated => "online-notice-seated",
        NoticeKind::TimedOut => "online-notice-timed-out",
        NoticeKind::Other => return None,
    };
    let who = if notice.person_id == you {
        "you"
    } else {
        "other"
    };
    Some(t_with(
        id,
        &[("who", who.into()), ("name", (&notice.name).into())],
    ))
}

/// Notes any move that a bot has made for the viewer, and tells whether this browser had yet to.
fn note_bots_move(update: &Update) -> bool {
    let Some(seq) = bots_move(update) else {
        return false;
    };
    let name = format!("bot-played-{}", update.room.code);
    let latest = format!("{}.{seq}", update.room.match_number);
    let is_new = storage::notes::get(&name).as_ref() != Some(&latest);
    if is_new {
        storage::notes::set(&name, &latest);
    }
    is_new
}

/// If a bot made the last move of the viewer's seat in their place, that move's `seq`. Until the
/// viewer has tiles again the bot plays on, so then it is that of the bot's first.
fn bots_move(update: &Update) -> Option<u32> {
    let (view, seat) = (update.view.as_ref()?, update.you.seat?);
    let mut stints = update.room.stints.iter().rev().filter(|it| it.seat == seat);
    let by_bot = stints.next().filter(|it| it.person_id.is_none())?;
    let was_dealt_in = view
        .deals
        .iter()
        .any(|it| it.hand == 0 && !it.own.is_empty());
    let is_for_viewer = was_dealt_in || stints.any(|it| it.person_id == Some(update.you.id));
    let last = view.log.iter().rfind(|it| it.player_id == seat);
    let last = last.filter(|_| !view.viewer_ids.is_empty());
    (update.room.phase == Phase::Playing && is_for_viewer)
        .then(|| last.map_or(by_bot.from, |it| it.seq))
}

/// News that must be seen on any of the room's screens. Those `on_the_board` have bubbles there.
pub fn news(on_the_board: &[u32]) -> Option<String> {
    let connection = Connection::get();
    let has_bubble = |line: &Line| {
        line.from
            .as_ref()
            .is_some_and(|it| on_the_board.contains(&it.id))
    };
    let latest = || {
        let line = connection
            .talk
            .lines()
            .into_iter()
            .rfind(|it| it.is_fresh && !has_bubble(it))?;
        Some(match line.from {
            // The marks keep a name that reads right to left from turning the rest round.
            Some(from) => format!("\u{2068}{}\u{2069}: {}", marked_name(&from), line.text),
            None => line.text,
        })
    };
    refusal().or_else(|| reshuffled(connection)).or_else(latest)
}

/// The news, where there is no Board to tell it.
#[component]
pub fn Notices() -> Element {
    rsx! {
        div { class: "room-notices", role: "status",
            if let Some(text) = news(&[]) {
                p { "{text}" }
            }
        }
    }
}

/// Says that a shuffle was thrown away, from then until everybody has had a turn.
fn reshuffled(connection: Connection) -> Option<String> {
    let update = connection.update.read();
    let Update { room, view, .. } = update.as_ref()?;
    if view
        .as_ref()
        .is_some_and(|view| view.version as usize >= room.seats.len())
    {
        return None;
    }
    let seats = room
        .seats
        .iter()
        .filter(|seat| room.withheld.contains(&seat.id));
    let numbers: Vec<String> = seats
        .map(|seat| (seat.id.index() + 1).to_string())
        .collect();
    if !numbers.is_empty() {
        return Some(t_with(
            "online-withheld",
            &[("seats", numbers.join(", ").into())],
        ));
    }
    // A server need not own up to it.
    let visit = connection.visit.read();
    let watched = visit.watched.as_ref()?;
    watched.follows_a_reshuffle.then(|| t("online-reshuffled"))
}
