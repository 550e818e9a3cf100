//! Dominoes with a leak added to one channel.

use dominoes_engine::{Rules, Secret, Style};
use game_leak_scan::{
    Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Twin, Vary, Viewer,
};
use serde_json::Value;

use super::plants::AddLeak;
use crate::dominoes::{game::Dominoes, random_match, world::Position};

pub(super) struct LeakyDominoes {
    pub honest: Dominoes,
    pub add_leak: AddLeak,
}

impl Game for LeakyDominoes {
    type State = Position;

    /// Plays a short match that has all that the plants need: a forced lead, a boneyard and several hands.
    fn play(&self, _number: usize, rng: &mut Dice) -> Vec<Position> {
        let rules = Rules::new(Style::AllFives, 3, [("target", "100")]);
        let rules = rules.expect("three can play All Fives to 100");
        random_match::play_out(random_match::start(rules, Secret::new(rng.bytes())), rng)
    }

    fn sent(&self, position: &Position, viewer: Viewer, channel: &str) -> Vec<Message> {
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

    fn moment(&self, position: &Position) -> Moment {
        self.honest.moment(position)
    }

    fn hidden(&self, position: &Position, viewer: Viewer) -> Hidden {
        self.honest.hidden(position, viewer)
    }

    fn twin(
        &self,
        history: &[Position],
        viewer: Viewer,
        vary: Vary,
        rng: &mut Dice,
    ) -> Twin<Position> {
        self.honest.twin(history, viewer, vary, rng)
    }

    fn record(&self, position: &Position) -> Value {
        self.honest.record(position)
    }
}
