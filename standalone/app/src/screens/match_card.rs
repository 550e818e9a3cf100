//! The history's card for one finished match.

use dioxus::prelude::*;
use dominoes_client::{FinalScore, Verdict};
use dominoes_protocol::MatchResult;

use crate::family::AppFamily;
use crate::game::{AnyRules, in_any_game};
use crate::history::{FinalScores, Finished, HistoryEntry, MatchActions, is_altered};
use crate::lobby::level_name;
use crate::online::{bot_finished, how_it_ended};
use crate::players::Players;
use crate::storage;
use crate::text::{date, style_name, t};
use crate::ui::{Dialog, Glyph, Icon};

/// What a card says of a match of any family.
#[derive(Clone, PartialEq)]
struct Card {
    rules: AnyRules,
    /// The match's players and score, or else the id of the message that says why it has none.
    score: Result<(Players, FinalScore), &'static str>,
    /// Whether the player won, if they played to an end.
    won: Option<bool>,
    /// The id of the message that says why the match cannot be trusted, if it cannot.
    warning: Option<&'static str>,
    details: Vec<String>,
    /// What a room reported of the match, if it was played in one.
    result: Option<MatchResult>,
}

impl Card {
    fn of<F: AppFamily>(finished: &Finished<F>) -> Self {
        let record = &finished.record;
        let score = finished.final_score().ok_or_else(|| match record.replay() {
            Ok(_) => "history-unfinished",
            Err(_) => "history-damaged",
        });
        let warning = match &finished.witness {
            Some(witness) => {
                (witness.check(record).verdict() == Verdict::Failed).then_some("history-disputed")
            }
            None => is_altered(record).then_some("history-altered"),
        };
        let won = finished.seat.zip(score.as_ref().ok());
        let details = [
            finished.started_at().map(date),
            finished.level.map(level_name),
            (finished.id != storage::original_name(&finished.id)).then(|| t("backup-copy")),
            finished.coached.then(|| t("history-coached")),
        ];
        Self {
            rules: finished.rules().into(),
            won: won.map(|(seat, score)| score.winners.contains(&seat)),
            score: score.map(|score| (finished.players(&score.names), score)),
            warning,
            details: details.into_iter().flatten().collect(),
            result: finished.past.as_ref().map(|past| past.result.clone()),
        }
    }
}

#[component]
pub fn MatchCard(id: ReadSignal<String>, on_remove: EventHandler<String>) -> Element {
    let entry = use_resource(move || async move { HistoryEntry::load(&id()).await });
    // Making a card replays its match, so that is not done again as the dialog opens.
    let card = use_memo(move || {
        let entry = entry.read();
        Some(in_any_game!(entry.as_ref()?.as_ref()?, finished => Card::of(finished)))
    });
    let mut removing = use_signal(|| false);
    let Some((entry, card)) = entry().flatten().zip(card()) else {
        return VNode::empty();
    };
    let stopped = card.result.clone().filter(MatchResult::is_stopped);
    rsx! {
        article { class: "paper slip",
            h2 { {style_name(card.rules.style())} }
            if let Some(won) = card.won {
                p { class: "slip-stamp", "data-won": won,
                    {t(if won { "history-won" } else { "history-lost" })}
                }
            }
            p { class: "hint", {card.details.join(" · ")} }
            if let Some(warning) = card.warning {
                p { class: "notice", {t(warning)} }
            }
            match (card.score, stopped) {
                (Ok((players, score)), _) => rsx! {
                    FinalScores { rules: card.rules, players, scores: score.scores, winners: score.winners }
                },
                (Err(_), Some(stopped)) => rsx! { p { {how_it_ended(&stopped)} } },
                (Err(reason), None) => rsx! { p { class: "notice", {t(reason)} } },
            }
            if let Some(note) = card.result.as_ref().and_then(bot_finished) {
                p { class: "hint", "{note}" }
            }
            div { class: "row",
                MatchActions { entry }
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
