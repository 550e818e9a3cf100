//! The state that the parts of the review's screen share, as a context.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_bot::review::{Grade, Review, TurningPoint};
use dominoes_engine::{Seat, Side};

use super::timeline::{Frame, Timeline};
use crate::browser;
use crate::explain::{Choice, Explanation};
use crate::players::{Players, is_you};

#[derive(Clone)]
pub struct ReviewState {
    pub timeline: Rc<Timeline>,
    /// The hands that have been reviewed so far.
    pub review: Signal<Review>,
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
            Some(self.timeline.index_of(Frame::of(&grades.max_by_key(cost)?)))
        };
        let last_move = self.timeline.frames.len().saturating_sub(2);
        let chosen = self.chosen_index.cloned();
        chosen.or_else(costliest).unwrap_or(last_move)
    }

    pub fn frame(&self) -> Frame {
        self.timeline.frames[self.frame_index()]
    }

    pub fn is_reviewed(&self) -> bool {
        self.review.read().hands.len() == self.timeline.record.hands.len()
    }

    /// The grade of the choice on the table, whoever's it is.
    pub fn grade(&self) -> Option<Grade> {
        let review = self.review.read();
        let frame = self.frame();
        let grade = review.grades().find(|grade| Frame::of(grade) == frame);
        grade.copied()
    }

    /// The seat's own grades, without those of anybody who stood in.
    pub fn grades(&self) -> Vec<Grade> {
        let seat = self.seat.cloned();
        let players = self.players.read();
        let is_own = |grade: &Grade| {
            let seq = self.timeline.next_seq(Frame::of(grade));
            grade.seat == seat && players.stand_in(seat, seq).is_none()
        };
        let review = self.review.read();
        review.grades().copied().filter(is_own).collect()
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
        let points = self.review.read().turning_points(self.side());
        points.into_iter().map(with_frame).collect()
    }

    /// The choice that was graded, as its player saw it.
    pub fn choice(&self, grade: &Grade) -> Choice {
        let players = self.players.read();
        let frame = Frame::of(grade);
        let seq = self.timeline.next_seq(frame);
        let seats = self.timeline.rules().seats();
        let names = Vec::from_iter(seats.map(|seat| players.mover(seat, seq)));
        let you = names.iter().position(|name| is_you(name));
        Choice {
            view: self.timeline.game_at(frame).view(grade.seat),
            you: you.and_then(Seat::new),
            names,
        }
    }

    /// The reason for a mistake, if a fact tells it from the best move.
    pub fn why(&self, grade: &Grade) -> Option<Explanation> {
        let reason = grade.reason?;
        let choice = self.choice(grade);
        Some(choice.explainer().why(reason, grade.best, grade.played))
    }

    pub fn side(&self) -> Side {
        self.timeline.rules().side_of(*self.seat.read())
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
