//! The bot's review of a match of any family, as the plain values that the screen shows.

use dominoes_bot::family::{self, BotFamily};
use dominoes_bot::review::{Outlook, Review, TurningPoint};
use dominoes_bot::{review as line, trains::review as trains};
use dominoes_engine::Seat;

use super::Frame;
use crate::game::{AnyAction, AnyRules, Game, GameRecord, in_any_game, map_game};
use crate::worker;

/// The verdict on one choice.
#[derive(Clone, Copy)]
pub struct Grade {
    /// The position that the graded player faced.
    pub frame: Frame,
    pub seat: Seat,
    pub played: AnyAction,
    pub best: AnyAction,
    pub loss: f32,
    pub chance_lost: f32,
    pub mistake: bool,
    /// The grade as the family's bots gave it, with its moves and reason in their own types.
    pub original: Game<line::Grade, trains::Grade>,
}

impl Grade {
    fn of(original: Game<line::Grade, trains::Grade>) -> Self {
        in_any_game!(original, grade => Self {
            frame: Frame { hand: grade.hand, played: grade.move_index },
            seat: grade.seat,
            played: map_game!(original, grade => grade.played),
            best: map_game!(original, grade => grade.best),
            loss: grade.loss,
            chance_lost: grade.chance_lost,
            mistake: grade.mistake,
            original,
        })
    }
}

/// The hands that have been reviewed so far.
pub struct Reviewed(Game<Review, trains::Review>);

/// The review of one hand.
pub type ReviewedHand = Game<line::HandReview, trains::HandReview>;

/// Has the worker review one `hand` of a match, counted from 0.
pub async fn review_hand(record: GameRecord, hand: usize) -> Option<ReviewedHand> {
    Some(match record {
        Game::Line(record) => Game::Line(worker::review_hand(record.into(), hand, None).await?),
        Game::Trains(record) => Game::Trains(worker::review_train_hand(record.into(), hand).await?),
    })
}

impl Reviewed {
    pub fn new(rules: AnyRules) -> Self {
        Self(map_game!(rules, _ => family::Review::default()))
    }

    /// Adds the next hand of the same match.
    pub fn push(&mut self, hand: ReviewedHand) {
        match (&mut self.0, hand) {
            (Game::Line(review), Game::Line(hand)) => review.hands.push(hand),
            (Game::Trains(review), Game::Trains(hand)) => review.hands.push(hand),
            (Game::Line(_), Game::Trains(_)) | (Game::Trains(_), Game::Line(_)) => {}
        }
    }

    pub fn hand_count(&self) -> usize {
        in_any_game!(&self.0, review => review.hands.len())
    }

    /// What each deal was worth.
    pub fn deals(&self) -> Vec<&Outlook> {
        in_any_game!(&self.0, review => review.hands.iter().map(|hand| &hand.deal).collect())
    }

    /// A side's chance of winning the match at `frame`, once that hand is reviewed.
    pub fn chance(&self, frame: Frame, side: usize) -> Option<f32> {
        let chances = in_any_game!(&self.0, review => &review.hands.get(frame.hand)?.chances);
        chances.get(frame.played)?.get(side).copied()
    }

    /// Every grade, in the order played.
    pub fn grades(&self) -> Vec<Grade> {
        match &self.0 {
            Game::Line(review) => review
                .grades()
                .map(|&it| Grade::of(Game::Line(it)))
                .collect(),
            Game::Trains(review) => review
                .grades()
                .map(|&it| Grade::of(Game::Trains(it)))
                .collect(),
        }
    }

    /// The moves that most changed the chance of the side that `seat` plays for.
    pub fn turning_points(&self, rules: AnyRules, seat: Seat) -> Vec<TurningPoint> {
        fn of<F: BotFamily>(
            review: &family::Review<F>,
            rules: &F::Rules,
            seat: Seat,
        ) -> Vec<TurningPoint> {
            review.turning_points(F::side_of(rules, seat))
        }
        match (&self.0, rules) {
            (Game::Line(review), Game::Line(rules)) => of(review, &rules, seat),
            (Game::Trains(review), Game::Trains(rules)) => of(review, &rules, seat),
            (Game::Line(_), Game::Trains(_)) | (Game::Trains(_), Game::Line(_)) => Vec::new(),
        }
    }
}
