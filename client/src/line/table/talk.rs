//! What a seat says, in a bubble that points at it.

use dioxus::prelude::*;
use dominoes_engine::Seat;

use super::{Render, seats, unseen};
use crate::EmoteArt;
use crate::base::art::split_emote;

/// A bubble fades by itself: a new key is new words. Screen readers are told only what people say.
pub(super) fn bubbles(table: &Render, seat: Seat) -> Element {
    let remark = table.remarks.last();
    let remark = remark.filter(|it| it.seat == seat && it.seq + 2 > table.scene.at.seq);
    let info = table.props.seats.get(seat.index());
    let emote = info.and_then(|it| it.emote.as_ref());
    rsx! {
        for remark in remark {
            div { key: "{remark.seq}", class: "dm-bubble", "aria-hidden": "true",
                {seats::avatar(table, seat)}
                {words(None, &remark.text)}
            }
        }
        div { class: "dm-live", "aria-live": "polite",
            for emote in emote {
                div { key: "{seat}-{emote.id}", class: "dm-bubble", "data-emote": true,
                    {unseen(format!("{}:", table.names.of(seat)))}
                    {seats::avatar(table, seat)}
                    {words(split_emote(&emote.text).0, split_emote(&emote.text).1)}
                }
            }
        }
    }
}

fn words(emoji: Option<&'static str>, text: &str) -> Element {
    rsx! {
        p { class: "dm-words",
            if let Some(emoji) = emoji {
                EmoteArt { emoji }
            }
            span { "{text}" }
        }
    }
}
