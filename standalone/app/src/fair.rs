//! The fair-play dialog.

use dioxus::prelude::*;
use dominoes_client::{Findings, TileFace, Witness};
use dominoes_engine::{Record, Tile};

use crate::text::{language, t, t_with};
use crate::ui::{Dialog, Glyph, Icon};

/// A button that explains the fingerprint and, once there is a `record`, offers to check it.
#[component]
pub fn FairPlayButton(witness: Witness, record: Option<Record>) -> Element {
    let mut open = use_signal(|| false);
    rsx! {
        button { class: "button", onclick: move |_| open.set(true),
            Icon { glyph: Glyph::SHIELD }
            {t("fair-title")}
        }
        if open() {
            FairPlayDialog { witness, record, on_close: move |()| open.set(false) }
        }
    }
}

#[component]
fn FairPlayDialog(witness: Witness, record: Option<Record>, on_close: EventHandler) -> Element {
    let mut findings = use_signal(|| None::<Findings>);
    let checked_witness = witness.clone();
    rsx! {
        Dialog { title: t("fair-title"), on_close,
            p { class: "fair-fingerprint", {witness.fingerprint()} }
            p { {t("fair-explained")} }
            p { class: "hint", {witness.keeper_in_words(language())} }
            {labelled_digits(t("fair-kept"), witness.commitment().to_string())}
            if let Some(moves) = witness.first_version().filter(|&moves| moves > 0 && !witness.has_opened()) {
                p { class: "hint", {t_with("fair-seen-late", &[("moves", moves.into())])} }
            }
            if let Some(record) = record {
                button {
                    class: "button primary",
                    onclick: move |_| findings.set(Some(checked_witness.check(&record))),
                    {t("fair-check")}
                }
            } else {
                p { {t("fair-not-yet")} }
            }
            div { role: "status",
                if let Some(verdict) = findings.read().as_ref().map(Findings::verdict) {
                    p { class: "fair-verdict", "data-holds": verdict.mark(),
                        {verdict.in_words(language())}
                    }
                }
            }
            if let Some(findings) = findings() {
                {report(findings)}
            }
        }
    }
}

fn report(findings: Findings) -> Element {
    rsx! {
        if let Some((secret, commitment)) = findings.proof {
            {labelled_digits(t("fair-secret"), secret.reveal_hex())}
            {labelled_digits(t("fair-given"), commitment.to_string())}
        }
        ul { class: "fair-findings",
            for finding in findings.in_words(language()) {
                li { "data-holds": finding.verdict.mark(),
                    "{finding.text}"
                    if let Some(hand) = finding.hand {
                        {labelled_tiles(t("fair-dealt"), hand.dealt)}
                        if !hand.drawn.is_empty() {
                            {labelled_tiles(t("fair-drawn"), hand.drawn)}
                        }
                    }
                }
            }
        }
    }
}

fn labelled_tiles(label: String, tiles: Vec<Tile>) -> Element {
    rsx! {
        div { class: "fair-tiles",
            span { class: "hint", "{label}" }
            for tile in tiles {
                TileFace { tile, upright: true }
            }
        }
    }
}

fn labelled_digits(label: String, digits: String) -> Element {
    rsx! {
        p { class: "fair-digits",
            span { class: "hint", "{label}" }
            code { "{digits}" }
        }
    }
}
