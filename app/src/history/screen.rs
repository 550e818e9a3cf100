//! The history, as a pile of score slips.

use dioxus::prelude::*;
use dominoes_engine::Match;

use super::{Finished, PREFIX};
use crate::fair::FairPlayButton;
use crate::lobby::level_name;
use crate::review::Import;
use crate::route::Route;
use crate::storage;
use crate::text::{date, style_name, t, t_with};
use crate::ui::{Dialog, Glyph, Icon, Page};

/// Each slip replays its match, so a long history is shown a part at a time.
const AT_A_TIME: usize = 10;

#[component]
pub fn HistoryScreen() -> Element {
    let mut ids = use_signal(Finished::ids);
    let mut shown = use_signal(|| AT_A_TIME);
    storage::use_other_tabs(PREFIX, move || ids.set(Finished::ids()));
    let remove = move |id: String| {
        Finished::remove(&id);
        ids.set(Finished::ids());
    };
    rsx! {
        Page { title: t("history-title"),
            if ids.read().is_empty() {
                p { class: "paper", {t("history-empty")} }
            }
            for id in ids().into_iter().take(shown()) {
                Slip { key: "{id}", id: id.clone(), on_remove: remove }
            }
            if shown() < ids.read().len() {
                button { class: "button", onclick: move |_| shown += AT_A_TIME, {t("history-more")} }
            }
            Import {}
        }
    }
}

/// What can be done with a finished match, in the history and at the table.
#[component]
pub fn MatchActions(finished: Finished) -> Element {
    rsx! {
        a { class: "button", href: Route::Review(finished.id.clone()).href(),
            Icon { glyph: Glyph::CHART }
            {t("history-review")}
        }
        if let Some(witness) = finished.witness.clone() {
            FairPlayButton { witness, record: finished.record.clone() }
        }
    }
}

#[component]
fn Slip(id: ReadSignal<String>, on_remove: EventHandler<String>) -> Element {
    let mut removing = use_signal(|| false);
    let Some(finished) = use_hook(|| Finished::load(&id.peek())) else {
        return rsx! {};
    };
    let game = finished.record.replay().ok();
    let rules = finished.record.rules;
    let won = finished.seat.zip(game.as_ref().and_then(Match::winner));
    let won = won.map(|(seat, winner)| rules.side_of(seat) == winner);
    let when = finished.started_at().map(date);
    let details: Vec<_> = when
        .into_iter()
        .chain(finished.level.map(level_name))
        .collect();
    rsx! {
        article { class: "paper slip",
            h2 { {style_name(rules.style())} }
            if let Some(won) = won {
                p { class: "slip-stamp", "data-won": won,
                    {t(if won { "history-won" } else { "history-lost" })}
                }
            }
            p { class: "hint", {details.join(" · ")} }
            if let Some(game) = game {
                Scores { game }
            } else {
                p { class: "notice", {t("history-damaged")} }
            }
            div { class: "row",
                MatchActions { finished }
                button {
                    class: "button quiet slip-remove",
                    aria_label: t("history-remove"),
                    onclick: move |_| removing.set(true),
                    Icon { glyph: Glyph::BIN }
                }
            }
            if removing() {
                Dialog { title: t("history-remove"), on_close: move |()| removing.set(false),
                    p { {t("history-remove-warning")} }
                    button { class: "button", onclick: move |_| on_remove(id()), {t("history-remove-yes")} }
                }
            }
        }
    }
}

#[component]
fn Scores(game: Match) -> Element {
    let rules = game.rules();
    let side_name = |side| {
        let seats = rules.seats().filter(|&seat| rules.side_of(seat) == side);
        let names: Vec<&str> = seats.map(|seat| &*game.names()[seat.index()]).collect();
        match names[..] {
            [first, second] => t_with(
                "history-pair",
                &[("first", first.into()), ("second", second.into())],
            ),
            _ => names.concat(),
        }
    };
    rsx! {
        dl { class: "slip-scores",
            for (side, score) in game.scores().iter().enumerate() {
                div { "data-won": game.winner() == Some(side),
                    dt { {side_name(side)} }
                    dd { "{score}" }
                }
            }
        }
    }
}
