//! What a host that proves its deals, and lets people come and go, asks of a game.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::changes::TypedField;
use crate::error::{GameError, to_json};
use crate::module::GameModule;
use crate::new_game::NewGame;

/// The public facts by which a host runs a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The seat on turn, from 0. There is none once the match has ended.
    pub turn: Option<usize>,
    /// How many hands have been played out. A game that has no hands leaves it at 0.
    pub hands_ended: u32,
    /// Each side's score.
    pub scores: Vec<u32>,
    /// The sides that have won, from 0. It is empty until the match has ended, and after a draw.
    pub winners: Vec<usize>,
}

/// A game whose deals can be proved fair, and whose seats can change hands during a match.
///
/// The host settles the rules, draws a secret and shows its [commitment](FairGame::commitment).
/// The players then add their own randomness, and the match is dealt from both. Wrap the game in
/// [`Json`](crate::Json) to use it as a [`JsonFairGame`](crate::JsonFairGame).
///
/// The game must have a bot of the level `normal`, which plays for whoever is away.
pub trait FairGame: GameModule<State: Clone> {
    /// All that a table settles before a match. Anybody may be shown it.
    type Rules: Serialize + DeserializeOwned;

    /// The rules that these table options give to so many seats.
    ///
    /// # Errors
    /// 400 `INVALID_PLAYER_COUNT` or `INVALID_TABLE_OPTION`.
    fn rules(
        &self,
        seats: usize,
        options: &BTreeMap<String, Value>,
    ) -> Result<Self::Rules, GameError>;

    /// How many play at a table that has these options and names no number.
    ///
    /// # Errors
    /// 400 `INVALID_TABLE_OPTION`.
    fn usual_seats(&self, _options: &BTreeMap<String, Value>) -> Result<usize, GameError> {
        Ok(self.catalog().min_players)
    }

    /// How many seats the table has.
    fn seat_count(&self, rules: &Self::Rules) -> usize;

    /// How many scores are kept. The seats go to the sides in turn, so partners sit apart.
    fn side_count(&self, rules: &Self::Rules) -> usize {
        self.seat_count(rules)
    }

    /// About how many milliseconds a bot of this level takes to choose a move, so that a host can
    /// budget for it. It is 0 for a bot that does no search.
    ///
    /// # Errors
    /// 400 `INVALID_DIFFICULTY`.
    fn thinking_ms(&self, _rules: &Self::Rules, level: &str) -> Result<u32, GameError> {
        self.catalog().check_level(level).map(|()| 0)
    }

    /// The hash that binds a host to a secret and the rules, and tells nothing of the deals.
    fn commitment(&self, rules: &Self::Rules, secret: [u8; 32]) -> [u8; 32];

    /// Starts a match under rules that are settled, in place of `new_game`'s options. The deals
    /// must depend on the secret and on every contribution.
    ///
    /// # Errors
    /// 400: the names or the contributions will not do.
    fn create_game_with(
        &self,
        rules: &Self::Rules,
        new_game: &NewGame,
    ) -> Result<Self::State, GameError>;

    /// The rules that a match is played under.
    fn rules_of(&self, state: &Self::State) -> Self::Rules;

    /// How far the match has come.
    fn progress(&self, state: &Self::State) -> Progress;

    /// Gives a seat to somebody new, under their own name, as a hand is dealt.
    ///
    /// # Errors
    /// 404 `PLAYER_NOT_FOUND`, or 400 if the name will not do.
    fn take_seat(
        &self,
        state: &mut Self::State,
        player_id: &str,
        name: &str,
    ) -> Result<(), GameError>;

    /// What somebody may know who has had a seat since hand `first_hand` (from 0) was dealt. Of
    /// earlier hands they may know only what a spectator does.
    fn view_since(&self, state: &Self::State, player_id: &str, first_hand: u32) -> Self::View;

    /// The proof and the record so far, of a match that was conceded or called off. They show
    /// every secret, so no copy of the match may be played on.
    fn stop(&self, state: Self::State) -> Self::Reveal;

    /// An action as one word, with no space in it, for a host that stores each move by itself.
    ///
    /// # Errors
    /// 500 `NOT_JSON`.
    fn write_move(&self, action: &Self::Action) -> Result<String, GameError> {
        Ok(to_json(action)?.replace(' ', "\\u0020"))
    }

    /// Reads what [`FairGame::write_move`] wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// 400 `BAD_ACTION`.
    fn read_move(&self, word: &str) -> Result<Self::Action, GameError> {
        self.parse_action(word)
    }

    /// Takes out of a view its large fields that a move changes little, such as its log or its rules.
    /// It is only for speed: [`Changes`](crate::Changes) compares every other field as JSON.
    fn take_typed_fields(&self, _view: &mut Self::View) -> Vec<TypedField> {
        Vec::new()
    }
}
