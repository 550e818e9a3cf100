//! One sitting at the table: its state, and the parts that are drawn from it.

mod access;
mod caption;
mod controls;
mod emote_wheel;
mod felt;
mod line;
mod moves;
mod order;
mod own_view;
mod page;
mod paper;
mod playback;
mod press_guard;
mod rack;
mod result;
mod seating;
mod seats;
mod shown;
mod sitting;
mod talk;
mod viewport;

use dioxus::prelude::*;
use dominoes_engine::{Action, Arm, Seat, Tile, View};

use self::controls::Controls;
pub(crate) use self::press_guard::use_board_guard;
pub use self::press_guard::use_press_guard;
pub use self::shown::Shown;
pub(crate) use self::sitting::Sitting;
use crate::line::narration::{Names, Narrator, Remark, Scene};
use crate::{BoardProps, Language, Playback};

/// Everything that the parts of the table are drawn from, for one render.
struct Render<'a> {
    props: &'a BoardProps,
    /// The newest view, with only this screen's hands. The props' may be older, or hold others.
    view: &'a View,
    scene: &'a Scene<'a>,
    names: &'a Names,
    remarks: &'a [Remark],
    language: Language,
    /// The seat at the near edge.
    bottom: Seat,
    /// Whether the near seat's tiles may be shown.
    rack_open: bool,
    /// What the player may do right now.
    legal: &'a [Action],
    /// Whether the player is between two draws, when a tap on the boneyard is kept for the next.
    is_drawing: bool,
    controls: Controls,
}

impl Render<'_> {
    fn narrator(&self) -> Narrator<'_> {
        Narrator {
            view: self.view,
            names: self.names,
            language: self.language,
        }
    }

    fn colour(&self, seat: Seat) -> Option<&'static str> {
        Some(self.props.seats.get(seat.index())?.colour?.name())
    }

    fn side_colour(&self, side: usize) -> Option<&'static str> {
        let rules = &self.view.rules;
        self.colour(
            rules
                .seats()
                .find(|&seat| rules.side_of(seat).index() == side)?,
        )
    }

    /// The sides in the order that their scores are written: the player's own first.
    fn sides(&self) -> impl Iterator<Item = usize> + use<> {
        let (rules, count) = (&self.view.rules, self.scene.scores.len());
        let own = self
            .view
            .viewer_ids
            .first()
            .filter(|_| self.view.viewer_ids.len() == 1);
        let first = own.map_or(0, |&seat| rules.side_of(seat).index());
        (first..first + count).map(move |side| side % count)
    }

    fn is_live(&self) -> bool {
        self.props.playback == Playback::Live
    }

    fn counts_ends(&self) -> bool {
        self.view.rules.scores_ends()
    }

    fn hints(&self) -> bool {
        self.props.preferences.hints.unwrap_or(!self.counts_ends())
    }

    fn is_highlighted(&self, tile: Tile) -> bool {
        self.props.highlighted.contains(tile)
    }

    fn is_playable(&self, tile: Tile) -> bool {
        self.legal.iter().any(|action| action.tile() == Some(tile))
    }

    fn fits(&self, tile: Tile, arm: Option<Arm>) -> bool {
        self.legal.contains(&Action::Play { tile, arm })
    }

    fn selected(&self) -> Option<Tile> {
        self.controls
            .selected(self.view.version)
            .filter(|_| !self.legal.is_empty())
    }
}

/// Does `work` in a browser task of its own, so that a slow phone can answer a touch in between.
fn later(work: impl FnOnce() + 'static) {
    spawn(async move {
        page::sleep(0).await;
        work();
    });
}

/// Text for screen readers only.
fn unseen(text: String) -> Element {
    rsx! {
        span { class: "dm-unseen", "{text} " }
    }
}

fn px(length: f32) -> String {
    format!("{}px", length.round() as i32)
}

fn translate(x: f32, y: f32) -> String {
    format!("translate({},{})", px(x), px(y))
}
