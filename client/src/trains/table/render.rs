//! What the parts of a train game's table are drawn from.

use dominoes_engine::Tile;
use dominoes_engine::trains::{Action, Place};

use crate::base::table::Table;
use crate::trains::board::BoardProps;
use crate::trains::narration::Narrator;
use crate::trains::scene::Scene;

/// The shared [`Table`], with what only the train games know, during one render.
#[derive(Clone, Copy)]
pub(super) struct Render<'a> {
    pub table: &'a Table<'a>,
    /// Its view has only this screen's hands. The view in `props` may be older, or hold others.
    pub scene: &'a Scene<'a>,
    pub props: &'a BoardProps,
}

impl Render<'_> {
    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.scene, self.table.roster)
    }

    /// The tiles that advice names, each with its place and its `data-mark`.
    pub fn advised(&self) -> impl Iterator<Item = (Tile, Place, &'static str)> + use<> {
        let advice = self.props.advice;
        let marks = advice.map(|advice| advice.marks(self.table, self.scene.view, Action::tile));
        let play = |(action, mark)| match action {
            Action::Play { tile, on } => Some((tile, on, mark)),
            Action::Draw | Action::Pass | Action::Stop => None,
        };
        marks.into_iter().flatten().filter_map(play)
    }

    /// The near seat's train, then each other seat's in playing order, and last the Mexican.
    pub fn trains(&self) -> Vec<Place> {
        let seats = self.table.roster.seats_from(self.table.near_seat);
        let trains = seats.into_iter().map(Place::Train);
        trains.chain([Place::Mexican]).collect()
    }
}
