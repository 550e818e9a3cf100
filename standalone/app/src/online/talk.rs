//! Chat and emotes.

use dioxus::prelude::*;
use dominoes_client::EmoteArt;
use dominoes_protocol::{ClientMessage, Emote, MAX_CHAT_CHARS, Phase, Update};

use super::connection::Connection;
use super::news::Line;
use super::trouble::TroubleNotice;
use crate::text::{t, t_with};
use crate::ui::{Dialog, Glyph, Icon, Switch, TextField};

const EMOTES: [Emote; 8] = [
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
pub const fn look(emote: Emote) -> (&'static str, &'static str) {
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

/// Opens the talk. It is `small` among the Board's tools.
#[component]
pub fn TalkButton(update: Update, small: bool) -> Element {
    let mut open = use_signal(|| false);
    let mut read = use_signal(|| 0);
    let lines = Connection::get().talk.lines();
    let is_theirs = |line: &&Line| line.from.as_ref().is_some_and(|it| it.id != update.you.id);
    let latest = lines.iter().rfind(is_theirs).map_or(0, |line| line.id);
    let close = move |()| {
        read.set(latest);
        open.set(false);
    };
    rsx! {
        button {
            class: if small { "button quiet table-menu-button" } else { "button" },
            aria_label: t("online-talk"),
            "data-unread": latest > read() && !open(),
            onclick: move |_| open.set(true),
            Icon { glyph: Glyph::CHAT }
            if !small {
                {t("online-talk")}
            }
        }
        if open() {
            Dialog { title: t("online-talk"), on_close: close,
                // Newest first and drawn upwards, so that the list stays at its end.
                div { class: "chat-lines", role: "log", tabindex: "0", aria_label: t("online-talk"),
                    for line in lines.iter().rev() {
                        p { key: "{line.id}", "data-news": line.from.is_none(),
                            if let Some(from) = &line.from {
                                strong { bdi { "{from.name}" } }
                            }
                            bdi { "{line.text}" }
                        }
                    }
                }
                if update.room.table.quiet_hands && update.room.phase == Phase::Playing {
                    p { class: "notice", {t("online-chat-closed")} }
                } else {
                    Say { on_emote: close }
                }
                Mutes { update: update.clone() }
            }
        }
    }
}

#[component]
fn Say(on_emote: EventHandler) -> Element {
    let connection = Connection::get();
    let mut typed = use_signal(String::new);
    let say = move |event: FormEvent| {
        event.prevent_default();
        connection.send(ClientMessage::Chat { text: typed.take() });
    };
    let show = move |emote| {
        connection.send(ClientMessage::Emote { emote });
        on_emote(());
    };
    rsx! {
        TroubleNotice { trouble: connection.trouble.cloned() }
        form { class: "one-line", onsubmit: say,
            TextField { label: t("online-message"), value: typed(), limit: MAX_CHAT_CHARS, on_change: move |text| typed.set(text) }
            button { class: "button primary", disabled: typed.read().trim().is_empty() || !connection.is_live(), {t("online-send")} }
        }
        div { class: "emotes",
            for emote in EMOTES {
                button { class: "button", aria_label: t(look(emote).1), onclick: move |_| show(emote),
                    EmoteArt { emoji: look(emote).0 }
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
