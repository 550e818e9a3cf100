//! The JSON form of a review that the command line and the npm package give.

use serde::Serialize;

use super::grade::Grade;
use super::match_review::{Review, TurningPoint};
use crate::base::family::BotFamily;

#[derive(Serialize)]
struct Report<'a> {
    moves: Vec<GradedMove>,
    hands: Vec<HandReport<'a>>,
    turning_points: Vec<TurningPoint>,
}

#[derive(Serialize)]
struct GradedMove {
    hand: usize,
    #[serde(rename = "move")]
    move_index: usize,
    seat: usize,
    played: String,
    best: String,
    loss: f32,
    error: f32,
    chance_lost: f32,
    mistake: bool,
    reason: Option<String>,
}

#[derive(Serialize)]
struct HandReport<'a> {
    deal_points: &'a [f32],
    deal_wins: &'a [f32],
    chances: &'a [Vec<f32>],
}

impl<F: BotFamily> Review<F> {
    /// What `dominoes review --json` prints. Moves are written as in a record, and seats are numbers.
    pub fn report(&self) -> impl Serialize + '_ {
        let graded = |grade: &Grade<F>| GradedMove {
            hand: grade.hand,
            move_index: grade.move_index,
            seat: grade.seat.index(),
            played: grade.played.to_string(),
            best: grade.best.to_string(),
            loss: grade.loss,
            error: grade.error,
            chance_lost: grade.chance_lost,
            mistake: grade.mistake,
            reason: grade.reason.as_ref().map(ToString::to_string),
        };
        let hands = self.hands.iter().map(|hand| HandReport {
            deal_points: &hand.deal.points,
            deal_wins: &hand.deal.hands_won,
            chances: &hand.chances,
        });
        Report {
            moves: self.grades().map(graded).collect(),
            hands: hands.collect(),
            turning_points: self.turning_points_at(0),
        }
    }
}
