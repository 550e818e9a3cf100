//! The state that the parts of the review's screen share, as a context.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_bot::review::TurningPoint;
use dominoes_engine::Seat;

use super::reviewed::{Grade, Reviewed};
use super::timeline::{Frame, Timeline};
use crate::browser;
use crate::explain::{Choice, Explanation, TrainExplainer};
use crate::game::Game;
use crate::players::{Players, is_you};

#[derive(Clone)]
pub struct ReviewState {
    pub timeline: Rc<Timeline>,
    pub review: Signal<Reviewed>,
    pub players: ReadSignal<Players>,
    /// The index of the frame that the reader has gone to, once they have moved.
    pub chosen_index: Signal<Option<usize>>,
    /// The seat whose view the table shows, and whose play is reported.
    pub seat: Signal<Seat>,
    pub table: Signal<Option<Rc<MountedData>>>,
}

impl ReviewState {
    pub fn players(&self) -> Players {
        self.players.cloned()
    }

    /// The index of the frame on show. Until the reader moves, that is the costliest choice, or the
    /// last move while the review is still running.
    pub fn frame_index(&self) -> usize {
        let cost = |grade: &Grade| {
            let chance = (grade.chance_lost * 1e4) as u32;
            (grade.mistake, chance, (grade.loss * 1e2) as u32)
        };
        let costliest = || {
            let grades = self.grades().into_iter().filter(|_| self.is_reviewed());
            Some(self.timeline.index_of(grades.max_by_key(cost)?.frame))
        };
        let last_move = self.timeline.frames.len().saturating_sub(2);
        let chosen = self.chosen_index.cloned();
        chosen.or_else(costliest).unwrap_or(last_move)
    }

    pub fn frame(&self) -> Frame {
        self.timeline.frames[self.frame_index()]
    }

    pub fn is_reviewed(&self) -> bool {
        self.review.read().hand_count() == self.timeline.hand_count()
    }

    /// The grade of the choice on the table, whoever's it is.
    pub fn grade(&self) -> Option<Grade> {
        let frame = self.frame();
        let grades = self.review.read().grades();
        grades.into_iter().find(|grade| grade.frame == frame)
    }

    /// The seat's own grades, without those of anybody who stood in.
    pub fn grades(&self) -> Vec<Grade> {
        let seat = self.seat.cloned();
        let players = self.players.read();
        let is_own = |grade: &Grade| {
            let seq = self.timeline.next_seq(grade.frame);
            grade.seat == seat && players.stand_in(seat, seq).is_none()
        };
        let grades = self.review.read().grades();
        grades.into_iter().filter(is_own).collect()
    }

    pub fn mistakes(&self) -> Vec<Grade> {
        let grades = self.grades().into_iter();
        grades.filter(|grade| grade.mistake).collect()
    }

    /// The turning points, once every hand is reviewed, each with the frame just after its move.
    pub fn turning_points(&self) -> Vec<(Frame, TurningPoint)> {
        if !self.is_reviewed() {
            return Vec::new();
        }
        let with_frame = |point: TurningPoint| {
            let (hand, played) = (point.hand, point.move_index + 1);
            (Frame { hand, played }, point)
        };
        let review = self.review.read();
        let points = review.turning_points(self.timeline.rules, self.seat.cloned());
        points.into_iter().map(with_frame).collect()
    }

    /// The name of whoever plays `seat` in the move that is made from `frame`.
    pub fn mover(&self, seat: Seat, frame: Frame) -> String {
        let seq = self.timeline.next_seq(frame);
        self.players.read().mover(seat, seq)
    }

    /// Each seat's name at `frame`, and the seat that is called "You".
    fn names(&self, frame: Frame) -> (Vec<String>, Option<Seat>) {
        let seats = self.timeline.rules.seats();
        let names = Vec::from_iter(seats.map(|seat| self.mover(seat, frame)));
        let you = names.iter().position(|name| is_you(name));
        (names, you.and_then(Seat::new))
    }

    /// A line game's choice that was graded, as its player saw it.
    pub fn line_choice(&self, grade: &Grade) -> Option<Choice> {
        let view = self.timeline.game_at(grade.frame).line()?.view(grade.seat);
        let (names, you) = self.names(grade.frame);
        Some(Choice { view, names, you })
    }

    pub fn train_explainer(&self, frame: Frame) -> TrainExplainer {
        let (names, you) = self.names(frame);
        TrainExplainer { names, you }
    }

    /// The reason for a mistake, if a fact tells it from the best move.
    pub fn why(&self, grade: &Grade) -> Option<Explanation> {
        Some(match grade.original {
            Game::Line(line) => {
                let (reason, choice) = (line.reason?, self.line_choice(grade)?);
                choice.explainer().why(reason, line.best, line.played)
            }
            Game::Trains(trains) => {
                let explainer = self.train_explainer(grade.frame);
                explainer.why(trains.reason?, trains.best, trains.played)
            }
        })
    }

    /// The place among the scores of the seat's side.
    pub fn side(&self) -> usize {
        self.timeline.rules.side_of(*self.seat.read())
    }

    /// A click handler that shows `frame`, and brings the table back into sight.
    pub fn jump_to(&self, frame: Frame) -> impl FnMut(MouseEvent) + use<> {
        let mut chosen_index = self.chosen_index;
        let table = self.table;
        let target = self.timeline.index_of(frame);
        move |_| {
            chosen_index.set(Some(target));
            if let Some(table) = table() {
                spawn(async move {
                    if let Err(error) = table.set_focus(true).await {
                        browser::log_warning(&error);
                    }
                    browser::window().scroll_to_with_x_and_y(0.0, 0.0);
                });
            }
        }
    }
}
