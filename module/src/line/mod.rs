//! The line games behind the contract: every style in which the tiles make one line.

mod fair;
mod options;
#[cfg(feature = "schema")]
mod schema;

use std::collections::BTreeMap;

use dominoes_bot::Level;
use dominoes_engine::{
    Action, Match, Proof, Record, STATE_VERSION, Seat, SeatSet, Setting, Style, View, from_json,
};
use game_module_contract::{
    BotRequest, BotSeats, Catalog, FairGame, GameError, GameModule, GameSummary, MoveRecord,
    NewGame,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[cfg(feature = "schema")]
pub use self::schema::schemas;
use crate::base::{self, bad_state, move_record, read_bots, read_level};

/// The game of dominoes, in every style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dominoes;

/// What anybody may ask for once a match has ended (R21).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reveal {
    /// The secret, and what was committed to with it.
    pub proof: Proof,
    /// Every deal and move, in the record format.
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Map<String, Value>"))]
    pub record: Record,
}

impl Dominoes {
    /// The style that these table options name, and the house rules that they pick, before either
    /// is held against a number of seats.
    ///
    /// # Errors
    /// 400 `INVALID_TABLE_OPTION`.
    pub fn read_options(
        &self,
        options: &BTreeMap<String, Value>,
    ) -> Result<(Style, BTreeMap<Setting, String>), GameError> {
        options::read(options)
    }

    /// Stops a match that was conceded or called off, and gives its proof and its record so far
    /// (R41). They show every tile, so no copy of the match may be played on.
    pub fn stop(&self, game: Match) -> Reveal {
        let (proof, record) = game.stop();
        Reveal { proof, record }
    }
}

fn seat_of(game: &Match, player_id: &str) -> Result<Seat, GameError> {
    base::seat_of(player_id, game.rules().seat_count())
}

impl GameModule for Dominoes {
    type State = Match;
    type Action = Action;
    type View = View;
    type Reveal = Reveal;

    fn catalog(&self) -> Catalog {
        let mut catalog = Catalog::new("dominoes", "Dominoes", 2, Seat::ALL.len());
        catalog.colors = ["red", "blue", "yellow", "green"].map(String::from).into();
        catalog.bot_difficulties = Level::OPPONENTS.iter().map(Level::to_string).collect();
        catalog.table_options = options::table_options();
        catalog
    }

    fn schema_version(&self) -> u32 {
        STATE_VERSION
    }

    fn check_table(
        &self,
        seats: usize,
        options: &BTreeMap<String, Value>,
    ) -> Result<(), GameError> {
        self.rules(seats, options).map(drop)
    }

    fn create_game(&self, new_game: &NewGame) -> Result<Match, GameError> {
        let rules = self.rules(new_game.players.len(), &new_game.options)?;
        self.create_game_with(&rules, new_game)
    }

    fn migrate(&self, state: &str, from: u32) -> Result<Match, GameError> {
        if from != STATE_VERSION {
            let cause = format!("this release reads schema version {STATE_VERSION}, not {from}");
            return Err(GameError::new(409, "GAME_SCHEMA_UNSUPPORTED", cause));
        }
        from_json(state).map_err(bad_state)
    }

    fn parse_action(&self, action: &str) -> Result<Action, GameError> {
        base::parse_action(action)
    }

    fn apply_action(
        &self,
        game: &mut Match,
        player_id: &str,
        action: Action,
    ) -> Result<(), GameError> {
        let seat = seat_of(game, player_id)?;
        let applied = game.apply(seat, action);
        applied.map_err(|refusal| GameError::new(409, refusal.code(), refusal))
    }

    fn legal_actions(&self, game: &Match, player_id: Option<&str>) -> Vec<Action> {
        let seat = player_id.and_then(|id| seat_of(game, id).ok());
        seat.map_or_else(Vec::new, |seat| game.legal_actions(seat))
    }

    fn view_for(&self, game: &Match, viewer: &[&str]) -> View {
        game.view(
            viewer
                .iter()
                .filter_map(|id| seat_of(game, id).ok())
                .collect::<SeatSet>(),
        )
    }

    fn summarize(&self, game: &Match) -> GameSummary {
        let hand = game.round().number() + 1;
        GameSummary::new(game.id(), hand, game.names(), game.turn().map(Seat::index))
    }

    fn version_of(&self, game: &Match) -> u32 {
        game.version()
    }

    fn moves_of(&self, game: &Match) -> Vec<MoveRecord> {
        let records = game
            .log()
            .map(|entry| move_record(entry.seq, entry.player_id, entry));
        records.collect()
    }

    fn bot_request(
        &self,
        game: &Match,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<BotRequest<View>>, GameError> {
        let mut bots = read_bots(bots, game.rules().seat_count())?.into_iter();
        let on_turn = bots.find(|&(seat, _)| game.turn() == Some(seat));
        Ok(on_turn.map(|(seat, level)| BotRequest {
            player_id: seat.id().to_owned(),
            version: game.version(),
            view: game.view(seat),
            level: level.to_string(),
            seed: seed.wrapping_add(game.version().into()),
        }))
    }

    fn think(&self, request: &BotRequest<View>) -> Result<Action, GameError> {
        let level = read_level(&request.player_id, &request.level)?;
        let cause = "the view is not one that the seat on turn could have";
        let action = dominoes_bot::decide(&request.view, level, request.seed);
        action.ok_or_else(|| GameError::new(400, "BAD_VIEW", cause))
    }

    fn reveal(&self, game: &Match) -> Result<Reveal, GameError> {
        let cause = "the secret and the record are given only once the match has ended";
        let ended = game.proof().zip(game.record());
        let (proof, record) = ended.ok_or_else(|| GameError::new(409, "GAME_NOT_OVER", cause))?;
        Ok(Reveal { proof, record })
    }
}
