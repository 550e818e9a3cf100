//! Makes the review of a record.

use dominoes_engine::{Action, Match, Record, RecordError, Seat};

use super::grade::{Grade, grade_with};
use super::match_review::{HandReview, Review};
use super::outlook::Forecaster;
use crate::line::coach::{Example, example};
use crate::line::master::Master;

/// The seed that the app and the command line review with.
pub const DEFAULT_SEED: u64 = 1;

impl Review {
    /// Reviews every hand of a record, finished or not.
    ///
    /// # Errors
    /// [`Record::replay`] refuses the record.
    pub fn new(record: &Record, seed: u64) -> Result<Self, RecordError> {
        Ok(Reviewer::new(record, seed)?.review())
    }
}

/// Reviews a record's hands one at a time, with the same results as [`Review::new`].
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
    /// Checks the record, and does the work that all its hands share.
    ///
    /// # Errors
    /// [`Record::replay`] refuses the record.
    pub fn new(record: &Record, seed: u64) -> Result<Self, RecordError> {
        record.replay()?;
        Ok(Self {
            opening: record.opening()?,
            hands: record.hands.iter().map(|hand| hand.moves.clone()).collect(),
            forecaster: Forecaster::new(&record.rules, seed),
            seed,
            judge: None,
        })
    }

    /// Has master grade the choices in place of hard. Master uses its model, or where it has none,
    /// twice as many deals. The review then takes two to several times as long.
    #[must_use]
    pub fn judged_by(self, master: Master) -> Self {
        Self {
            judge: Some(master),
            ..self
        }
    }

    /// The review of every hand.
    pub fn review(&self) -> Review {
        Review {
            hands: (0..).map_while(|number| self.hand(number)).collect(),
        }
    }

    /// The review of hand `number`, from 0. `None` if the record has no such hand.
    pub fn hand(&self, number: usize) -> Option<HandReview> {
        let (dealt, moves) = self.dealt(number)?;
        let outlook = |played| self.forecaster.outlook(dealt.round(), &moves[..played]);
        let deal = outlook(0)?;
        let mut chances = vec![deal.chances.clone()];
        let mut grades = Vec::new();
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

    /// Like [`Reviewer::hand`], but much quicker: it has only `seat`'s grades, and no `chances`.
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

    /// For one of this record's grades, a typical way that the hand goes after the move that was played
    /// and after the best move.
    pub fn example(&self, grade: &Grade) -> Option<Example> {
        let (dealt, moves) = self.dealt(grade.hand)?;
        let mut before_each = dealt.versions(moves.iter().copied());
        let game = before_each.nth(grade.move_index)?;
        example(&game.view(grade.seat), grade.played, grade.best, self.seed)
    }

    /// The match as hand `number` was dealt, and that hand's moves. A `Match` holds all its results,
    /// so keeping one for each hand would take memory as the square of the match's length.
    fn dealt(&self, number: usize) -> Option<(Match, &[Action])> {
        let moves = self.hands.get(number)?;
        let mut game = self.opening.clone();
        for &action in self.hands[..number].iter().flatten() {
            game.play(action).expect("`new` has replayed these moves");
        }
        Some((game, moves))
    }

    fn grade(&self, game: &Match, played: Action) -> Option<Grade> {
        let view = game.view(game.round().turn());
        grade_with(&view, played, self.seed, self.judge.as_ref())
    }
}
