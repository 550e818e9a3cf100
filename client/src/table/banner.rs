//! The banner over the felt: the style at the start, a score, the end of a hand.

use dioxus::prelude::*;
use dominoes_engine::Reason;

use super::Render;
use crate::style_name;

/// The style stays up for this many actions.
const OPENING_ACTIONS: u32 = 2;

/// `high` puts it at the top of the felt rather than the bottom.
pub(super) fn banner(table: &Render, high: bool) -> Element {
    let scene = table.scene;
    let shouts = table.narrator().shouts(scene);
    let grand = scene.result.is_some()
        || scene
            .last()
            .is_some_and(|last| last.scored.iter().any(|it| it.reason != Reason::Count));
    rsx! {
        if table.is_live() && scene.at.seq <= OPENING_ACTIONS {
            {opening(table)}
        }
        for seq in (!shouts.is_empty() && !scene.at.counting).then_some(scene.at.seq) {
            div {
                key: "{scene.at.hand}-{seq}",
                class: "dm-banner",
                "data-kind": if scene.result.is_some() { "ending" } else { "score" },
                "data-grand": grand,
                "data-high": high,
                "aria-hidden": "true",
                for shout in &shouts {
                    strong { class: "dm-shout", "{shout.title}" }
                    "{shout.detail}"
                }
            }
        }
    }
}

fn opening(table: &Render) -> Element {
    let (rules, language) = (&table.view.rules, table.language);
    let terms = [
        ("target", rules.target().into()),
        ("house", rules.house_rules().count().into()),
    ];
    let fingerprint = [("fingerprint", table.view.commitment.fingerprint().into())];
    rsx! {
        div { class: "dm-banner", "data-kind": "opening",
            strong { class: "dm-shout", {style_name(rules.style(), language)} }
            div { {language.format("opening", &terms)} }
            small { {language.format("fingerprint", &fingerprint)} }
        }
    }
}
