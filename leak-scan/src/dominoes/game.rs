//! Dominoes, as a game that the scanner can audit.

use dominoes_engine::{Secret, Style};
use game_leak_scan::{
    Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Twin, Vary, Viewer,
};
use serde_json::Value;

use super::{
    board,
    channels::{self, ChannelReader},
    manifest, random_match, twins,
    world::Position,
};

/// Dominoes in every style, under random house rules. The default reads every channel.
#[derive(Clone, Debug)]
pub struct Dominoes {
    readers: Vec<ChannelReader>,
}

impl Default for Dominoes {
    fn default() -> Self {
        let readers = [channels::READERS, board::READERS].concat();
        Self { readers }
    }
}

impl Dominoes {
    /// Reads only the channels named.
    ///
    /// # Panics
    /// If a name is not in the default's manifest.
    pub fn only(channels: &[&str]) -> Self {
        let all = Self::default();
        let reader = |name: &&str| match all.reader(name) {
            Some(reader) => *reader,
            None => panic!("dominoes has no channel {name:?}"),
        };
        let readers = channels.iter().map(reader).collect();
        Self { readers }
    }

    fn reader(&self, name: &str) -> Option<&ChannelReader> {
        self.readers
            .iter()
            .find(|(channel, _)| channel.name == name)
    }
}

/// The first deal of a match under `secret`. Four hands of ten from 55 tiles have over 2^100 deals.
pub(super) fn first_deal(secret: [u8; 32]) -> String {
    let game = random_match::start(Style::Cuban.into(), Secret::new(secret));
    let deal = game.round().deal();
    let hands: Vec<_> = deal.hands().iter().map(|hand| hand.bits()).collect();
    format!("{hands:x?}")
}

impl Game for Dominoes {
    type State = Position;

    fn manifest(&self) -> Manifest {
        manifest::manifest(self.readers.iter().map(|(channel, _)| *channel).collect())
    }

    fn deal(&self, randomness: &mut Randomness) -> String {
        first_deal(randomness.bytes())
    }

    fn play(&self, number: usize, rng: &mut Dice) -> Vec<Position> {
        random_match::play(number, rng)
    }

    fn moment(&self, position: &Position) -> Moment {
        position.moment.clone()
    }

    fn hidden(&self, position: &Position, viewer: Viewer) -> Hidden {
        position.hidden(viewer)
    }

    fn sent(&self, position: &Position, viewer: Viewer, channel: &str) -> Vec<Message> {
        let reader = self.reader(channel);
        reader.map_or_else(Vec::new, |(_, read)| read(position.game(), viewer))
    }

    fn twin(
        &self,
        history: &[Position],
        viewer: Viewer,
        vary: Vary,
        rng: &mut Dice,
    ) -> Twin<Position> {
        let position = history.last();
        position.map_or(Twin::NotFound, |position| {
            twins::twin(position, viewer, vary, rng)
        })
    }

    fn record(&self, position: &Position) -> Value {
        serde_json::to_value(position.record()).expect("a record is JSON")
    }
}
