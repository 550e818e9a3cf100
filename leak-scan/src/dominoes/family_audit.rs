//! One family of dominoes games, as a game that the scanner can audit.

use dominoes_engine::{Secret, family::Family};
use game_leak_scan::{
    Channel, Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Twin, Vary, Viewer,
};
use serde_json::Value;

use super::{
    family::{AuditedFamily, ChannelReader, seats},
    manifest::manifest,
    random_match::{self, TableOptions},
    twins,
    world::Position,
};

/// Some of a family's channels. By itself it plays the family's default style.
#[derive(Clone, Debug)]
pub(super) struct FamilyAudit<F: Family> {
    readers: Vec<ChannelReader<F>>,
}

impl<F: AuditedFamily> FamilyAudit<F> {
    pub fn all() -> Self {
        let readers = F::readers();
        Self { readers }
    }

    /// Reads only those of the channels named that the family has.
    pub fn only(channels: &[&str]) -> Self {
        let all = Self::all();
        let readers = channels.iter().filter_map(|name| all.reader(name));
        let readers = readers.copied().collect();
        Self { readers }
    }

    pub fn channels(&self) -> impl Iterator<Item = Channel> {
        self.readers.iter().map(|(channel, _)| *channel)
    }

    fn reader(&self, name: &str) -> Option<&ChannelReader<F>> {
        let mut readers = self.readers.iter();
        readers.find(|(channel, _)| channel.name == name)
    }
}

/// The hands that a match starts with under `secret`.
pub(super) fn first_deal<F: AuditedFamily>(secret: [u8; 32]) -> String {
    let game = random_match::start::<F>(F::ENTROPY_STYLE.into(), Secret::new(secret));
    let hands = seats(game.rules()).map(|seat| F::hand(game.round(), seat).bits());
    format!("{:x?}", Vec::from_iter(hands))
}

impl<F: AuditedFamily> Game for FamilyAudit<F> {
    type State = Position<F>;

    fn manifest(&self) -> Manifest {
        let mut manifest = manifest(F::DECLARED, F::IDS_LIKE_TILES);
        manifest.channels = self.channels().collect();
        manifest.phases = F::CERTAIN_PHASES.into();
        manifest
    }

    fn deal(&self, randomness: &mut Randomness) -> String {
        first_deal::<F>(randomness.bytes())
    }

    fn play(&self, number: usize, rng: &mut Dice) -> Vec<Position<F>> {
        let options = TableOptions::default();
        random_match::play(F::DEFAULT_STYLE, number, false, &options, rng)
    }

    fn moment(&self, position: &Position<F>) -> Moment {
        position.moment.clone()
    }

    fn hidden(&self, position: &Position<F>, viewer: Viewer) -> Hidden {
        position.hidden(viewer)
    }

    fn sent(&self, position: &Position<F>, viewer: Viewer, channel: &str) -> Vec<Message> {
        let reader = self.reader(channel);
        reader.map_or_else(Vec::new, |(_, read)| read(position.game(), viewer))
    }

    fn twin(
        &self,
        history: &[Position<F>],
        viewer: Viewer,
        vary: Vary,
        rng: &mut Dice,
    ) -> Twin<Position<F>> {
        let position = history.last();
        position.map_or(Twin::NotFound, |position| {
            twins::twin(position, viewer, vary, rng)
        })
    }

    fn record(&self, position: &Position<F>) -> Value {
        serde_json::to_value(position.record()).expect("a record is JSON")
    }
}
