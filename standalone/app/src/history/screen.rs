//! The history, as a pile of score slips.

use dioxus::prelude::*;
use dominoes_client::{FinalScore, Verdict};
use dominoes_engine::Rules;
use dominoes_protocol::MatchResult;

use super::{Finished, is_altered};
use crate::backup::BackupForm;
use crate::cast::Cast;
use crate::fair::FairPlayButton;
use crate::lobby::level_name;
use crate::online::{bot_finished, how_it_ended};
use crate::review::Import;
use crate::route::Route;
use crate::storage;
use crate::text::{date, style_name, t};
use crate::ui::{Dialog, Glyph, Icon, Page};

/// Each slip replays its match, so a long history is shown a part at a time.
const AT_A_TIME: usize = 10;

#[component]
pub fn HistoryScreen() -> Element {
    let mut kept = use_resource(Finished::ids);
    let mut shown = use_signal(|| AT_A_TIME);
    storage::use_other_tabs(storage::HISTORY, move || kept.restart());
    let remove = move |id: String| {
        Finished::remove(&id);
        kept.restart();
    };
    rsx! {
        Page { title: t("history-title"),
            if let Some(ids) = kept() {
                if ids.is_empty() {
                    p { class: "paper", {t("history-empty")} }
                } else {
                    a { class: "button", href: Route::Progress.href(), Icon { glyph: Glyph::CHART } {t("progress-title")} }
                }
                for id in ids.iter().take(shown()) {
                    KeptSlip { key: "{id}", id: id.clone(), on_remove: remove }
                }
                if shown() < ids.len() {
                    button { class: "button", onclick: move |_| shown += AT_A_TIME, {t("history-more")} }
                }
            }
            Import { on_added: move |()| kept.restart() }
            section { class: "paper",
                h2 { {t("backup-title")} }
                BackupForm { on_restored: move |()| kept.restart() }
            }
        }
    }
}

/// What can be done with a finished match, in the history and at the table.
#[component]
pub fn MatchActions(finished: ReadSignal<Finished>, review: Option<Route>) -> Element {
    let can_review = use_memo(move || finished.read().seen().is_some());
    let finished = finished.read();
    rsx! {
        if can_review() {
            a { class: "button", href: review.unwrap_or(Route::Review(finished.id.clone())).href(),
                Icon { glyph: Glyph::CHART }
                {t("history-review")}
            }
        }
        if let Some(witness) = finished.witness.clone() {
            FairPlayButton { witness, record: finished.record.clone() }
        }
    }
}

#[component]
fn KeptSlip(id: ReadSignal<String>, on_remove: EventHandler<String>) -> Element {
    let kept = use_resource(move || async move { Finished::load(&id()).await });
    rsx! {
        if let Some(Some(finished)) = kept() {
            Slip { finished, on_remove: move |()| on_remove(id()) }
        }
    }
}

#[component]
fn Slip(finished: Finished, on_remove: EventHandler) -> Element {
    let mut removing = use_signal(|| false);
    let (score, doubt) = use_hook(|| {
        let (record, score) = (&finished.record, finished.final_score());
        let doubt = match &finished.witness {
            Some(it) if it.check(record).verdict() == Verdict::Failed => Some("history-disputed"),
            None if is_altered(record) => Some("history-altered"),
            _ => None,
        };
        let lack = if record.replay().is_ok() {
            "history-unfinished"
        } else {
            "history-damaged"
        };
        (score.ok_or(lack), doubt)
    });
    let rules = finished.rules();
    let won = finished.seat.zip(score.as_ref().ok());
    let won = won.map(|(seat, score)| score.winners.contains(&seat));
    let result = finished.past.as_ref().map(|past| past.result.clone());
    let stopped = result.clone().filter(MatchResult::is_stopped);
    let when = finished.started_at().map(date);
    let details: Vec<_> = when
        .into_iter()
        .chain(finished.level.map(level_name))
        .chain((finished.id != storage::original(&finished.id)).then(|| t("backup-copy")))
        .chain(finished.coached.then(|| t("history-coached")))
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
            if let Some(doubt) = doubt {
                p { class: "notice", {t(doubt)} }
            }
            match (score, stopped) {
                (Ok(score), _) => scores(&rules, &finished.cast(&score.names), &score),
                (Err(_), Some(stopped)) => rsx! { p { {how_it_ended(&stopped)} } },
                (Err(lack), None) => rsx! { p { class: "notice", {t(lack)} } },
            }
            if let Some(note) = result.as_ref().and_then(bot_finished) {
                p { class: "hint", "{note}" }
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
                    button { class: "button", onclick: move |_| on_remove(()), {t("history-remove-yes")} }
                }
            }
        }
    }
}

fn scores(rules: &Rules, cast: &Cast, score: &FinalScore) -> Element {
    let winner = score.winners.first().map(|&seat| rules.side_of(seat));
    rsx! {
        dl { class: "slip-scores",
            for (side, points) in rules.sides().zip(&score.scores) {
                div { "data-won": winner == Some(side),
                    dt { {cast.side(rules, side)} }
                    dd { "{points}" }
                }
            }
        }
    }
}
