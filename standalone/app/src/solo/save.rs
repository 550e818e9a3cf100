//! The match in progress, as it is saved after every move.

use dominoes_bot::Level;
use dominoes_client::Witness;
use dominoes_engine::{Action, Match, Rules, Seat, Secret, Setup, View};
use serde::{Deserialize, Serialize};

use super::names;
use crate::history::Finished;
use crate::{browser, storage};

/// Its name in storage.
pub(super) const NAME: &str = "match";

/// A match between the player and bots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Solo {
    pub(super) id: String,
    pub(super) game: Match,
    pub(super) seat: Seat,
    pub(super) level: Level,
    /// Apart from the secret, and kept, so that a reload or a second tab gets the same moves.
    pub(super) bot_seed: u32,
    pub(super) witness: Option<Witness>,
}

impl Solo {
    /// Deals a match from a fresh secret, with the player in the first seat.
    pub fn deal(rules: Rules, level: Level) -> Self {
        let id = Finished::new_id();
        let game = Setup::new(rules, Secret::new(browser::random_bytes()))
            .id(&id)
            .names(names::cast(rules.seat_count()))
            .start()
            .expect("the id and the names are within their limits");
        let seat = Seat::ALL[0];
        let mut witness = Witness::local(game.commitment(), rules);
        witness.observe(&game.view(seat));
        Self {
            id,
            witness: Some(witness),
            ..Self::practice(game, seat, level)
        }
    }

    /// Plays on from `game` in `seat`. Its deals were not witnessed, so it has no fair-play check.
    pub(super) fn practice(game: Match, seat: Seat, level: Level) -> Self {
        Self {
            id: Finished::new_id(),
            game,
            seat,
            level,
            bot_seed: u32::from_le_bytes(browser::random_bytes()),
            witness: None,
        }
    }

    /// The saved match, ended or not.
    pub fn load() -> Option<Self> {
        storage::load(NAME)
    }

    /// The saved match, if there is play left in it.
    pub fn unfinished() -> Option<Self> {
        Self::load().filter(|solo| solo.game.turn().is_some())
    }

    /// What the player may know.
    pub fn view(&self) -> View {
        self.game.view(self.seat)
    }

    /// Saves the match, and once it has ended puts it in the history.
    pub(super) fn save(&self) {
        if let Some(finished) = self.finished() {
            finished.save();
        }
        storage::save(NAME, self);
    }

    /// The match after `seat`'s action, unless the rules refuse it.
    pub(super) fn after(mut self, seat: Seat, action: Action) -> Option<Self> {
        self.game.apply(seat, action).ok()?;
        if let Some(witness) = &mut self.witness {
            witness.observe(&self.game.view(self.seat));
        }
        Some(self)
    }

    pub(super) fn finished(&self) -> Option<Finished> {
        let mut record = self.game.record()?;
        record.names = names::at_table(self);
        Some(Finished {
            id: self.id.clone(),
            record,
            seat: Some(self.seat),
            level: Some(self.level),
            witness: self.witness.clone(),
        })
    }
}
