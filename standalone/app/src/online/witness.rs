//! The fair-play evidence of a room's match, of any family.

use dominoes_client::family::Witness;
use dominoes_engine::trains::TrainGames;
use dominoes_engine::{Commitment, LineGames};

use super::view::AnyView;
use crate::fair::FairPlay;
use crate::game::{AnyRules, Game, GameRecord, in_any_game, map_game};
use crate::history::{Finished, HistoryEntry};

/// What this browser was shown while a match was dealt and played.
pub type AnyWitness = Game<Witness<LineGames>, Witness<TrainGames>>;

impl AnyWitness {
    /// See [`Witness::remote`].
    pub fn remote(commitment: Commitment, rules: AnyRules, discarded: u32) -> Self {
        map_game!(rules, rules => Witness::remote(commitment, rules, discarded))
    }

    pub fn commitment(&self) -> Commitment {
        in_any_game!(self, witness => witness.commitment())
    }

    pub fn has_opened(&self) -> bool {
        in_any_game!(self, witness => witness.has_opened())
    }

    /// Notes a view. The socket has dropped any that is of another family than its room.
    pub fn observe(&mut self, view: &AnyView) {
        match (self, view) {
            (Self::Line(witness), Game::Line(view)) => witness.observe(view),
            (Self::Trains(witness), Game::Trains(view)) => witness.observe(view),
            (Self::Line(_), Game::Trains(_)) | (Self::Trains(_), Game::Line(_)) => {}
        }
    }

    /// The history's entry of this `id` for the match, unless `record` is of another family.
    pub fn with_record(self, id: String, record: GameRecord) -> Option<HistoryEntry> {
        Some(match self {
            Self::Line(witness) => Game::Line(Finished {
                witness: Some(witness),
                ..Finished::new(id, record.line()?)
            }),
            Self::Trains(witness) => Game::Trains(Finished {
                witness: Some(witness),
                ..Finished::new(id, record.trains()?)
            }),
        })
    }

    /// What the fair-play dialog shows. It can be checked once there is a `record`.
    pub fn fair_play(self, record: Option<GameRecord>) -> FairPlay {
        match self {
            Self::Line(witness) => FairPlay::new(witness, record.and_then(Game::line)),
            Self::Trains(witness) => FairPlay::new(witness, record.and_then(Game::trains)),
        }
    }
}
