//! The jobs that a page hands to its web worker.

use dominoes_bot::Level;
use dominoes_bot::review::{DEFAULT_SEED, HandReview};
use dominoes_engine::{Record, View};
use serde::{Deserialize, Serialize};

/// Work that would freeze the page.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// A bot's move. The answer is an `Option<Action>`.
    Decide {
        /// What the seat on turn may know.
        view: Box<View>,
        /// How well it plays.
        level: Level,
        /// The bot's own randomness.
        seed: u32,
    },
    /// One hand of a finished match. The answer is an `Option<HandReview>`.
    Review {
        /// The match, as [`Record::to_link`] writes it.
        link: String,
        /// Which hand, from 0.
        hand: usize,
    },
}

impl Job {
    /// Does the work and gives the answer as JSON.
    ///
    /// # Errors
    /// If the answer cannot be written as JSON.
    pub fn run(self) -> serde_json::Result<String> {
        match self {
            Self::Decide { view, level, seed } => {
                serde_json::to_string(&dominoes_bot::decide(&view, level, seed.into()))
            }
            Self::Review { link, hand } => {
                let review = |record| HandReview::new(&record, hand, DEFAULT_SEED).ok();
                serde_json::to_string(&Record::from_link(&link).ok().and_then(review))
            }
        }
    }
}
