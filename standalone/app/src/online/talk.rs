//! Chat and emotes.

use dioxus::prelude::*;
use dominoes_client::{EmoteArt, Shown};
use dominoes_protocol::{ClientMessage, Emote, MAX_CHAT_CHARS, Phase, Update};

use super::connection::Connection;
use super::faces::small_face;
use super::news::Line;
use super::people::marked_name;
use super::trouble::Refusal;
use crate::text::{t, t_with};
use crate::ui::{Dialog, Glyph, Icon, Switch, TextField};

pub const EMOTES: [Emote; 8] = [
    Emote::Wave,
    Emote::Clap,
    Emote::Laugh,
    Emote::Wow,
    Emote::Think,
    Emote::Cry,
    Emote::Fire,
    Emote::Coffee,
];

/// An emote's picture, and the id of its words.
const fn look(emote: Emote) -> (&'static str, &'static str) {
    match emote {
        Emote::Wave => ("👋", "online-emote-wave"),
        Emote::Clap => ("👏", "online-emote-clap"),
        Emote::Laugh => ("😂", "online-emote-laugh"),
        Emote::Wow => ("😮", "online-emote-wow"),
        Emote::Think => ("🤔", "online-emote-think"),
        Emote::Cry => ("😭", "online-emote-cry"),
        Emote::Fire => ("🔥", "online-emote-fire"),
        Emote::Coffee => ("☕", "online-emote-coffee"),
    }
}

/// An emote as the Board takes it: its picture, a space and its words.
pub fn emote_text(emote: Emote) -> String {
    let (picture, words) = look(emote);
    format!("{picture} {}", t(words))
}

/// Whether nobody may talk just now.
pub fn is_quiet(update: &Update) -> bool {
    update.room.table.quiet_hands && update.room.phase == Phase::Playing
}

/// Opens the talk. It is `small` among the Board's tools.
#[component]
pub fn TalkButton(update: Update, small: bool) -> Element {
    let mut talk = Connection::get().talk;
    let is_theirs = |line: &Line| line.from.as_ref().is_some_and(|it| it.id != update.you.id);
    let latest = talk
        .lines()
        .into_iter()
        .rfind(is_theirs)
        .map_or(0, |it| it.id);
    let shown = Shown::get();
    let open = move |_| {
        // A result covers the Board's wheel.
        let has_wheel = shown.is_some_and(|it| it.view().active_player_index.is_some());
        talk.has_emotes.set(!has_wheel);
        talk.is_open.set(true);
    };
    rsx! {
        button {
            class: if small { "button quiet table-menu-button" } else { "button" },
            aria_label: t("online-talk"),
            "data-unread": latest > talk.read.cloned() && !talk.is_open.cloned(),
            onclick: open,
            Icon { glyph: Glyph::CHAT }
            if !small {
                {t("online-talk")}
            }
        }
    }
}

#[component]
pub fn TalkSheet(update: Update) -> Element {
    let talk = Connection::get().talk;
    let is_playing = update.room.phase == Phase::Playing;
    // A deal uncovers the table, unless the player is in the middle of a line.
    let mut was_playing = use_hook(|| CopyValue::new(is_playing));
    use_effect(use_reactive(&is_playing, move |is_playing| {
        let is_dealt = !was_playing.replace(is_playing) && is_playing;
        if is_dealt && talk.is_open.cloned() && !talk.draft.is_unsent() {
            talk.close();
        }
    }));
    rsx! {
        if talk.is_open.cloned() {
            Dialog { title: t("online-talk"), on_close: move |()| talk.close(),
                // Newest first and drawn upwards, so that the list stays at its end.
                div { class: "chat-lines", role: "log", tabindex: "0", aria_label: t("online-talk"),
                    for line in talk.lines().iter().rev() {
                        p { key: "{line.id}", "data-news": line.from.is_none(),
                            if let Some(from) = &line.from {
                                strong { {small_face(from)} bdi { {marked_name(from)} } }
                            }
                            bdi { "{line.text}" }
                        }
                    }
                }
                Refusal {}
                if is_quiet(&update) {
                    p { class: "notice", {t("online-chat-closed")} }
                } else {
                    Say {}
                }
                Mutes { update: update.clone() }
            }
        }
    }
}

#[component]
fn Say() -> Element {
    let connection = Connection::get();
    let (talk, is_live) = (connection.talk, connection.is_live());
    let say = move |event: FormEvent| {
        event.prevent_default();
        talk.say();
    };
    let show = move |emote| {
        connection.send(ClientMessage::Emote { emote });
        talk.close();
    };
    rsx! {
        form { class: "one-line", onsubmit: say,
            TextField { label: t("online-message"), value: talk.draft.text(), limit: MAX_CHAT_CHARS, on_change: move |text| talk.draft.set(text) }
            button { class: "button primary", disabled: !talk.draft.is_unsent() || talk.is_sending() || !is_live, {t("online-send")} }
        }
        if talk.has_emotes.cloned() {
            div { class: "emotes",
                for emote in EMOTES {
                    button { class: "button", aria_label: t(look(emote).1), disabled: !is_live, onclick: move |_| show(emote),
                        EmoteArt { emoji: look(emote).0 }
                    }
                }
            }
        }
    }
}

#[component]
fn Mutes(update: Update) -> Element {
    let mut visit = Connection::get().visit;
    let others = update.room.people().filter(|it| it.id != update.you.id);
    rsx! {
        details { class: "rule-group",
            summary { {t("online-mute")} }
            for (id, name) in others.map(|it| (it.id, &it.name)) {
                Switch {
                    label: t_with("online-mute-person", &[("name", name.into())]),
                    on: visit.read().muted.contains(&id),
                    on_change: move |on| visit.write().set_muted(id, on),
                }
            }
        }
    }
}
