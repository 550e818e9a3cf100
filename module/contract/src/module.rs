//! What a host asks of any game: the Game Hub's `GameModule`, as a trait.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::catalog::Catalog;
use crate::error::GameError;
use crate::new_game::NewGame;
use crate::wire::{BotSeats, GameSummary, MoveRecord};

/// A bot's turn. It holds all that the bot may know, so it can be answered on any thread, later.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BotRequest<View> {
    /// The seat on turn.
    pub player_id: String,
    /// The match's version at that turn.
    pub version: u32,
    /// That seat's view, which no other player may be sent.
    pub view: View,
    /// How well the bot plays.
    pub level: String,
    /// The bot's own randomness.
    pub seed: u64,
}

impl<View> BotRequest<View> {
    /// The same request, with its view in another form.
    pub(crate) fn with_view<Other>(&self, view: Other) -> BotRequest<Other> {
        BotRequest {
            player_id: self.player_id.clone(),
            version: self.version,
            view,
            level: self.level.clone(),
            seed: self.seed,
        }
    }
}

/// A game as a host sees it. Every call is synchronous and depends only on its arguments.
///
/// Wrap one in [`Json`](crate::Json) to keep several games in one registry.
pub trait GameModule {
    /// A match with its secrets. It is stored as JSON and never sent to a player.
    type State: Serialize;
    /// One move.
    type Action: Serialize;
    /// What some set of players may know.
    type View: Serialize + DeserializeOwned;
    /// What may be told once a match has ended.
    type Reveal: Serialize;

    /// The game's entry in the catalog.
    fn catalog(&self) -> Catalog;

    /// The version of the state's JSON. A host stores it beside each state.
    fn schema_version(&self) -> u32;

    /// Whether a lobby with so many seats and these options could start. A game whose options
    /// depend on each other, or on the seats, says more than [`Catalog::check_table`].
    ///
    /// # Errors
    /// 400 `INVALID_PLAYER_COUNT` or `INVALID_TABLE_OPTION`.
    fn check_table(
        &self,
        seats: usize,
        options: &BTreeMap<String, Value>,
    ) -> Result<(), GameError> {
        self.catalog().check_table(seats, options)
    }

    /// Starts a match.
    ///
    /// # Errors
    /// 400: the seats, the options or the names will not do.
    fn create_game(&self, new_game: &NewGame) -> Result<Self::State, GameError>;

    /// Reads a state that was stored under schema version `from`, bringing it up to date.
    ///
    /// # Errors
    /// 409 `GAME_SCHEMA_UNSUPPORTED` for a later version, 500 `BAD_STATE` for a damaged state.
    fn migrate(&self, state: &str, from: u32) -> Result<Self::State, GameError>;

    /// Reads a state of the current schema version.
    ///
    /// # Errors
    /// 500 `BAD_STATE`.
    fn load(&self, state: &str) -> Result<Self::State, GameError> {
        self.migrate(state, self.schema_version())
    }

    /// Reads whatever a client sent as an action. It checks the shape, not the rules.
    ///
    /// # Errors
    /// 400 `BAD_ACTION`, also for a key that the action does not take.
    fn parse_action(&self, action: &str) -> Result<Self::Action, GameError>;

    /// Plays an action for a player.
    ///
    /// # Errors
    /// 404 `PLAYER_NOT_FOUND`, or 409 with the rule's code. The state is then as it was.
    fn apply_action(
        &self,
        state: &mut Self::State,
        player_id: &str,
        action: Self::Action,
    ) -> Result<(), GameError>;

    /// What a player may do now. It tells of that player's secrets, so it is for them alone; with
    /// no player it is empty.
    fn legal_actions(&self, state: &Self::State, player_id: Option<&str>) -> Vec<Self::Action>;

    /// What these players may know between them. No players is a spectator, and an id that is not
    /// at the table adds nothing.
    fn view_for(&self, state: &Self::State, viewer: &[&str]) -> Self::View;

    /// The match for a public list.
    fn summarize(&self, state: &Self::State) -> GameSummary;

    /// A number that starts at 0 and rises with each action.
    fn version_of(&self, state: &Self::State) -> u32;

    /// The whole public log.
    fn moves_of(&self, state: &Self::State) -> Vec<MoveRecord>;

    /// What a bot must be asked, if one is on turn. It does no thinking. `seed` may stay the same
    /// all match, but must owe nothing to the secret.
    ///
    /// # Errors
    /// 400 `INVALID_DIFFICULTY` for any bot's unknown level, 404 `PLAYER_NOT_FOUND` for a bot that
    /// is not at the table.
    fn bot_request(
        &self,
        state: &Self::State,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<BotRequest<Self::View>>, GameError>;

    /// The bot's choice. This is the slow part: its work is bounded, and it needs no state.
    ///
    /// # Errors
    /// 400: the request is not one that [`GameModule::bot_request`] gave.
    fn think(&self, request: &BotRequest<Self::View>) -> Result<Self::Action, GameError>;

    /// Plays a bot's choice, unless the match has moved on since it was asked.
    ///
    /// # Errors
    /// 409 `STALE_VERSION`, or as [`GameModule::apply_action`].
    fn answer_bot<View>(
        &self,
        state: &mut Self::State,
        request: &BotRequest<View>,
        action: Self::Action,
    ) -> Result<(), GameError> {
        if request.version != self.version_of(state) {
            let cause = "the match has moved on since the bot was asked";
            return Err(GameError::new(409, "STALE_VERSION", cause));
        }
        self.apply_action(state, &request.player_id, action)
    }

    /// Asks a bot that is on turn and plays its choice, here and now. Tells whether one was.
    ///
    /// # Errors
    /// As [`GameModule::bot_request`].
    fn bot_step(
        &self,
        state: &mut Self::State,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<bool, GameError> {
        let Some(request) = self.bot_request(state, bots, seed)? else {
            return Ok(false);
        };
        self.answer_bot(state, &request, self.think(&request)?)?;
        Ok(true)
    }

    /// The proof of fair play and the record.
    ///
    /// # Errors
    /// 409 `GAME_NOT_OVER` until the match has ended.
    fn reveal(&self, state: &Self::State) -> Result<Self::Reveal, GameError>;
}
