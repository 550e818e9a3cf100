//! Makes the review of a record.

use std::fmt::Debug;

use dominoes_engine::family::{Match, Record};
use dominoes_engine::{RecordError, Seat};

use super::grade::Grade;
use super::match_review::{HandReview, Review};
use super::outlook::Outlook;
use crate::base::family::BotFamily;

/// The seed that the app and the command line review with.
pub const DEFAULT_SEED: u64 = 1;

/// A family of games whose matches can be reviewed. Only this crate can implement it.
pub trait ReviewFamily: BotFamily {
    #[doc(hidden)]
    type Judge: Judge<Self>;
}

/// What a family's bots work out for a review.
pub trait Judge<F: BotFamily>: Clone + Debug {
    /// Does the work that all of a match's hands share.
    fn new(rules: &F::Rules, seed: u64) -> Self;

    /// The grade of a move by the seat on turn, whose view this is, if it had a choice.
    fn grade(&self, view: &F::View, played: F::Action) -> Option<Grade<F>>;

    /// The outlook after `moves`, where `dealt` is the match before the hand's first move.
    fn outlook(&self, dealt: &Match<F>, moves: &[F::Action]) -> Option<Outlook>;
}

impl<F: ReviewFamily> Review<F> {
    /// Reviews every hand of a record, finished or not.
    ///
    /// # Errors
    /// [`Record::replay`] refuses the record.
    pub fn new(record: &Record<F>, seed: u64) -> Result<Self, RecordError> {
        Ok(Reviewer::new(record, seed)?.review())
    }
}

/// Reviews a record's hands one at a time, with the same results as [`Review::new`].
#[derive(Clone, Debug)]
pub struct Reviewer<F: ReviewFamily> {
    /// The match before its first move.
    opening: Match<F>,
    /// Each hand's moves.
    hands: Vec<Vec<F::Action>>,
    pub(crate) judge: F::Judge,
}

impl<F: ReviewFamily> Reviewer<F> {
    /// Checks the record, and does the work that all its hands share.
    ///
    /// # Errors
    /// [`Record::replay`] refuses the record.
    pub fn new(record: &Record<F>, seed: u64) -> Result<Self, RecordError> {
        record.replay()?;
        Ok(Self {
            opening: record.opening()?,
            hands: record.hands.iter().map(|hand| hand.moves.clone()).collect(),
            judge: F::Judge::new(&record.rules, seed),
        })
    }

    /// The review of every hand.
    pub fn review(&self) -> Review<F> {
        Review {
            hands: (0..).map_while(|number| self.hand(number)).collect(),
        }
    }

    /// The review of hand `number`, from 0. `None` if the record has no such hand.
    pub fn hand(&self, number: usize) -> Option<HandReview<F>> {
        let (dealt, moves) = self.dealt(number)?;
        let outlook = |played| self.judge.outlook(&dealt, &moves[..played]);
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
    pub fn hand_of(&self, seat: Seat, number: usize) -> Option<HandReview<F>> {
        let (dealt, moves) = self.dealt(number)?;
        let before_each = dealt.clone().versions(moves.iter().copied());
        let own = before_each
            .zip(moves)
            .filter(|(game, _)| game.turn() == Some(seat));
        Some(HandReview {
            deal: self.judge.outlook(&dealt, &[])?,
            chances: Vec::new(),
            grades: own
                .filter_map(|(game, &action)| self.grade(&game, action))
                .collect(),
        })
    }

    /// The match as hand `number` was dealt, and that hand's moves. A `Match` holds all its results,
    /// so keeping one for each hand would take memory as the square of the match's length.
    pub(crate) fn dealt(&self, number: usize) -> Option<(Match<F>, &[F::Action])> {
        let moves = self.hands.get(number)?;
        let mut game = self.opening.clone();
        for &action in self.hands[..number].iter().flatten() {
            game.play(action).expect("`new` has replayed these moves");
        }
        Some((game, moves))
    }

    fn grade(&self, game: &Match<F>, played: F::Action) -> Option<Grade<F>> {
        self.judge.grade(&game.view(game.turn()?), played)
    }
}
