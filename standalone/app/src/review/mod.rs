//! A recorded match: replayed, reviewed, shared, and taken over for practice.

mod analysis;
mod chart;
mod deck;
mod example;
mod explanation;
mod import;
mod last_move;
mod luck;
mod moves;
mod reasons;
mod report;
mod screen;
mod share;
mod timeline;
mod verdict;
mod whereabouts;
mod words;

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_bot::review::{Grade, Review};
use dominoes_engine::{Seat, Side};

pub use example::TypicalHand;
pub use explanation::Explanation;
pub use import::Import;
pub use moves::action_in_words;
pub use reasons::Choice;
pub use screen::{FinishedReview, FinishedScreen, ReplayScreen};

use self::timeline::{Frame, Timeline};
use crate::players::{Players, is_you};

/// What the parts of the screen share.
#[derive(Clone)]
struct Desk {
    timeline: Rc<Timeline>,
    /// The hands that have been reviewed so far.
    review: Signal<Review>,
    players: ReadSignal<Players>,
    /// The place in the timeline that the reader has gone to, once they have moved.
    chosen: Signal<Option<usize>>,
    /// Whose view the table shows, and whose play is reported.
    seat: Signal<Seat>,
    table: Signal<Option<Rc<MountedData>>>,
}

impl Desk {
    fn players(&self) -> Players {
        self.players.cloned()
    }

    /// The place on the table. At first it is the costliest choice, or the last move until that is known.
    fn place(&self) -> usize {
        let cost = |it: &Grade| {
            (
                it.mistake,
                (it.chance_lost * 1e4) as u32,
                (it.loss * 1e2) as u32,
            )
        };
        let worst = || {
            self.grades()
                .into_iter()
                .filter(|_| self.is_reviewed())
                .max_by_key(cost)
        };
        let worst = || worst().map(|grade| self.timeline.place(Frame::of(&grade)));
        let last_move = self.timeline.frames.len().saturating_sub(2);
        self.chosen.cloned().or_else(worst).unwrap_or(last_move)
    }

    fn frame(&self) -> Frame {
        self.timeline.frames[self.place()]
    }

    fn is_reviewed(&self) -> bool {
        self.review.read().hands.len() == self.timeline.record.hands.len()
    }

    /// The grade of the choice on the table, whoever's it is.
    fn grade(&self) -> Option<Grade> {
        let (review, frame) = (self.review.read(), self.frame());
        review
            .grades()
            .find(|grade| Frame::of(grade) == frame)
            .copied()
    }

    /// The seat's own grades, without those of anybody who stood in.
    fn grades(&self) -> Vec<Grade> {
        let (review, seat) = (self.review.read(), self.seat.cloned());
        let players = self.players.read();
        let is_own = |it: &Grade| {
            players
                .stand_in(seat, self.timeline.next_seq(Frame::of(it)))
                .is_none()
        };
        review
            .grades()
            .filter(|it| it.seat == seat && is_own(it))
            .copied()
            .collect()
    }

    fn mistakes(&self) -> Vec<Grade> {
        self.grades().into_iter().filter(|it| it.mistake).collect()
    }

    /// The choice that was graded, as its player saw it.
    fn choice(&self, grade: &Grade) -> Choice {
        let (players, frame) = (self.players.read(), Frame::of(grade));
        let (seats, seq) = (self.timeline.rules().seats(), self.timeline.next_seq(frame));
        let names = Vec::from_iter(seats.map(|seat| players.mover(seat, seq)));
        Choice {
            view: self.timeline.game_at(frame).view(grade.seat),
            you: names
                .iter()
                .position(|name| is_you(name))
                .and_then(Seat::new),
            names,
        }
    }

    /// The reason for a mistake, if a fact tells it from the best move.
    fn why(&self, grade: &Grade) -> Option<Explanation> {
        let reason = grade.reason?;
        Some(
            self.choice(grade)
                .words()
                .why(reason, grade.best, grade.played),
        )
    }

    fn side(&self) -> Side {
        self.timeline.rules().side_of(*self.seat.read())
    }

    /// A click handler that shows `frame`, and brings the table back into sight.
    fn jump_to(&self, frame: Frame) -> impl FnMut(MouseEvent) + use<> {
        let (mut place, table, target) = (self.chosen, self.table, self.timeline.place(frame));
        move |_| {
            place.set(Some(target));
            if let Some(table) = table() {
                spawn(async move {
                    let _ = table.set_focus(true).await;
                    crate::browser::window().scroll_to_with_x_and_y(0.0, 0.0);
                });
            }
        }
    }
}
