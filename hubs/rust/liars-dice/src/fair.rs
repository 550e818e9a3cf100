//! What lets a host prove that it did not pick the dice.

use std::collections::BTreeMap;

use game_module_contract::{FairGame, GameError, GameModule, NewGame, Progress, seat_of};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{Bid, DICE_EACH, LiarsDice, State, View};

/// The rules of a table.
#[derive(Serialize, Deserialize)]
pub struct Rules {
    /// How many play.
    pub seats: usize,
}

/// A match that is over, with all that is needed to roll its dice again.
#[derive(Serialize, Deserialize)]
pub struct Reveal {
    /// The host's randomness.
    pub secret: [u8; 32],
    /// The players' randomness.
    pub contributions: Vec<String>,
    /// Each seat's dice.
    pub dice: Vec<[u8; DICE_EACH]>,
    /// The bids, going round from the first seat.
    pub bids: Vec<Bid>,
    /// The seat that has won, unless the match was stopped.
    pub winner: Option<usize>,
}

/// Each seat's dice are the last digits, in base 6, of its own eight bytes of a key. The key is the
/// secret, hashed with each contribution in turn.
fn roll(new_game: &NewGame) -> Vec<[u8; DICE_EACH]> {
    let mix = |key, text: &String| {
        Sha256::new_with_prefix(key)
            .chain_update(text)
            .finalize()
            .into()
    };
    let key: [u8; 32] = new_game.contributions.iter().fold(new_game.secret, mix);
    let cups = key.as_chunks().0.iter().map(|&bytes| {
        let number = u64::from_be_bytes(bytes);
        std::array::from_fn(|die| (number / 6u64.pow(die as u32) % 6) as u8 + 1)
    });
    cups.take(new_game.players.len()).collect()
}

impl FairGame for LiarsDice {
    type Rules = Rules;

    fn rules(&self, seats: usize, options: &BTreeMap<String, Value>) -> Result<Rules, GameError> {
        self.check_table(seats, options).map(|()| Rules { seats })
    }

    fn seat_count(&self, rules: &Rules) -> usize {
        rules.seats
    }

    fn commitment(&self, rules: &Rules, secret: [u8; 32]) -> [u8; 32] {
        let hash = Sha256::new_with_prefix(format!("liars-dice/{}\0", rules.seats));
        hash.chain_update(secret).finalize().into()
    }

    fn create_game_with(&self, rules: &Rules, new_game: &NewGame) -> Result<State, GameError> {
        if new_game.players.len() != rules.seats {
            let cause = "there must be a name for each seat";
            return Err(GameError::new(400, "INVALID_PLAYER_COUNT", cause));
        }
        Ok(State {
            id: new_game.id.clone(),
            names: new_game.players.clone(),
            secret: new_game.secret,
            contributions: new_game.contributions.clone(),
            dice: roll(new_game),
            bids: Vec::new(),
            called: false,
        })
    }

    fn rules_of(&self, state: &State) -> Rules {
        let seats = state.names.len();
        Rules { seats }
    }

    fn progress(&self, state: &State) -> Progress {
        let winner = state.winner();
        let seats = 0..state.names.len();
        Progress {
            turn: state.turn(),
            hands_ended: 0,
            scores: seats.map(|seat| u32::from(winner == Some(seat))).collect(),
            winners: winner.into_iter().collect(),
        }
    }

    fn take_seat(&self, state: &mut State, player: &str, name: &str) -> Result<(), GameError> {
        let seat = seat_of(player, state.names.len())?;
        state.names[seat] = name.to_owned();
        Ok(())
    }

    /// A match has only one roll, so no earlier hand needs hiding from a player.
    fn view_since(&self, state: &State, player: &str, _first_hand: u32) -> View {
        self.view_for(state, &[player])
    }

    fn stop(&self, state: State) -> Reveal {
        Reveal {
            winner: state.winner(),
            secret: state.secret,
            contributions: state.contributions,
            dice: state.dice,
            bids: state.bids,
        }
    }
}
