//! How the player did in each match of the history. Each summary is worked out once, and saved.

use dioxus::prelude::*;
use serde::{Deserialize, Serialize};

use super::solved::{Solved, mistake_prefix};
use crate::history::{Finished, HistoryEntry};
use crate::storage::{self, Key};
use crate::text::t_with;
use crate::{browser, worker};

/// Raise this when a mistake's reason may have changed, so that each summary is worked out again.
const REASONS_VERSION: u32 = 1;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub choices: u32,
    /// The chance of winning that the choices gave up, added up.
    pub cost: f32,
    pub won: bool,
    pub coached: bool,
    pub hands: u32,
    #[serde(rename = "handsWon")]
    pub hands_won: u32,
    /// The hands that equal bots would have won with those deals.
    pub promised: f32,
    /// For each mistake, the match's version before it and its theme, which is empty if it has none.
    pub mistakes: Vec<(u32, String)>,
    /// The `REASONS_VERSION` that gave those themes.
    #[serde(default)]
    pub reasons: u32,
}

/// The summaries so far of the matches that the player had a seat in, by id and newest first.
#[derive(Clone, Default, PartialEq)]
pub struct Summaries {
    pub list: Vec<(String, Summary)>,
    /// While the work goes on, how many of the history's matches are done, and how many there are.
    pub progress: Option<(usize, usize)>,
}

/// Removes a match's summary and its solved mistakes.
pub fn forget_match(id: &str) {
    Key::<Summary>::of(id).remove();
    for solved in storage::ids::<Solved>() {
        if solved.starts_with(&mistake_prefix(id)) {
            Key::<Solved>::of(&solved).remove();
        }
    }
}

/// If `name` holds something learned from the match `from`, the same name for its copy `to`.
pub fn name_for_copy(name: &str, from: &str, to: &str) -> Option<String> {
    let summary = |id| Key::<Summary>::of(id).name().to_owned();
    if name == summary(from) {
        return Some(summary(to));
    }
    let mistakes = |id| Key::<Solved>::of(&mistake_prefix(id)).name().to_owned();
    Some(mistakes(to) + name.strip_prefix(&mistakes(from))?)
}

/// Loads or works out each summary. The work stops when the caller leaves the screen, and goes on
/// from there next time.
pub fn use_summaries() -> Signal<Summaries> {
    let mut summaries = use_signal(|| Summaries {
        list: Vec::new(),
        progress: Some((0, 0)),
    });
    use_future(move || async move {
        let is_stale =
            |saved: &Summary| saved.reasons < REASONS_VERSION && !saved.mistakes.is_empty();
        let ids = HistoryEntry::ids().await;
        for (done, id) in ids.iter().enumerate() {
            summaries.write().progress = Some((done, ids.len()));
            let key = Key::<Summary>::of(id);
            let mut summary = key.load();
            if summary.as_ref().is_none_or(is_stale)
                && let Some(fresh) = summarise(id).await
            {
                key.save(&fresh);
                summary = Some(fresh);
            }
            let entry = summary.map(|summary| (id.clone(), summary));
            summaries.write().list.extend(entry);
        }
        summaries.write().progress = None;
    });
    summaries
}

async fn summarise(id: &str) -> Option<Summary> {
    let finished = Finished::load(id).await?;
    let seat = finished.seat?;
    let record = Box::new(finished.seen()?);
    let game = record
        .replay()
        .map_err(|error| browser::log_warning(&error));
    let game = game.ok()?;
    let players = finished.players(&record.names);
    let side = record.rules.side_of(seat);
    let mut summary = Summary {
        won: game.winner()? == side,
        coached: finished.coached,
        reasons: REASONS_VERSION,
        ..Summary::default()
    };
    let mut dealt_at = 0;
    for (hand, result) in game.results().iter().enumerate() {
        let review = worker::review_hand(record.clone(), hand, Some(seat)).await?;
        // A hand that the target cut short was nobody's to win.
        if !result.showdown.is_empty() {
            summary.hands += 1;
            let winners = result.winner_id.map(|seat| record.rules.side_of(seat));
            summary.hands_won += u32::from(winners == Some(side));
            summary.promised += review.deal.hands_won[side.index()];
        }
        for grade in review.grades {
            let version = dealt_at + grade.move_index as u32;
            if players.stand_in(seat, version + 1).is_none() {
                summary.choices += 1;
                summary.cost += grade.chance_lost;
                if grade.mistake {
                    let theme = grade.reason.map_or("", |reason| reason.theme().id());
                    summary.mistakes.push((version, theme.to_owned()));
                }
            }
        }
        dealt_at = result.seq;
    }
    Some(summary)
}

impl Summaries {
    pub fn progress_bar(&self) -> Element {
        rsx! {
            if let Some((done, all @ 1..)) = self.progress {
                label { class: "review-progress",
                    {t_with("progress-working", &[("done", done.into()), ("all", all.into())])}
                    progress { max: "{all}", value: "{done}" }
                }
            }
        }
    }
}
