//! What a host asks of any game: the Game Hub's `GameModule`, as a trait.

use std::collections::BTreeMap;

use dominoes_engine::Secret;
use serde::Serialize;
use serde_json::Value;

use crate::catalog::Catalog;
use crate::error::GameError;
use crate::wire::{GameSummary, MoveRecord};

/// The seats that bots play: each player id with its bot's level.
pub type BotSeats = BTreeMap<String, String>;

/// What a host gives a game to start a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NewGame {
    /// The match's id.
    pub id: String,
    /// The players' names in seat order. They become `p1`, `p2` and so on.
    pub players: Vec<String>,
    /// Table options by id. One that is left out takes its default.
    pub options: BTreeMap<String, Value>,
    /// All the randomness that the match will ever have. Draw a fresh one for every rematch.
    pub secret: Secret,
    /// Randomness that the players added after the host committed to `secret`.
    pub contributions: Vec<String>,
}

impl NewGame {
    /// A match with the default options and no contributions.
    pub fn new(
        id: impl Into<String>,
        players: impl IntoIterator<Item: Into<String>>,
        secret: Secret,
    ) -> Self {
        Self {
            id: id.into(),
            players: players.into_iter().map(Into::into).collect(),
            options: BTreeMap::new(),
            secret,
            contributions: Vec::new(),
        }
    }

    /// Sets one table option.
    #[must_use]
    pub fn option(mut self, id: impl Into<String>, value: impl Into<Value>) -> Self {
        self.options.insert(id.into(), value.into());
        self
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
    type View: Serialize;
    /// What may be told once a match has ended.
    type Reveal: Serialize;

    /// The game's entry in the catalog.
    fn catalog(&self) -> Catalog;

    /// The version of the state's JSON. A host stores it beside each state.
    fn schema_version(&self) -> u32;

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

    /// Plays one action if a bot is on turn, from that seat's view alone, and tells whether it
    /// did. The work is bounded. `seed` may stay the same all match, but must owe nothing to the
    /// secret.
    ///
    /// # Errors
    /// 400 `INVALID_DIFFICULTY` or 404 `PLAYER_NOT_FOUND`, for any of `bots`, whoever is on turn.
    fn bot_step(
        &self,
        state: &mut Self::State,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<bool, GameError>;

    /// The proof of fair play and the record.
    ///
    /// # Errors
    /// 409 `GAME_NOT_OVER` until the match has ended.
    fn reveal(&self, state: &Self::State) -> Result<Self::Reveal, GameError>;
}
