//! The review of a recorded match of a train game: a grade for each choice, each seat's chance of
//! winning after each move, and what each deal was worth. It has the shape of
//! [the line games' review](crate::review).
//!
//! ```
//! use dominoes_bot::trains::review::{DEFAULT_SEED, Review};
//! use dominoes_engine::Secret;
//! use dominoes_engine::trains::{Match, Rules, Style};
//!
//! let rules = Rules::new(Style::ChickenFoot, 8, [("rounds", "1")])?;
//! let mut game = Match::new(rules, Secret::new([1; 32]));
//! while let Some(seat) = game.turn() {
//!     game.apply(seat, game.legal_actions(seat)[0])?;
//! }
//! let review = Review::new(&game.record().expect("the match is over"), DEFAULT_SEED)?;
//! for grade in review.grades().filter(|grade| grade.mistake) {
//!     println!("{} gave up {:.1} points; {} was best", grade.played, grade.loss, grade.best);
//! }
//! # assert!(review.grades().count() > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod grade;
pub(super) mod outlook;
mod reason;

use dominoes_engine::trains::{Action, Match, Rules, TrainGames, View};

pub use self::grade::{Grade, grade};
pub use self::reason::{Reason, explain};
pub use crate::base::review::match_review::TurningPoint;
pub use crate::base::review::outlook::Outlook;
pub use crate::base::review::reviewer::DEFAULT_SEED;
use crate::base::review::reviewer::{Judge, ReviewFamily};
use crate::base::review::{match_review, reviewer};

/// The review of a whole match: see [`family::Review`](match_review::Review).
pub type Review = match_review::Review<TrainGames>;
/// The review of one hand: see [`family::HandReview`](match_review::HandReview).
pub type HandReview = match_review::HandReview<TrainGames>;
/// Reviews a train game's hands one at a time: see [`family::Reviewer`](reviewer::Reviewer).
pub type Reviewer = reviewer::Reviewer<TrainGames>;

#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct TrainJudge {
    seed: u64,
}

impl ReviewFamily for TrainGames {
    type Judge = TrainJudge;
}

impl Judge<TrainGames> for TrainJudge {
    fn new(_: &Rules, seed: u64) -> Self {
        Self { seed }
    }

    fn grade(&self, view: &View, played: Action) -> Option<Grade> {
        grade(view, played, self.seed)
    }

    fn outlook(&self, dealt: &Match, moves: &[Action]) -> Option<Outlook> {
        outlook::outlook(dealt, moves, self.seed)
    }
}
