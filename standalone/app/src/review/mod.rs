//! A recorded match: replayed, reviewed, shared, and taken over for practice.

mod analysis;
mod chart;
mod deck;
mod import;
mod last_move;
mod luck;
mod report;
mod screen;
mod share;
mod timeline;
mod words;

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_bot::review::Review;
use dominoes_engine::{Seat, Side};

pub use import::Import;
pub use screen::{FinishedScreen, ReplayScreen};

use self::timeline::{Frame, Timeline};

/// What the parts of the screen share.
#[derive(Clone)]
struct Desk {
    timeline: Rc<Timeline>,
    /// The hands that have been reviewed so far.
    review: Signal<Review>,
    /// The frame on the table, by its place in the timeline.
    place: Signal<usize>,
    /// Whose view the table shows, and whose play is reported.
    seat: Signal<Seat>,
    table: Signal<Option<Rc<MountedData>>>,
}

impl Desk {
    fn frame(&self) -> Frame {
        self.timeline.frames[*self.place.read()]
    }

    fn side(&self) -> Side {
        self.timeline.rules().side_of(*self.seat.read())
    }

    /// A click handler that shows `frame`, and brings the table back into sight.
    fn jump_to(&self, frame: Frame) -> impl FnMut(MouseEvent) + use<> {
        let (mut place, table, target) = (self.place, self.table, self.timeline.place(frame));
        move |_| {
            place.set(target);
            if let Some(table) = table() {
                spawn(async move {
                    let _ = table.set_focus(true).await;
                    crate::browser::window().scroll_to_with_x_and_y(0.0, 0.0);
                });
            }
        }
    }
}
