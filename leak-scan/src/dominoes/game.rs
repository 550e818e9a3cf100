//! Dominoes, behind the audit's trait.

use dominoes_engine::{Secret, Style};
use serde_json::Value;

use super::{
    board,
    channels::{self, Source},
    manifest, table, twins,
    world::Position,
};
use crate::{Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Scan, Twin, Vary, Viewer};

/// Dominoes in every style, under random house rules. The default reads every channel.
#[derive(Clone, Debug)]
pub struct Dominoes {
    sources: Vec<Source>,
}

impl Default for Dominoes {
    fn default() -> Self {
        let sources = [channels::SOURCES, board::SOURCES].concat();
        Self { sources }
    }
}

impl Dominoes {
    /// The scan that `leak-scan` makes by default: a match of every style whatever the seed, and
    /// the styles again, twice at most, if those matches leave too little checked.
    pub fn scan_of_every_style() -> Scan {
        Scan {
            matches: Style::ALL.len(),
            extra_batches: 2,
            ..Scan::default()
        }
    }

    /// Reads only the channels named.
    ///
    /// # Panics
    /// If a name is not in the default's manifest.
    pub fn only(channels: &[&str]) -> Self {
        let all = Self::default();
        let source = |name: &&str| match all.source(name) {
            Some(source) => *source,
            None => panic!("dominoes has no channel {name:?}"),
        };
        let sources = channels.iter().map(source).collect();
        Self { sources }
    }

    fn source(&self, name: &str) -> Option<&Source> {
        self.sources.iter().find(|source| source.0.name == name)
    }
}

/// The first deal of a match under `secret`: four hands of ten from 55 tiles, so over 2^100 ways.
pub(super) fn first_deal(secret: [u8; 32]) -> String {
    let game = table::start(Style::Cuban.into(), Secret::new(secret));
    let deal = game.round().deal();
    let hands: Vec<_> = deal.hands().iter().map(|hand| hand.bits()).collect();
    format!("{hands:x?}")
}

impl Game for Dominoes {
    type State = Position;

    fn manifest(&self) -> Manifest {
        manifest::manifest(self.sources.iter().map(|source| source.0).collect())
    }

    fn deal(&self, randomness: &mut Randomness) -> String {
        first_deal(randomness.bytes())
    }

    fn play(&self, number: usize, dice: &mut Dice) -> Vec<Position> {
        table::play(number, dice)
    }

    fn moment(&self, position: &Position) -> Moment {
        position.moment.clone()
    }

    fn hidden(&self, position: &Position, viewer: Viewer) -> Hidden {
        position.hidden(viewer)
    }

    fn sent(&self, position: &Position, viewer: Viewer, channel: &str) -> Vec<Message> {
        let source = self.source(channel);
        source.map_or_else(Vec::new, |(_, read)| read(position.game(), viewer))
    }

    fn twin(
        &self,
        history: &[Position],
        viewer: Viewer,
        vary: Vary,
        dice: &mut Dice,
    ) -> Twin<Position> {
        let now = history.last();
        now.map_or(Twin::NotFound, |now| twins::twin(now, viewer, vary, dice))
    }

    fn record(&self, position: &Position) -> Value {
        serde_json::to_value(position.record()).expect("a record is JSON")
    }
}
