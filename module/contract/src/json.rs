//! Any game as a trait object, with states, actions and views as JSON text.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::catalog::Catalog;
use crate::error::{GameError, to_json};
use crate::module::{BotRequest, GameModule};
use crate::new_game::NewGame;
use crate::wire::{BotSeats, GameSummary, MoveRecord};

/// [`GameModule`] with JSON text in place of each game's own types, so that one registry can hold
/// them all. Each method is that trait's.
///
/// One that takes a state loads it first, and so can also fail with `BAD_STATE`. To make several
/// calls on one state, [`open`](JsonModule::open) it once.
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
    /// A bot's choice.
    fn think(&self, request: &BotRequest<String>) -> Result<String, GameError>;
    /// Loads a state.
    fn open(&self, state: &str) -> Result<Box<dyn OpenGame + '_>, GameError>;

    /// Whether a lobby with so many seats and these options could start.
    fn check_table(
        &self,
        seats: usize,
        options: &BTreeMap<String, Value>,
    ) -> Result<(), GameError> {
        self.catalog().check_table(seats, options)
    }

    /// The state after a player's action.
    fn apply_action(
        &self,
        state: &str,
        player_id: &str,
        action: &str,
    ) -> Result<String, GameError> {
        let mut game = self.open(state)?;
        game.apply_action(player_id, action)?;
        game.save()
    }

    /// The array of what a player may do.
    fn legal_actions(&self, state: &str, player_id: Option<&str>) -> Result<String, GameError> {
        self.open(state)?.legal_actions(player_id)
    }

    /// What these players may know.
    fn view_for(&self, state: &str, viewer: &[&str]) -> Result<String, GameError> {
        self.open(state)?.view_for(viewer)
    }

    /// The match for a public list.
    fn summarize(&self, state: &str) -> Result<GameSummary, GameError> {
        Ok(self.open(state)?.summarize())
    }

    /// The match's version.
    fn version_of(&self, state: &str) -> Result<u32, GameError> {
        Ok(self.open(state)?.version())
    }

    /// The whole public log.
    fn moves_of(&self, state: &str) -> Result<Vec<MoveRecord>, GameError> {
        Ok(self.open(state)?.moves())
    }

    /// The state after one bot action, or `None` if no bot is on turn.
    fn bot_step(
        &self,
        state: &str,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<String>, GameError> {
        let mut game = self.open(state)?;
        let Some(request) = game.bot_request(bots, seed)? else {
            return Ok(None);
        };
        game.answer_bot(&request, &self.think(&request)?)?;
        game.save().map(Some)
    }

    /// The proof and the record of an ended match.
    fn reveal(&self, state: &str) -> Result<String, GameError> {
        self.open(state)?.reveal()
    }
}

/// One match, loaded. Each method is [`GameModule`]'s, and a refusal changes nothing.
pub trait OpenGame: Send {
    /// The state as it is now, to store.
    fn save(&self) -> Result<String, GameError>;
    /// Plays a player's action.
    fn apply_action(&mut self, player_id: &str, action: &str) -> Result<(), GameError>;
    /// The array of what a player may do.
    fn legal_actions(&self, player_id: Option<&str>) -> Result<String, GameError>;
    /// What these players may know.
    fn view_for(&self, viewer: &[&str]) -> Result<String, GameError>;
    /// The match for a public list.
    fn summarize(&self) -> GameSummary;
    /// The match's version.
    fn version(&self) -> u32;
    /// The whole public log.
    fn moves(&self) -> Vec<MoveRecord>;
    /// What a bot must be asked, if one is on turn.
    fn bot_request(
        &self,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<BotRequest<String>>, GameError>;
    /// Plays a bot's choice, unless the match has moved on.
    fn answer_bot(&mut self, request: &BotRequest<String>, action: &str) -> Result<(), GameError>;
    /// The proof and the record of an ended match.
    fn reveal(&self) -> Result<String, GameError>;
}

/// Makes a [`JsonModule`] of a [`GameModule`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Json<M>(pub M);

pub(crate) struct Open<'a, M: GameModule> {
    pub module: &'a M,
    pub state: M::State,
}

impl<M: GameModule<State: Send> + Send + Sync> JsonModule for Json<M> {
    fn catalog(&self) -> Catalog {
        self.0.catalog()
    }

    fn schema_version(&self) -> u32 {
        self.0.schema_version()
    }

    fn check_table(
        &self,
        seats: usize,
        options: &BTreeMap<String, Value>,
    ) -> Result<(), GameError> {
        self.0.check_table(seats, options)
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

    fn think(&self, request: &BotRequest<String>) -> Result<String, GameError> {
        // serde's own message could quote the view, which is the bot's secret.
        let unreadable = |_| GameError::new(400, "BAD_VIEW", "the request's view cannot be read");
        let view = serde_json::from_str(&request.view).map_err(unreadable)?;
        to_json(&self.0.think(&request.with_view(view))?)
    }

    fn open(&self, state: &str) -> Result<Box<dyn OpenGame + '_>, GameError> {
        let (module, state) = (&self.0, self.0.load(state)?);
        Ok(Box::new(Open { module, state }))
    }
}

impl<M: GameModule<State: Send> + Sync> OpenGame for Open<'_, M> {
    fn save(&self) -> Result<String, GameError> {
        to_json(&self.state)
    }

    fn apply_action(&mut self, player_id: &str, action: &str) -> Result<(), GameError> {
        let action = self.module.parse_action(action)?;
        self.module.apply_action(&mut self.state, player_id, action)
    }

    fn legal_actions(&self, player_id: Option<&str>) -> Result<String, GameError> {
        to_json(&self.module.legal_actions(&self.state, player_id))
    }

    fn view_for(&self, viewer: &[&str]) -> Result<String, GameError> {
        to_json(&self.module.view_for(&self.state, viewer))
    }

    fn summarize(&self) -> GameSummary {
        self.module.summarize(&self.state)
    }

    fn version(&self) -> u32 {
        self.module.version_of(&self.state)
    }

    fn moves(&self) -> Vec<MoveRecord> {
        self.module.moves_of(&self.state)
    }

    fn bot_request(
        &self,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<BotRequest<String>>, GameError> {
        let request = self.module.bot_request(&self.state, bots, seed)?;
        request
            .map(|request| Ok(request.with_view(to_json(&request.view)?)))
            .transpose()
    }

    fn answer_bot(&mut self, request: &BotRequest<String>, action: &str) -> Result<(), GameError> {
        let action = self.module.parse_action(action)?;
        self.module.answer_bot(&mut self.state, request, action)
    }

    fn reveal(&self) -> Result<String, GameError> {
        to_json(&self.module.reveal(&self.state)?)
    }
}
