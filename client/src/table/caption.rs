//! The strip where all words go, so that none is ever over the line while somebody must play.

use dioxus::prelude::*;
use dominoes_engine::{Reason, Seat};

use super::{Render, seats, unseen};
use crate::art::split_emote;
use crate::story::Shout;
use crate::{EmoteArt, style_name};

/// The style and the fingerprint stay up for this many actions.
const OPENING_ACTIONS: u32 = 2;

/// Words that pass lie over those that stay, and fade by themselves: a new key is new words.
pub(super) fn caption(table: &Render) -> Element {
    let scene = table.scene;
    let shouts = table.narrator().shouts(scene);
    let shouts = Some(shouts).filter(|it| !it.is_empty() && scene.result.is_none());
    let is_bonus = scene
        .last()
        .is_some_and(|last| last.scored.iter().any(|it| it.reason != Reason::Count));
    let remark = table.remarks.last().filter(|it| it.seq + 2 > scene.at.seq);
    let emotes = table.view.rules.seats().zip(&table.props.seats);
    let emotes = emotes.filter_map(|(seat, info)| Some((seat, info.emote.as_ref()?)));
    rsx! {
        div { class: "dm-caption",
            {at_rest(table)}
            for remark in remark {
                div { key: "{remark.seq}", class: "dm-bubble", "aria-hidden": "true",
                    {spoken(table, remark.seat, None, &remark.text)}
                }
            }
            for shouts in shouts {
                div {
                    key: "{scene.at.hand}-{scene.at.seq}",
                    class: "dm-banner",
                    "data-kind": "score",
                    "data-grand": is_bonus,
                    "aria-hidden": "true",
                    {cries(table, &shouts)}
                }
            }
            div { class: "dm-emotes", "aria-live": "polite",
                for (seat , emote) in emotes {
                    div { key: "{seat}-{emote.id}", class: "dm-bubble", "data-emote": true,
                        {unseen(format!("{}:", table.names.of(seat)))}
                        {spoken(table, seat, split_emote(&emote.text).0, split_emote(&emote.text).1)}
                    }
                }
            }
            div { class: "dm-emotes", role: "status",
                if let Some(notice) = &table.props.notice {
                    p { class: "dm-notice", "{notice}" }
                }
            }
        }
    }
}

fn at_rest(table: &Render) -> Element {
    let (rules, language) = (&table.view.rules, table.language);
    if table.is_live() && table.scene.at.seq <= OPENING_ACTIONS {
        let terms = [
            ("target", rules.target().into()),
            ("house", rules.house_rules().count().into()),
        ];
        let fingerprint = [("fingerprint", table.view.commitment.fingerprint().into())];
        return rsx! {
            div { class: "dm-banner", "data-kind": "opening",
                span {
                    strong { {style_name(rules.style(), language)} }
                    " · "
                    {language.format("opening", &terms)}
                }
                small { {language.format("fingerprint", &fingerprint)} }
            }
        };
    }
    let near = table.bottom;
    rsx! {
        if table.names.you != Some(near) || !table.is_live() {
            {seats::seat(table, near, Callback::default())}
        } else if !table.legal.is_empty() {
            strong { class: "dm-prompt", {language.text("your-turn")} }
        } else {
            span { class: "dm-prompt", {seats::status(table, near)} }
        }
    }
}

fn spoken(table: &Render, seat: Seat, emoji: Option<&'static str>, text: &str) -> Element {
    rsx! {
        {seats::avatar(table, seat)}
        p { class: "dm-words",
            if let Some(emoji) = emoji {
                EmoteArt { emoji }
            }
            span { "{text}" }
        }
    }
}

fn cries(table: &Render, shouts: &[Shout]) -> Element {
    rsx! {
        for shout in shouts {
            p {
                class: "dm-cry",
                "data-side": shout.side,
                "data-colour": shout.side.and_then(|side| table.side_colour(side)),
                strong { class: "dm-shout", "{shout.title}" }
                span { " {shout.detail}" }
            }
        }
    }
}

/// The burst over the felt when a hand ends: `high` in its upper half, or else in its lower.
pub(super) fn ending(table: &Render, high: bool) -> Element {
    let scene = table.scene;
    rsx! {
        if scene.result.is_some() && !scene.at.counting {
            div { class: "dm-banner", "data-kind": "ending", "data-grand": true, "data-high": high, "aria-hidden": "true",
                {cries(table, &table.narrator().shouts(scene))}
            }
        }
    }
}
