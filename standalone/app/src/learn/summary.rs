//! How the player did in each match of the history, worked out once and kept.

use dioxus::prelude::*;
use serde::{Deserialize, Serialize};

use super::Solved;
use crate::history::{Finished, HistoryEntry};
use crate::storage::{self, Key};
use crate::text::t_with;
use crate::worker;

/// Raise it when a mistake's reason may have changed, and each summary is worked out again.
const REASONS: u32 = 1;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub choices: u32,
    /// The chance of winning that they gave up, added up.
    pub cost: f32,
    pub won: bool,
    pub coached: bool,
    pub hands: u32,
    #[serde(rename = "handsWon")]
    pub hands_won: u32,
    /// The hands that equal bots would have won with those deals.
    pub promised: f32,
    /// The match's version before each, and its theme, which is empty if it has none.
    pub mistakes: Vec<(u32, String)>,
    /// Which reasons gave those themes.
    #[serde(default)]
    pub reasons: u32,
}

/// The matches that the player had a seat in, by id and newest first, as far as they are worked out.
#[derive(Clone, Default, PartialEq)]
pub struct Summaries {
    pub list: Vec<(String, Summary)>,
    /// How many of the history's matches have been looked at, of how many, until all have.
    pub work: Option<(usize, usize)>,
}

pub fn forget_match(id: &str) {
    Key::<Summary>::of(id).remove();
    for solved in storage::ids::<Solved>() {
        if solved.starts_with(&solved_mistakes(id)) {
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
    let mistakes = |id| Key::<Solved>::of(&solved_mistakes(id)).name().to_owned();
    Some(mistakes(to) + name.strip_prefix(&mistakes(from))?)
}

/// What the ids of a match's solved mistakes start with.
fn solved_mistakes(id: &str) -> String {
    format!("mistake-{id}-")
}

/// The work stops when the caller leaves the screen, and goes on from there next time.
pub fn use_summaries() -> Signal<Summaries> {
    let mut summaries = use_signal(|| Summaries {
        list: Vec::new(),
        work: Some((0, 0)),
    });
    use_future(move || async move {
        let ids = HistoryEntry::ids().await;
        for (done, id) in ids.iter().enumerate() {
            summaries.write().work = Some((done, ids.len()));
            let key = Key::<Summary>::of(id);
            let summary = match key.load() {
                Some(kept) if kept.reasons >= REASONS || kept.mistakes.is_empty() => Some(kept),
                kept => summarise(id)
                    .await
                    .inspect(|summary| key.save(summary))
                    .or(kept),
            };
            summaries
                .write()
                .list
                .extend(summary.map(|it| (id.clone(), it)));
        }
        summaries.write().work = None;
    });
    summaries
}

async fn summarise(id: &str) -> Option<Summary> {
    let finished = Finished::load(id).await?;
    let (seat, record) = (finished.seat?, Box::new(finished.seen()?));
    let (game, players, side) = (
        record.replay().ok()?,
        finished.players(&record.names),
        record.rules.side_of(seat),
    );
    let mut summary = Summary {
        won: game.winner()? == side,
        coached: finished.coached,
        reasons: REASONS,
        ..Summary::default()
    };
    let mut dealt_at = 0;
    for (hand, result) in game.results().iter().enumerate() {
        let review = worker::review_hand(record.clone(), hand, Some(seat)).await?;
        // One that the target cut short was nobody's to win.
        if !result.showdown.is_empty() {
            summary.hands += 1;
            summary.hands_won += u32::from(
                result
                    .winner_id
                    .is_some_and(|it| record.rules.side_of(it) == side),
            );
            summary.promised += review.deal.hands_won[side.index()];
        }
        for grade in review.grades {
            let version = dealt_at + grade.move_index as u32;
            if players.stand_in(seat, version + 1).is_none() {
                summary.choices += 1;
                summary.cost += grade.chance_lost;
                let theme = grade.reason.map_or("", |it| it.theme().id());
                summary
                    .mistakes
                    .extend(grade.mistake.then(|| (version, theme.to_owned())));
            }
        }
        dealt_at = result.seq;
    }
    Some(summary)
}

impl Summaries {
    pub fn progress(&self) -> Element {
        rsx! {
            if let Some((done, all @ 1..)) = self.work {
                label { class: "review-progress",
                    {t_with("progress-working", &[("done", done.into()), ("all", all.into())])}
                    progress { max: "{all}", value: "{done}" }
                }
            }
        }
    }
}
