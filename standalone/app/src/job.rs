//! The jobs that a page hands to its web worker.

use std::cell::RefCell;

use dominoes_bot::review::{DEFAULT_SEED, HandReview, Reviewer, grade};
use dominoes_bot::{Hard, Master, coach};
use dominoes_engine::{Action, Record, Seat, View};
use serde::{Deserialize, Serialize};

thread_local! {
    /// The match being reviewed. Its hands come one job at a time.
    static REVIEWER: RefCell<Option<(Box<Record>, Reviewer)>> = const { RefCell::new(None) };
    static MASTER: RefCell<Option<Master>> = const { RefCell::new(None) };
}

/// Work that would freeze the page.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// The hard bot's move, from a view and a seed. The answer is an `Option<Action>`.
    Hard(Box<View>, u32),
    /// Master's, likewise. There is none until a job has brought its weights, in hexadecimal.
    Master(Box<View>, u32, Option<String>),
    /// One hand of a finished match. The answer is an `Option<HandReview>`.
    Review {
        /// The match.
        record: Box<Record>,
        /// Which hand, from 0.
        hand: usize,
        /// The one seat to grade, if not all.
        seat: Option<Seat>,
    },
    /// The best move of the seat on turn. The answer is an `Option<Hint>`.
    Hint(Box<View>),
    /// A move of that seat. The answer is an `Option<Grade>`.
    Grade(Box<View>, Action),
    /// A worse move of that seat and a better, played out. The answer is an `Option<Example>`.
    Example(Box<View>, Action, Action),
}

impl Job {
    /// Does the work and gives the answer as JSON.
    ///
    /// # Errors
    /// If the answer cannot be written as JSON.
    pub fn run(self) -> serde_json::Result<String> {
        match self {
            Self::Hard(view, seed) => {
                serde_json::to_string(&Hard::default().decide(&view, seed.into()))
            }
            Self::Master(view, seed, weights) => {
                serde_json::to_string(&MASTER.with_borrow_mut(|master| {
                    if let Some(weights) = weights {
                        *master = Master::from_weights(&hex::decode(weights).ok()?).ok();
                    }
                    master.as_ref()?.decide(&view, seed.into())
                }))
            }
            Self::Review { record, hand, seat } => {
                serde_json::to_string(&review(record, hand, seat))
            }
            Self::Hint(view) => serde_json::to_string(&coach::hint(&view, DEFAULT_SEED)),
            Self::Grade(view, played) => serde_json::to_string(&grade(&view, played, DEFAULT_SEED)),
            Self::Example(view, worse, better) => {
                serde_json::to_string(&coach::example(&view, worse, better, DEFAULT_SEED))
            }
        }
    }
}

fn review(record: Box<Record>, hand: usize, seat: Option<Seat>) -> Option<HandReview> {
    REVIEWER.with_borrow_mut(|kept| {
        if kept.as_ref().is_none_or(|(known, _)| *known != record) {
            let reviewer = Reviewer::new(&record, DEFAULT_SEED).ok()?;
            *kept = Some((record, reviewer));
        }
        let (_, reviewer) = kept.as_ref()?;
        seat.map_or_else(|| reviewer.hand(hand), |seat| reviewer.hand_of(seat, hand))
    })
}
