//! The history, with a card for each finished match.

use dioxus::prelude::*;
use dominoes_client::{FinalScore, Verdict};
use dominoes_engine::Rules;
use dominoes_protocol::MatchResult;

use crate::backup::BackupForm;
use crate::game::Game;
use crate::history::{Finished, HistoryEntry, MatchActions, is_altered};
use crate::learn::forget_match;
use crate::lobby::level_name;
use crate::online::{bot_finished, how_it_ended};
use crate::players::Players;
use crate::review::Import;
use crate::route::Route;
use crate::storage::{self, Key};
use crate::text::{date, style_name, t};
use crate::ui::{Dialog, Glyph, Icon, Page};

/// Each card replays its match, so a long history is shown a part at a time.
const PAGE_SIZE: usize = 10;

#[component]
pub fn HistoryScreen() -> Element {
    let mut stored_ids = use_resource(HistoryEntry::ids);
    let mut shown = use_signal(|| PAGE_SIZE);
    storage::use_change_in_other_tab::<HistoryEntry>(move || stored_ids.restart());
    let remove = move |id: String| {
        Key::<HistoryEntry>::of(&id).remove();
        forget_match(&id);
        stored_ids.restart();
    };
    rsx! {
        Page { title: t("history-title"),
            if let Some(ids) = stored_ids() {
                if ids.is_empty() {
                    p { class: "paper", {t("history-empty")} }
                } else {
                    a { class: "button", href: Route::Progress.href(), Icon { glyph: Glyph::CHART } {t("progress-title")} }
                }
                for id in ids.iter().take(shown()) {
                    MatchCard { key: "{id}", id: id.clone(), on_remove: remove }
                }
                if shown() < ids.len() {
                    button { class: "button", onclick: move |_| shown += PAGE_SIZE, {t("history-more")} }
                }
            }
            Import { on_added: move |()| stored_ids.restart() }
            section { class: "paper",
                h2 { {t("backup-title")} }
                BackupForm { on_restored: move |()| stored_ids.restart() }
            }
        }
    }
}

#[component]
fn MatchCard(id: ReadSignal<String>, on_remove: EventHandler<String>) -> Element {
    let entry = use_resource(move || async move { HistoryEntry::load(&id()).await });
    let on_remove = move |()| on_remove(id());
    match entry().flatten() {
        Some(Game::Line(finished)) => rsx! { LineMatchCard { finished, on_remove } },
        None => VNode::empty(),
    }
}

/// The match's score, or else the id of the message that says why it has none.
fn score_or_reason(finished: &Finished) -> Result<FinalScore, &'static str> {
    finished
        .final_score()
        .ok_or_else(|| match finished.record.replay() {
            Ok(_) => "history-unfinished",
            Err(_) => "history-damaged",
        })
}

/// The id of the message that says why the match cannot be trusted, if it cannot.
fn warning(finished: &Finished) -> Option<&'static str> {
    let record = &finished.record;
    match &finished.witness {
        Some(witness) => {
            (witness.check(record).verdict() == Verdict::Failed).then_some("history-disputed")
        }
        None => is_altered(record).then_some("history-altered"),
    }
}

#[component]
fn LineMatchCard(finished: Finished, on_remove: EventHandler) -> Element {
    let mut removing = use_signal(|| false);
    let score = use_hook(|| score_or_reason(&finished));
    let warning = use_hook(|| warning(&finished));
    let rules = finished.rules();
    let won = finished.seat.zip(score.as_ref().ok());
    let won = won.map(|(seat, score)| score.winners.contains(&seat));
    let result = finished.past.as_ref().map(|past| past.result.clone());
    let stopped = result.clone().filter(MatchResult::is_stopped);
    let when = finished.started_at().map(date);
    let details: Vec<_> = when
        .into_iter()
        .chain(finished.level.map(level_name))
        .chain((finished.id != storage::original_name(&finished.id)).then(|| t("backup-copy")))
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
            if let Some(warning) = warning {
                p { class: "notice", {t(warning)} }
            }
            match (score, stopped) {
                (Ok(score), _) => scores(&rules, &finished.players(&score.names), &score),
                (Err(_), Some(stopped)) => rsx! { p { {how_it_ended(&stopped)} } },
                (Err(reason), None) => rsx! { p { class: "notice", {t(reason)} } },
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

fn scores(rules: &Rules, players: &Players, score: &FinalScore) -> Element {
    let winner = score.winners.first().map(|&seat| rules.side_of(seat));
    rsx! {
        dl { class: "slip-scores",
            for (side, points) in rules.sides().zip(&score.scores) {
                div { "data-won": winner == Some(side),
                    dt { {players.side(rules, side)} }
                    dd { "{points}" }
                }
            }
        }
    }
}
