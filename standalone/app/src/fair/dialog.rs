//! The check, in plain words.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::{Record, Tile};

use super::check::{Findings, Shuffle, Verdict};
use super::witness::{SeenHand, Witness};
use crate::text::{t, t_with};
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
    let evidence = witness.clone();
    rsx! {
        Dialog { title: t("fair-title"), on_close,
            p { class: "fair-fingerprint", {witness.fingerprint()} }
            p { {t("fair-explained")} }
            p { class: "hint", {t(if witness.is_local() { "fair-local" } else { "fair-remote" })} }
            Digits { label: t("fair-kept"), digits: witness.commitment().to_string() }
            if let Some(record) = record {
                button {
                    class: "button primary",
                    onclick: move |_| findings.set(Some(evidence.check(&record))),
                    {t("fair-check")}
                }
            } else {
                p { {t("fair-not-yet")} }
            }
            div { role: "status",
                if let Some(verdict) = findings.read().as_ref().map(Findings::verdict) {
                    p { class: "fair-verdict", "data-holds": mark(verdict),
                        {t_with("fair-verdict", &[("holds", mark(verdict).into())])}
                    }
                }
            }
            if let Some(findings) = findings() {
                Report { findings }
            }
        }
    }
}

/// The word for a verdict in the style sheet and the messages.
fn mark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Fair => "true",
        Verdict::Unproven => "unproven",
        Verdict::Failed => "false",
    }
}

#[component]
fn Report(findings: Findings) -> Element {
    let shuffle = match findings.shuffle {
        Shuffle::Local => None,
        Shuffle::Sealed => Some("fair-sealed"),
        Shuffle::NoPart => Some("fair-no-part"),
        Shuffle::Unsealed => Some("fair-unsealed"),
        Shuffle::OtherSeat => Some("fair-other-seat"),
        Shuffle::Repeated => Some("fair-repeated"),
        Shuffle::Broken => Some("fair-broken"),
    };
    rsx! {
        if let Some((secret, commitment)) = findings.proof {
            Digits { label: t("fair-secret"), digits: secret.reveal_hex() }
            Digits { label: t("fair-given"), digits: commitment.to_string() }
        }
        ul { class: "fair-findings",
            Finding { about: "fair-commitment", holds: findings.committed }
            if let Some(message) = shuffle {
                li { "data-holds": mark(findings.shuffle.verdict()), {t(message)} }
            }
            Finding { about: "fair-moves", holds: findings.playable }
            if let Some(holds) = findings.as_seen {
                Finding { about: "fair-as-seen", holds }
            }
            for (hand, holds) in findings.hands {
                HandFinding { hand, holds }
            }
        }
    }
}

#[component]
fn Finding(about: &'static str, holds: bool) -> Element {
    rsx! {
        li { "data-holds": holds, {t_with(about, &[("holds", holds.to_string().into())])} }
    }
}

#[component]
fn HandFinding(hand: SeenHand, holds: bool) -> Element {
    let arguments = [
        ("hand", (hand.number + 1).into()),
        ("holds", holds.to_string().into()),
    ];
    rsx! {
        li { "data-holds": holds,
            {t_with("fair-hand", &arguments)}
            Tiles { label: t("fair-dealt"), tiles: hand.dealt.iter().collect::<Vec<_>>() }
            if !hand.drawn.is_empty() {
                Tiles { label: t("fair-drawn"), tiles: hand.drawn }
            }
        }
    }
}

#[component]
fn Tiles(label: String, tiles: Vec<Tile>) -> Element {
    rsx! {
        div { class: "fair-tiles",
            span { class: "hint", "{label}" }
            for tile in tiles {
                TileFace { tile, upright: true }
            }
        }
    }
}

#[component]
fn Digits(label: String, digits: String) -> Element {
    rsx! {
        p { class: "fair-digits",
            span { class: "hint", "{label}" }
            code { "{digits}" }
        }
    }
}
