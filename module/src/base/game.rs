//! A family of games behind the contract that any host asks for.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use dominoes_engine::family::{Family, Match, Proof, Record, Setup, TableRules};
use dominoes_engine::{STATE_VERSION, Seat, SeatSet, Secret, from_json};
use game_module_contract::{
    BotRequest, BotSeats, Catalog, GameError, GameModule, GameSummary, MoveRecord, NewGame,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::family::ModuleFamily;
use super::input::{self, bad_setup, bad_state, read_bots, read_level};
use super::options::{self, Choices};

/// One family's games, as one entry in a host's catalog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Module<F>(PhantomData<F>);

/// What anybody may ask for once a match has ended (R21).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "schema",
    schemars(rename = "Reveal", bound = "F::Rules: schemars::JsonSchema")
)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Reveal<F: Family> {
    /// The secret, and what was committed to with it.
    pub proof: Proof<F::Rules>,
    /// Every deal and move, in the record format.
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Map<String, Value>"))]
    pub record: Record<F>,
}

impl<F: ModuleFamily> Module<F> {
    /// The module, which holds nothing.
    pub const fn new() -> Self {
        Self(PhantomData)
    }

    /// The style that these table options name, and the house rules that they pick, before either
    /// is held against a number of seats.
    ///
    /// # Errors
    /// 400 `INVALID_TABLE_OPTION`.
    pub fn read_options(&self, options: &BTreeMap<String, Value>) -> Result<Choices<F>, GameError> {
        options::read::<F>(options)
    }

    /// Stops a match that was conceded or called off, and gives its proof and its record so far
    /// (R41). They show every tile, so no copy of the match may be played on.
    pub fn stop(&self, game: Match<F>) -> Reveal<F> {
        let (proof, record) = game.stop();
        Reveal { proof, record }
    }
}

/// Starts a match under rules that are settled.
pub(super) fn start<F: Family>(rules: F::Rules, new_game: &NewGame) -> Result<Match<F>, GameError> {
    let setup = Setup::new(rules, Secret::new(new_game.secret))
        .id(&new_game.id)
        .names(&new_game.players)
        .contributions(&new_game.contributions);
    setup.start().map_err(bad_setup)
}

pub(super) fn seat_of<F: Family>(game: &Match<F>, player_id: &str) -> Result<Seat, GameError> {
    input::seat_of(player_id, game.rules().seat_count())
}

/// A view's log entry as a hub stores it, with all but the hub's three fields as the payload.
fn move_record(entry: &impl Serialize) -> MoveRecord {
    let Ok(Value::Object(mut payload)) = serde_json::to_value(entry) else {
        unreachable!("a log entry is a JSON object");
    };
    let head = ["seq", "type", "playerId"].map(|field| payload.remove(field));
    let [
        Some(seq),
        Some(Value::String(kind)),
        Some(Value::String(player_id)),
    ] = head
    else {
        unreachable!("every family's log entries have these fields");
    };
    let mut record = MoveRecord::new(seq.as_u64().unwrap_or_default() as u32, &kind, &player_id);
    record.payload = payload;
    record
}

impl<F: ModuleFamily> GameModule for Module<F> {
    type State = Match<F>;
    type Action = F::Action;
    type View = F::View;
    type Reveal = Reveal<F>;

    fn catalog(&self) -> Catalog {
        F::catalog()
    }

    fn schema_version(&self) -> u32 {
        STATE_VERSION
    }

    fn check_table(
        &self,
        seats: usize,
        options: &BTreeMap<String, Value>,
    ) -> Result<(), GameError> {
        options::rules::<F>(seats, options).map(drop)
    }

    fn create_game(&self, new_game: &NewGame) -> Result<Match<F>, GameError> {
        let rules = options::rules::<F>(new_game.players.len(), &new_game.options)?;
        start(rules, new_game)
    }

    fn migrate(&self, state: &str, from: u32) -> Result<Match<F>, GameError> {
        if from != STATE_VERSION {
            let cause = format!("this release reads schema version {STATE_VERSION}, not {from}");
            return Err(GameError::new(409, "GAME_SCHEMA_UNSUPPORTED", cause));
        }
        from_json(state).map_err(bad_state)
    }

    fn parse_action(&self, action: &str) -> Result<F::Action, GameError> {
        input::parse_action(action)
    }

    fn apply_action(
        &self,
        game: &mut Match<F>,
        player_id: &str,
        action: F::Action,
    ) -> Result<(), GameError> {
        let seat = seat_of(game, player_id)?;
        let applied = game.apply(seat, action);
        applied.map_err(|refusal| GameError::new(409, refusal.code(), refusal))
    }

    fn legal_actions(&self, game: &Match<F>, player_id: Option<&str>) -> Vec<F::Action> {
        let seat = player_id.and_then(|id| seat_of(game, id).ok());
        seat.map_or_else(Vec::new, |seat| game.legal_actions(seat))
    }

    fn view_for(&self, game: &Match<F>, viewer: &[&str]) -> F::View {
        game.view(
            viewer
                .iter()
                .filter_map(|id| seat_of(game, id).ok())
                .collect::<SeatSet>(),
        )
    }

    fn summarize(&self, game: &Match<F>) -> GameSummary {
        let hand = game.hand_number() + 1;
        GameSummary::new(game.id(), hand, game.names(), game.turn().map(Seat::index))
    }

    fn version_of(&self, game: &Match<F>) -> u32 {
        game.version()
    }

    fn moves_of(&self, game: &Match<F>) -> Vec<MoveRecord> {
        game.log().map(move_record).collect()
    }

    fn bot_request(
        &self,
        game: &Match<F>,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<BotRequest<F::View>>, GameError> {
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

    fn think(&self, request: &BotRequest<F::View>) -> Result<F::Action, GameError> {
        let level = read_level(&request.player_id, &request.level)?;
        let cause = "the view is not one that the seat on turn could have";
        let action = F::decide(&request.view, level, request.seed);
        action.ok_or_else(|| GameError::new(400, "BAD_VIEW", cause))
    }

    fn reveal(&self, game: &Match<F>) -> Result<Reveal<F>, GameError> {
        let cause = "the secret and the record are given only once the match has ended";
        let ended = game.proof().zip(game.record());
        let (proof, record) = ended.ok_or_else(|| GameError::new(409, "GAME_NOT_OVER", cause))?;
        Ok(Reveal { proof, record })
    }
}
