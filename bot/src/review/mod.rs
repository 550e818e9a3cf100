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

mod future;
pub(crate) mod grade;
pub(crate) mod outlook;
mod playout;
mod report;

use dominoes_engine::{Action, Match, Record, RecordError, Seat, Side};
use serde::{Deserialize, Serialize};

use self::grade::grade_with;
pub use self::grade::{Grade, grade};
use self::outlook::Forecaster;
pub use self::outlook::Outlook;
use crate::Master;
use crate::coach::{Example, example};
pub use crate::reason::{Block, Count, Fact, Holding, Lack, Numbers, Reason};

/// The seed that the app and the command line review with.
pub const DEFAULT_SEED: u64 = 1;

const TURNING_POINTS: usize = 3;

/// A whole match reviewed. One record and one seed always give one review.
///
/// To show progress, have a [`Reviewer`] make it a hand at a time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The hands, from the first.
    pub hands: Vec<HandReview>,
}

/// One hand reviewed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandReview {
    /// What the deal and the lead were worth, before any choice.
    pub deal: Outlook,
    /// Each side's chance of winning the match: as dealt, then after each move.
    pub chances: Vec<Vec<f32>>,
    /// A grade for each move that was a choice.
    pub grades: Vec<Grade>,
}

/// A move after which the chance of winning changed most.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Which hand of the match, from 0.
    pub hand: usize,
    /// Which move of that hand, from 0.
    #[serde(rename = "move")]
    pub move_index: usize,
    /// The side's chance before the move.
    pub before: f32,
    /// Its chance after the move.
    pub after: f32,
}

impl Review {
    /// Reviews every hand of a record, finished or not.
    ///
    /// # Errors
    /// As [`Record::replay`].
    pub fn new(record: &Record, seed: u64) -> Result<Self, RecordError> {
        Ok(Reviewer::new(record, seed)?.review())
    }

    /// Every grade, in the order played.
    pub fn grades(&self) -> impl Iterator<Item = &Grade> {
        self.hands.iter().flat_map(|hand| &hand.grades)
    }

    /// The three moves that changed `side`'s chance most, in the order played.
    pub fn turning_points(&self, side: Side) -> Vec<TurningPoint> {
        let swing = |point: &TurningPoint| (point.after - point.before).abs();
        let mut points: Vec<TurningPoint> = Vec::new();
        for (hand, review) in self.hands.iter().enumerate() {
            for (move_index, pair) in review.chances.windows(2).enumerate() {
                if let (Some(&before), Some(&after)) =
                    (pair[0].get(side.index()), pair[1].get(side.index()))
                {
                    points.push(TurningPoint {
                        hand,
                        move_index,
                        before,
                        after,
                    });
                }
                // The least swing makes way, and of equal ones the later.
                let ranked = points.iter().map(swing).enumerate().rev();
                let least = ranked.min_by(|one, other| one.1.total_cmp(&other.1));
                if let Some((least, _)) = least.filter(|_| points.len() > TURNING_POINTS) {
                    points.remove(least);
                }
            }
        }
        points
    }
}

/// Reviews a record's hands one at a time, just as [`Review::new`] does.
#[derive(Clone, Debug)]
pub struct Reviewer {
    /// The match before its first move.
    opening: Match,
    /// Each hand's moves.
    hands: Vec<Vec<Action>>,
    forecaster: Forecaster,
    seed: u64,
    judge: Option<Master>,
}

impl Reviewer {
    /// Does the work that all the hands share.
    ///
    /// # Errors
    /// As [`Record::replay`].
    pub fn new(record: &Record, seed: u64) -> Result<Self, RecordError> {
        record.replay()?;
        Ok(Self {
            opening: record.opening()?,
            hands: record.hands.iter().map(|it| it.moves.clone()).collect(),
            forecaster: Forecaster::new(&record.rules, seed),
            seed,
            judge: None,
        })
    }

    /// Has master grade the choices, in place of hard: with its model, or where it has none, on twice
    /// as many deals. It takes two to several times as long.
    #[must_use]
    pub fn judged_by(self, master: Master) -> Self {
        Self {
            judge: Some(master),
            ..self
        }
    }

    /// Every hand.
    pub fn review(&self) -> Review {
        Review {
            hands: (0..).map_while(|hand| self.hand(hand)).collect(),
        }
    }

    /// The match as hand `number` was dealt, and that hand's moves. A `Match` holds all its results,
    /// so keeping one for each hand would take memory as the square of the match's length.
    fn dealt(&self, number: usize) -> Option<(Match, &[Action])> {
        let (moves, mut game) = (self.hands.get(number)?, self.opening.clone());
        for &action in self.hands[..number].iter().flatten() {
            game.play(action).ok()?;
        }
        Some((game, moves))
    }

    fn grade(&self, game: &Match, played: Action) -> Option<Grade> {
        let view = game.view(game.round().turn());
        grade_with(&view, played, self.seed, self.judge.as_ref())
    }

    /// A typical way that the hand goes after each move of one of this record's grades.
    pub fn example(&self, grade: &Grade) -> Option<Example> {
        let (dealt, moves) = self.dealt(grade.hand)?;
        let game = dealt
            .versions(moves.iter().copied())
            .nth(grade.move_index)?;
        example(&game.view(grade.seat), grade.played, grade.best, self.seed)
    }

    /// The review of hand `number`, from 0. `None` if the record has no such hand.
    pub fn hand(&self, number: usize) -> Option<HandReview> {
        let (dealt, moves) = self.dealt(number)?;
        let outlook = |played| self.forecaster.outlook(dealt.round(), &moves[..played]);
        let deal = outlook(0)?;
        let (mut chances, mut grades) = (vec![deal.chances.clone()], Vec::new());
        let before_each = dealt.clone().versions(moves.iter().copied());
        for (index, (game, &action)) in before_each.zip(moves).enumerate() {
            grades.extend(self.grade(&game, action));
            chances.push(outlook(index + 1)?.chances);
        }
        Some(HandReview {
            deal,
            chances,
            grades,
        })
    }

    /// The same with only `seat`'s grades, and no `chances`, in a small part of the time.
    pub fn hand_of(&self, seat: Seat, number: usize) -> Option<HandReview> {
        let (dealt, moves) = self.dealt(number)?;
        let before_each = dealt.clone().versions(moves.iter().copied());
        let own = before_each
            .zip(moves)
            .filter(|(game, _)| game.turn() == Some(seat));
        Some(HandReview {
            deal: self.forecaster.outlook(dealt.round(), &[])?,
            chances: Vec::new(),
            grades: own
                .filter_map(|(game, &action)| self.grade(&game, action))
                .collect(),
        })
    }
}

/// Sampling makes later digits noise.
fn rounded(value: f32) -> f32 {
    (value * 1_000.0).round() / 1_000.0
}
