//! The sheet for chat and emotes, and the button that opens it.

use dioxus::prelude::*;
use dominoes_client::{EmoteArt, Shown, trains};
use dominoes_protocol::{MAX_CHAT_CHARS, Phase};

use super::chat::ChatLine;
use super::connection::Connection;
use super::emotes::{EMOTES, emote_parts};
use super::faces::small_face;
use super::messages::{ClientMessage, Update};
use super::names::display_name;
use super::status::Refusal;
use crate::game::{Game, in_any_game};
use crate::text::{t, t_with};
use crate::ui::{Dialog, Glyph, Icon, Switch, TextField};

/// Whether nobody may talk just now.
pub fn is_quiet(update: &Update) -> bool {
    update.room.table.quiet_hands && update.room.phase == Phase::Playing
}

/// Opens the chat. The button is `small` among the Board's tools.
#[component]
pub fn ChatButton(update: Update, small: bool) -> Element {
    let mut chat = Connection::get().chat;
    let is_theirs = |line: &ChatLine| line.from.is_some() && !line.is_from(&[update.you.id]);
    let mut lines = Connection::get().chat_lines().into_iter();
    let latest = lines.rfind(is_theirs).map_or(0, |line| line.id);
    let shown = (Shown::get().map(Game::Line)).or(trains::Shown::get().map(Game::Trains));
    let open = move |_| {
        // A result covers the Board's wheel.
        let turn =
            shown.and_then(|shown| in_any_game!(shown, shown => shown.view().active_player_id));
        let has_wheel = turn.is_some();
        chat.has_emotes.set(!has_wheel);
        chat.is_open.set(true);
    };
    rsx! {
        button {
            class: if small { "button quiet table-menu-button" } else { "button" },
            aria_label: t("online-talk"),
            "data-unread": latest > chat.read.cloned() && !chat.is_open.cloned(),
            onclick: open,
            Icon { glyph: Glyph::CHAT }
            if !small {
                {t("online-talk")}
            }
        }
    }
}

#[component]
pub fn ChatSheet(update: Update) -> Element {
    let chat = Connection::get().chat;
    let is_playing = update.room.phase == Phase::Playing;
    // A deal closes the sheet, unless the player is in the middle of typing.
    let mut was_playing = use_hook(|| CopyValue::new(is_playing));
    use_effect(use_reactive(&is_playing, move |is_playing| {
        let is_dealt = !was_playing.replace(is_playing) && is_playing;
        if is_dealt && chat.is_open.cloned() && !chat.draft.is_unsent() {
            chat.close();
        }
    }));
    rsx! {
        if chat.is_open.cloned() {
            Dialog { title: t("online-talk"), on_close: move |()| chat.close(),
                // The lines are listed newest first and drawn upwards, so that the list stays at
                // its end.
                div { class: "chat-lines", role: "log", tabindex: "0", aria_label: t("online-talk"),
                    for line in Connection::get().chat_lines().iter().rev() {
                        p { key: "{line.id}", "data-news": line.from.is_none(),
                            if let Some(from) = &line.from {
                                strong { {small_face(from)} bdi { {display_name(from)} } }
                            }
                            bdi { "{line.text}" }
                        }
                    }
                }
                Refusal {}
                if is_quiet(&update) {
                    p { class: "notice", {t("online-chat-closed")} }
                } else {
                    ChatForm {}
                }
                MuteSwitches { update: update.clone() }
            }
        }
    }
}

#[component]
fn ChatForm() -> Element {
    let connection = Connection::get();
    let chat = connection.chat;
    let is_live = connection.is_live();
    let submit = move |event: FormEvent| {
        event.prevent_default();
        connection.send(chat.start_sending());
    };
    let send_emote = move |emote| {
        connection.send(ClientMessage::Emote { emote });
        chat.close();
    };
    rsx! {
        form { class: "one-line", onsubmit: submit,
            TextField { label: t("online-message"), value: chat.draft.text(), limit: MAX_CHAT_CHARS, on_change: move |text| chat.draft.set(text) }
            button { class: "button primary", disabled: !chat.draft.is_unsent() || chat.is_sending() || !is_live, {t("online-send")} }
        }
        if chat.has_emotes.cloned() {
            div { class: "emotes",
                for emote in EMOTES {
                    button { class: "button", aria_label: t(emote_parts(emote).1), disabled: !is_live, onclick: move |_| send_emote(emote),
                        EmoteArt { emoji: emote_parts(emote).0 }
                    }
                }
            }
        }
    }
}

#[component]
fn MuteSwitches(update: Update) -> Element {
    let mut saved = Connection::get().saved;
    let you = update.you.id;
    let others = update.room.people().filter(|person| person.id != you);
    rsx! {
        details { class: "rule-group",
            summary { {t("online-mute")} }
            for (id, name) in others.map(|person| (person.id, &person.name)) {
                Switch {
                    label: t_with("online-mute-person", &[("name", name.into())]),
                    on: saved.read().muted.contains(&id),
                    on_change: move |on| saved.write().set_muted(id, on),
                }
            }
        }
    }
}
