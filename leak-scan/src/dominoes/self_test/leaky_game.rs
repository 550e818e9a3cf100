//! Dominoes with a leak added to one channel.

use dominoes_engine::family::Family;
use game_leak_scan::{
    Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Twin, Vary, Viewer,
};
use serde_json::Value;

use super::leak::AddLeak;
use crate::dominoes::{
    family::AuditedFamily, family_audit::FamilyAudit, random_match, world::Position,
};

pub(super) struct LeakyDominoes<F: Family> {
    pub honest: FamilyAudit<F>,
    pub add_leak: AddLeak<F>,
    pub rules: F::Rules,
    /// A longer match is replaced.
    pub max_moves: u32,
}

impl<F: AuditedFamily> Game for LeakyDominoes<F> {
    type State = Position<F>;

    fn play(&self, _number: usize, rng: &mut Dice) -> Vec<Position<F>> {
        loop {
            if let Some(played) =
                random_match::play_within(self.rules, rng, self.max_moves, u32::MAX)
            {
                return played;
            }
        }
    }

    fn sent(&self, position: &Position<F>, viewer: Viewer, channel: &str) -> Vec<Message> {
        let mut messages = self.honest.sent(position, viewer, channel);
        for message in &mut messages {
            (self.add_leak)(position, viewer, message);
        }
        messages
    }

    fn manifest(&self) -> Manifest {
        self.honest.manifest()
    }

    fn deal(&self, randomness: &mut Randomness) -> String {
        self.honest.deal(randomness)
    }

    fn moment(&self, position: &Position<F>) -> Moment {
        self.honest.moment(position)
    }

    fn hidden(&self, position: &Position<F>, viewer: Viewer) -> Hidden {
        self.honest.hidden(position, viewer)
    }

    fn twin(
        &self,
        history: &[Position<F>],
        viewer: Viewer,
        vary: Vary,
        rng: &mut Dice,
    ) -> Twin<Position<F>> {
        self.honest.twin(history, viewer, vary, rng)
    }

    fn record(&self, position: &Position<F>) -> Value {
        self.honest.record(position)
    }
}
