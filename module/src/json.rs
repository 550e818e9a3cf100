//! Any game as a trait object, with states, actions and views as JSON text.

use serde::Serialize;

use crate::catalog::Catalog;
use crate::contract::{BotSeats, GameModule, NewGame};
use crate::error::GameError;
use crate::wire::{GameSummary, MoveRecord};

/// [`GameModule`] with JSON text in place of each game's own types, so that one registry can hold
/// them all. Each method is that trait's; one that takes a state also fails with `BAD_STATE`.
///
/// ```
/// use dominoes_module::{Dominoes, Json, JsonModule};
///
/// let registry: Vec<Box<dyn JsonModule>> = vec![Box::new(Json(Dominoes))];
/// assert_eq!(registry[0].catalog().id, "dominoes");
/// ```
pub trait JsonModule: Send + Sync {
    /// The game's entry in the catalog.
    fn catalog(&self) -> Catalog;
    /// The version of the state's JSON.
    fn schema_version(&self) -> u32;
    /// A new match's state.
    fn create_game(&self, new_game: &NewGame) -> Result<String, GameError>;
    /// A state stored under version `from`, in the current version.
    fn migrate(&self, state: &str, from: u32) -> Result<String, GameError>;
    /// An action in its usual spelling.
    fn parse_action(&self, action: &str) -> Result<String, GameError>;
    /// The state after a player's action.
    fn apply_action(&self, state: &str, player_id: &str, action: &str)
    -> Result<String, GameError>;
    /// The array of what a player may do.
    fn legal_actions(&self, state: &str, player_id: Option<&str>) -> Result<String, GameError>;
    /// What these players may know.
    fn view_for(&self, state: &str, viewer: &[&str]) -> Result<String, GameError>;
    /// The match for a public list.
    fn summarize(&self, state: &str) -> Result<GameSummary, GameError>;
    /// The match's version.
    fn version_of(&self, state: &str) -> Result<u32, GameError>;
    /// The whole public log.
    fn moves_of(&self, state: &str) -> Result<Vec<MoveRecord>, GameError>;
    /// The state after one bot action, or `None` if no bot is on turn.
    fn bot_step(
        &self,
        state: &str,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<String>, GameError>;
    /// The proof and the record of an ended match.
    fn reveal(&self, state: &str) -> Result<String, GameError>;
}

/// Makes a [`JsonModule`] of a [`GameModule`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Json<M>(pub M);

fn to_json(value: &impl Serialize) -> Result<String, GameError> {
    serde_json::to_string(value).map_err(|error| GameError::new(500, "NOT_JSON", error))
}

impl<M: GameModule + Send + Sync> JsonModule for Json<M> {
    fn catalog(&self) -> Catalog {
        self.0.catalog()
    }

    fn schema_version(&self) -> u32 {
        self.0.schema_version()
    }

    fn create_game(&self, new_game: &NewGame) -> Result<String, GameError> {
        to_json(&self.0.create_game(new_game)?)
    }

    fn migrate(&self, state: &str, from: u32) -> Result<String, GameError> {
        to_json(&self.0.migrate(state, from)?)
    }

    fn parse_action(&self, action: &str) -> Result<String, GameError> {
        to_json(&self.0.parse_action(action)?)
    }

    fn apply_action(
        &self,
        state: &str,
        player_id: &str,
        action: &str,
    ) -> Result<String, GameError> {
        let action = self.0.parse_action(action)?;
        let mut state = self.0.load(state)?;
        self.0.apply_action(&mut state, player_id, action)?;
        to_json(&state)
    }

    fn legal_actions(&self, state: &str, player_id: Option<&str>) -> Result<String, GameError> {
        to_json(&self.0.legal_actions(&self.0.load(state)?, player_id))
    }

    fn view_for(&self, state: &str, viewer: &[&str]) -> Result<String, GameError> {
        to_json(&self.0.view_for(&self.0.load(state)?, viewer))
    }

    fn summarize(&self, state: &str) -> Result<GameSummary, GameError> {
        Ok(self.0.summarize(&self.0.load(state)?))
    }

    fn version_of(&self, state: &str) -> Result<u32, GameError> {
        Ok(self.0.version_of(&self.0.load(state)?))
    }

    fn moves_of(&self, state: &str) -> Result<Vec<MoveRecord>, GameError> {
        Ok(self.0.moves_of(&self.0.load(state)?))
    }

    fn bot_step(
        &self,
        state: &str,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<String>, GameError> {
        let mut state = self.0.load(state)?;
        let moved = self.0.bot_step(&mut state, bots, seed)?;
        moved.then(|| to_json(&state)).transpose()
    }

    fn reveal(&self, state: &str) -> Result<String, GameError> {
        to_json(&self.0.reveal(&self.0.load(state)?)?)
    }
}
