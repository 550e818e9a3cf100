//! What a seat says, in a bubble that points at it.

use dioxus::prelude::*;
use dominoes_engine::Seat;

use super::context::Table;
use super::markup::screen_reader_text;
use crate::base::art::{EmoteArt, split_emote};

/// A bubble fades by itself until its key changes. Screen readers are told only what people say.
pub(super) fn bubbles(table: &Table, seat: Seat) -> Element {
    let remark = table
        .remark
        .filter(|remark| remark.seat == seat && remark.seq + 2 > table.at.seq);
    let info = table.seat_info(seat);
    let emote = info.and_then(|info| info.emote.as_ref());
    rsx! {
        for remark in remark {
            div { key: "{remark.seq}", class: "dm-bubble", "aria-hidden": "true",
                {table.avatar(seat)}
                {words((None, &remark.text))}
            }
        }
        div { class: "dm-live", "aria-live": "polite",
            for emote in emote {
                div { key: "{seat}-{emote.id}", class: "dm-bubble", "data-emote": true,
                    {screen_reader_text(format!("{}:", table.roster.name(seat)))}
                    {table.avatar(seat)}
                    {words(split_emote(&emote.text))}
                }
            }
        }
    }
}

fn words((emoji, text): (Option<&'static str>, &str)) -> Element {
    rsx! {
        p { class: "dm-words",
            if let Some(emoji) = emoji {
                EmoteArt { emoji }
            }
            span { "{text}" }
        }
    }
}
