//! Dominoes with one channel spoiled.

use dominoes_engine::{Rules, Secret, Style};
use serde_json::Value;

use super::plants::Spoil;
use crate::{
    Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Twin, Vary, Viewer,
    dominoes::{Dominoes, Position, table},
};

pub(super) struct Planted {
    pub honest: Dominoes,
    pub spoil: Spoil,
}

impl Game for Planted {
    type State = Position;

    /// A short match with every chance to leak: a forced lead, a boneyard, several hands.
    fn play(&self, _number: usize, dice: &mut Dice) -> Vec<Position> {
        let rules = Rules::new(Style::AllFives, 3, [("target", "100")]);
        let rules = rules.expect("three can play All Fives to 100");
        table::play_out(table::start(rules, Secret::new(dice.bytes())), dice)
    }

    fn sent(&self, position: &Position, viewer: Viewer, channel: &str) -> Vec<Message> {
        let mut messages = self.honest.sent(position, viewer, channel);
        for message in &mut messages {
            (self.spoil)(position, viewer, message);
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
        dice: &mut Dice,
    ) -> Twin<Position> {
        self.honest.twin(history, viewer, vary, dice)
    }

    fn record(&self, position: &Position) -> Value {
        self.honest.record(position)
    }
}
