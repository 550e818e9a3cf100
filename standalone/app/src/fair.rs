//! The fair-play dialog.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_client::family::{Shown, Witness};
use dominoes_client::{Findings, TileFace};
use dominoes_engine::family::Record;
use dominoes_engine::{Commitment, Tile};

use crate::family::AppFamily;
use crate::text::{language, t, t_with};
use crate::ui::{Dialog, Glyph, Icon};

/// What the dialog shows of a match of any family.
#[derive(Clone, PartialEq)]
pub struct FairPlay {
    commitment: Commitment,
    /// Who keeps the secret, in words.
    keeper: String,
    /// How many moves had been made before this browser saw the commitment, if any had.
    moves_unseen: Option<u32>,
    check: Option<Check>,
}

/// The fair-play check of one ended match.
#[derive(Clone)]
struct Check {
    run: Rc<dyn Fn() -> Findings>,
    /// Whether no Board around the caller has yet to show the end, which the check would give away.
    is_end_shown: fn() -> bool,
}

impl PartialEq for Check {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.run, &other.run)
    }
}

impl FairPlay {
    /// What `witness` has kept. It can be checked once there is a `record`.
    pub fn new<F: AppFamily>(witness: Witness<F>, record: Option<Record<F>>) -> Self {
        let is_late = |moves: &u32| *moves > 0 && !witness.has_opened();
        Self {
            commitment: witness.commitment(),
            keeper: witness.keeper_in_words(language()),
            moves_unseen: witness.first_version().filter(is_late),
            check: record.map(|record| Check {
                run: Rc::new(move || witness.check(&record)),
                is_end_shown: || Shown::<F>::get().is_none_or(Shown::is_latest),
            }),
        }
    }

    pub fn fingerprint(&self) -> String {
        self.commitment.fingerprint()
    }
}

/// A button that explains the fingerprint and, once the match has ended, offers to check it.
#[component]
pub fn FairPlayButton(fair_play: FairPlay) -> Element {
    let mut open = use_signal(|| false);
    rsx! {
        button { class: "button", onclick: move |_| open.set(true),
            Icon { glyph: Glyph::SHIELD }
            {t("fair-title")}
        }
        if open() {
            FairPlayDialog { fair_play, on_close: move |()| open.set(false) }
        }
    }
}

#[component]
fn FairPlayDialog(fair_play: FairPlay, on_close: EventHandler) -> Element {
    let mut findings = use_signal(|| None::<Findings>);
    let check = (fair_play.check.clone()).filter(|check| (check.is_end_shown)());
    rsx! {
        Dialog { title: t("fair-title"), on_close,
            p { class: "fair-fingerprint", {fair_play.fingerprint()} }
            p { {t("fair-explained")} }
            p { class: "hint", "{fair_play.keeper}" }
            {labelled_digits(t("fair-kept"), fair_play.commitment.to_string())}
            if let Some(moves) = fair_play.moves_unseen {
                p { class: "hint", {t_with("fair-seen-late", &[("moves", moves.into())])} }
            }
            if let Some(check) = check {
                button { class: "button primary", onclick: move |_| findings.set(Some((check.run)())), {t("fair-check")} }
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
