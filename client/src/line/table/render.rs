//! What the parts of a line game's table are drawn from.

use crate::base::table::Table;
use crate::line::board::BoardProps;
use crate::line::narration::Narrator;
use crate::line::scene::Scene;

/// The shared [`Table`], with what only the line games know, during one render.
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
}
