//! The review of a recorded match: a grade for each choice, the chance of winning after each move,
//! and what each deal was worth.
//!
//! ```
//! use dominoes_bot::review::{DEFAULT_SEED, Review};
//! use dominoes_engine::Record;
//!
//! let record = Record::from_json(r#"{"format":1,"style":"all-fives","seats":2,
//!     "options":{"tiles":"5"},"hands":[{"moves":["5-5","5-1R"],
//!     "deal":[["5-5","1-0","2-0","3-0","4-0"],["5-0","2-1","3-1","4-1","5-1"]]}]}"#)?;
//! let review = Review::new(&record, DEFAULT_SEED)?;
//! for grade in review.grades().filter(|grade| grade.mistake) {
//!     println!("{} gave up {:.1} points; {} was best", grade.played, grade.loss, grade.best);
//! }
//! # assert_eq!(review.grades().count(), 1);
//! # Ok::<(), dominoes_engine::RecordError>(())
//! ```

mod grade;
mod judge;
mod match_simulator;
mod noisy_play;
pub(super) mod outlook;

use dominoes_engine::LineGames;

pub use self::grade::{Grade, grade};
pub use self::judge::Reviewer;
pub use super::reason::{Block, Count, Fact, Holding, Lack, Numbers, Reason};
use crate::base::review::match_review;
pub use crate::base::review::match_review::TurningPoint;
pub use crate::base::review::outlook::Outlook;
pub use crate::base::review::reviewer::DEFAULT_SEED;

/// The review of a whole match: see [`family::Review`](match_review::Review).
pub type Review = match_review::Review<LineGames>;
/// The review of one hand: see [`family::HandReview`](match_review::HandReview).
pub type HandReview = match_review::HandReview<LineGames>;
