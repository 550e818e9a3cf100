//! The table's own words: the strip at the near edge, the host's notice, and the end of a hand.

use dioxus::prelude::*;
use dominoes_engine::{Action, Reason};

use super::{Render, seats, talk};
use crate::line::narration::Shout;
use crate::style_name;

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
    rsx! {
        div { class: "dm-caption",
            {at_rest(table)}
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
            {talk::bubbles(table, table.bottom)}
            if let Some(misfit) = misfit(table) {
                p { class: "dm-misfit", "aria-hidden": "true", "{misfit}" }
            }
        }
    }
}

/// The host's news. A result's sheet has it instead, for as long as that is up.
pub(super) fn notice(table: &Render) -> Element {
    rsx! {
        div { class: "dm-news", role: "status",
            if let Some(notice) = table.props.notice.as_ref().filter(|_| !table.scene.at.counting) {
                p { class: "dm-notice", "{notice}" }
            }
        }
    }
}

/// Why the tile in hand will not do. With hints off, that waits until it has been tried.
pub(super) fn misfit(table: &Render) -> Option<String> {
    let hinted = table
        .selected()
        .filter(|&it| table.hints() && !table.is_playable(it));
    let tile = hinted.or((table.controls.refused)())?;
    let lead = table
        .legal
        .first()?
        .tile()
        .filter(|_| table.scene.line.lead.is_none());
    let (id, tile) = match lead {
        Some(lead) => ("lead-with", lead),
        None if table.is_playable(tile) => ("does-not-fit", tile),
        None => ("fits-no-end", tile),
    };
    Some(
        table
            .language
            .format(id, &[("tile", tile.to_string().into())]),
    )
}

fn at_rest(table: &Render) -> Element {
    let (rules, language) = (&table.view.rules, table.language);
    let stuck = match table.legal {
        [Action::Draw] => Some("say-must-draw"),
        [Action::Pass] => Some("say-must-pass"),
        _ => None,
    };
    if let Some(id) = stuck {
        return rsx! {
            span { class: "dm-prompt", "data-stuck": true, "aria-hidden": "true", {language.text(id)} }
        };
    }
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
            {seats::seat(table, near)}
        } else if !table.legal.is_empty() {
            strong { class: "dm-prompt", {language.text("your-turn")} }
        } else {
            span { class: "dm-prompt", {seats::status(table, near)} }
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
