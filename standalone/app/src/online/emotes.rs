//! The emote wheel, and what others send with theirs.

use dioxus::prelude::*;
use dominoes_client::EmoteArt;
use dominoes_engine::Seat;
use dominoes_protocol::{ClientMessage, Emote};
use gloo_timers::future::TimeoutFuture;

use super::connection::Connection;
use crate::browser;
use crate::text::t;
use crate::ui::{Dialog, Glyph, Icon};

const SHOWN_MS: u32 = 4000;

const WHEEL: [Emote; 8] = [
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

/// An emote that has just arrived.
#[derive(Clone, PartialEq)]
pub struct Said {
    pub id: u32,
    pub seat: Option<Seat>,
    name: String,
    emote: Emote,
}

impl Said {
    pub fn new(name: String, seat: Option<Seat>, emote: Emote) -> Self {
        let id = u32::from_le_bytes(browser::random_bytes());
        Self {
            id,
            seat,
            name,
            emote,
        }
    }

    /// Keeps it in `recent` for a few seconds.
    pub fn show(self, mut recent: Signal<Vec<Self>>) {
        let id = self.id;
        recent.push(self);
        spawn(async move {
            TimeoutFuture::new(SHOWN_MS).await;
            recent.retain(|said| said.id != id);
        });
    }

    pub fn text(&self) -> String {
        let (picture, words) = look(self.emote);
        format!("{picture} {}", t(words))
    }
}

/// The latest emote of a spectator. A seat's goes in a bubble on the Board.
pub fn from_gallery() -> Option<String> {
    let said = Connection::get().said.cloned();
    let said = said.iter().rfind(|said| said.seat.is_none())?;
    // The marks keep a name that reads right to left from turning the rest round.
    Some(format!(
        "\u{2068}{}\u{2069}: {}",
        said.name,
        t(look(said.emote).1)
    ))
}

#[component]
pub fn EmoteButton() -> Element {
    let mut open = use_signal(|| false);
    let mut send = move |emote| {
        Connection::get().send(ClientMessage::Emote { emote });
        open.set(false);
    };
    rsx! {
        button {
            class: "button quiet table-menu-button",
            aria_label: t("online-emotes"),
            onclick: move |_| open.set(true),
            Icon { glyph: Glyph::SMILE }
        }
        if open() {
            Dialog { title: t("online-emotes"), on_close: move |()| open.set(false),
                div { class: "emote-wheel",
                    for (place, emote) in WHEEL.into_iter().enumerate() {
                        button {
                            class: "button",
                            style: "--place: {place}",
                            aria_label: t(look(emote).1),
                            onclick: move |_| send(emote),
                            EmoteArt { emoji: look(emote).0 }
                        }
                    }
                }
            }
        }
    }
}
