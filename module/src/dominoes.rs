//! Dominoes behind the contract.

use std::collections::BTreeMap;

use dominoes_bot::Level;
use dominoes_engine::{
    Action, LogEntry, Match, Proof, Record, Rules, STATE_VERSION, Seat, SeatSet, Secret, Setting,
    Setup, Style, View, from_json,
};
use game_module_contract::{
    BotRequest, BotSeats, Catalog, GameError, GameModule, GameSummary, MoveRecord, NewGame,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{bad_setup, bad_state, refused};
use crate::options;

/// The longest action that is read, in bytes.
pub const MAX_ACTION_BYTES: usize = 1024;

/// The game of dominoes, in every style.
#[derive(Clone, Copy, Debug, Default)]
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
    /// The rules that these table options give `seats` players, for a lobby to check or commit to
    /// before the match starts.
    ///
    /// # Errors
    /// 400 `INVALID_PLAYER_COUNT` or `INVALID_TABLE_OPTION`.
    pub fn rules(
        &self,
        seats: usize,
        options: &BTreeMap<String, Value>,
    ) -> Result<Rules, GameError> {
        options::rules(seats, options)
    }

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

    /// Starts a match under rules that a lobby has already made, in place of `new_game`'s options.
    ///
    /// # Errors
    /// 400 `INVALID_SETUP`.
    pub fn create_game_with(&self, rules: Rules, new_game: &NewGame) -> Result<Match, GameError> {
        let setup = Setup::new(rules, Secret::new(new_game.secret))
            .id(&new_game.id)
            .names(&new_game.players)
            .contributions(&new_game.contributions);
        setup.start().map_err(bad_setup)
    }

    /// Stops a match that was conceded or called off, and gives its proof and its record so far
    /// (R41). They show every tile, so no copy of the match may be played on.
    pub fn stop(&self, game: Match) -> Reveal {
        let (proof, record) = game.stop();
        Reveal { proof, record }
    }

    /// Gives a seat to somebody new, under their own name. Only the view of
    /// [`Dominoes::view_since`] the hand that this gives is theirs.
    ///
    /// # Errors
    /// 400 `INVALID_SETUP`.
    pub fn take_seat(&self, game: &mut Match, seat: Seat, name: &str) -> Result<u32, GameError> {
        game.rename(seat, name).map_err(bad_setup)?;
        Ok(game.round().number())
    }

    /// What somebody may know who has had `seat` since hand `first_hand` was dealt.
    pub fn view_since(&self, game: &Match, seat: Seat, first_hand: u32) -> View {
        game.view_since(seat, first_hand)
    }
}

fn seat_of(game: &Match, player_id: &str) -> Result<Seat, GameError> {
    game_module_contract::seat_of(player_id, game.rules().seat_count()).map(|seat| Seat::ALL[seat])
}

/// Reads every bot, on turn or not: one under a misspelt id would be waited for for ever.
fn read_bots(game: &Match, bots: &BotSeats) -> Result<Vec<(Seat, Level)>, GameError> {
    let read = |(id, level): (&String, &String)| {
        let seat = seat_of(game, id).map_err(|_| {
            let cause = format!("a bot is given the seat {id:?}, which is not at this table");
            GameError::new(404, "PLAYER_NOT_FOUND", cause)
        })?;
        Ok((seat, read_level(id, level)?))
    };
    bots.iter().map(read).collect()
}

fn read_level(player_id: &str, level: &str) -> Result<Level, GameError> {
    level.parse().map_err(|cause| {
        let cause = format!("`{player_id}` cannot be {level:?}: {cause}");
        GameError::new(400, "INVALID_DIFFICULTY", cause)
    })
}

/// The view's log entry, with all but the hub's three fields as the payload.
fn move_record(entry: &LogEntry) -> MoveRecord {
    let Ok(Value::Object(mut payload)) = serde_json::to_value(entry) else {
        unreachable!("a log entry is a JSON object");
    };
    let [kind, ..] = ["type", "seq", "playerId"].map(|field| payload.remove(field));
    let kind = kind
        .as_ref()
        .and_then(Value::as_str)
        .expect("an action has a type");
    let mut record = MoveRecord::new(entry.seq, kind, entry.player_id.id());
    record.payload = payload;
    record
}

impl GameModule for Dominoes {
    type State = Match;
    type Action = Action;
    type View = View;
    type Reveal = Reveal;

    fn catalog(&self) -> Catalog {
        let mut catalog = Catalog::new("dominoes", "Dominoes", 2, Seat::COUNT);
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
        self.create_game_with(rules, new_game)
    }

    fn migrate(&self, state: &str, from: u32) -> Result<Match, GameError> {
        if from != STATE_VERSION {
            let cause = format!("this release reads schema version {STATE_VERSION}, not {from}");
            return Err(GameError::new(409, "GAME_SCHEMA_UNSUPPORTED", cause));
        }
        from_json(state).map_err(bad_state)
    }

    fn parse_action(&self, action: &str) -> Result<Action, GameError> {
        let bad_action = |cause: String| GameError::new(400, "BAD_ACTION", cause);
        if action.len() > MAX_ACTION_BYTES {
            return Err(bad_action(format!(
                "the action is over the limit of {MAX_ACTION_BYTES} bytes"
            )));
        }
        from_json(action).map_err(|cause| bad_action(format!("the action cannot be read: {cause}")))
    }

    fn apply_action(
        &self,
        game: &mut Match,
        player_id: &str,
        action: Action,
    ) -> Result<(), GameError> {
        let seat = seat_of(game, player_id)?;
        game.apply(seat, action).map_err(refused)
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
        game.log().map(move_record).collect()
    }

    fn bot_request(
        &self,
        game: &Match,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<BotRequest<View>>, GameError> {
        let mut bots = read_bots(game, bots)?.into_iter();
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
