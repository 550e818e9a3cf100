//! One round of liar's dice, behind the contract.
//!
//! Each player sees only their own dice. In turn they raise the bid ("at least so many of this face
//! on the table") or call the last bidder a liar. Whichever of those two was right wins.

mod fair;

use game_module_contract::*;
use serde::{Deserialize, Serialize};

pub use self::fair::{Reveal, Rules};

const DICE_EACH: usize = 5;

/// The game.
pub struct LiarsDice;

/// At least `count` dice show `face`. A higher bid has more dice, or as many of a higher face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bid {
    /// How many dice.
    pub count: usize,
    /// From 1 to 6.
    pub face: u8,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Raises the bid.
    Bid(Bid),
    /// Calls the last bid a lie.
    Call,
}

/// A match, with everybody's dice.
#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    id: String,
    names: Vec<String>,
    secret: [u8; 32],
    contributions: Vec<String>,
    dice: Vec<[u8; DICE_EACH]>,
    bids: Vec<Bid>,
    called: bool,
}

/// What some players may know.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// How many moves have been made. A client sends it back with its move.
    pub version: u32,
    /// The players' names, in seat order.
    pub names: Vec<String>,
    /// Each seat's dice: the viewer's own, and everybody's after the call.
    pub dice: Vec<Option<[u8; DICE_EACH]>>,
    /// The bids, going round from the first seat.
    pub bids: Vec<Bid>,
    /// The seat on turn.
    pub turn: Option<usize>,
    /// What the viewer may do.
    pub legal: Vec<Action>,
    /// The seat that has won.
    pub winner: Option<usize>,
}

impl State {
    /// The seat that makes the move with this number, from 0.
    fn seat_at(&self, number: usize) -> usize {
        number % self.names.len()
    }

    fn turn(&self) -> Option<usize> {
        (!self.called).then(|| self.seat_at(self.bids.len()))
    }

    fn winner(&self) -> Option<usize> {
        let bid = self.bids.last().filter(|_| self.called)?;
        let shown = self.dice.iter().flatten().filter(|&&die| die == bid.face);
        Some(self.seat_at(self.bids.len() - usize::from(shown.count() >= bid.count)))
    }

    fn legal(&self) -> Vec<Action> {
        let counts = 1..=DICE_EACH * self.names.len();
        let bids = counts.flat_map(|count| (1..=6).map(move |face| Bid { count, face }));
        let raises = bids
            .filter(|bid| Some(bid) > self.bids.last())
            .map(Action::Bid);
        raises
            .chain(self.bids.last().map(|_| Action::Call))
            .collect()
    }
}

impl GameModule for LiarsDice {
    type State = State;
    type Action = Action;
    type View = View;
    type Reveal = Reveal;

    fn catalog(&self) -> Catalog {
        let mut catalog = Catalog::new("liars-dice", "Liar’s dice", 2, 4);
        catalog.bot_difficulties = vec!["normal".into()];
        catalog
    }

    fn schema_version(&self) -> u32 {
        1
    }

    fn create_game(&self, new_game: &NewGame) -> Result<State, GameError> {
        let rules = self.rules(new_game.players.len(), &new_game.options)?;
        self.create_game_with(&rules, new_game)
    }

    fn migrate(&self, state: &str, from: u32) -> Result<State, GameError> {
        if from != self.schema_version() {
            return Err(GameError::new(
                409,
                "GAME_SCHEMA_UNSUPPORTED",
                "a later release stored it",
            ));
        }
        // The error is not serde's own, which could quote the dice.
        let state = serde_json::from_str::<State>(state).ok();
        let sound =
            state.filter(|state| state.names.len() > 1 && state.names.len() == state.dice.len());
        sound.ok_or_else(|| GameError::new(500, "BAD_STATE", "the stored match is damaged"))
    }

    fn parse_action(&self, action: &str) -> Result<Action, GameError> {
        serde_json::from_str(action).map_err(|cause| GameError::new(400, "BAD_ACTION", cause))
    }

    fn apply_action(
        &self,
        state: &mut State,
        player: &str,
        action: Action,
    ) -> Result<(), GameError> {
        seat_of(player, state.names.len())?;
        if !self.legal_actions(state, Some(player)).contains(&action) {
            return Err(GameError::new(
                409,
                "ILLEGAL_MOVE",
                "you cannot do that now",
            ));
        }
        match action {
            Action::Bid(bid) => state.bids.push(bid),
            Action::Call => state.called = true,
        }
        Ok(())
    }

    fn legal_actions(&self, state: &State, player: Option<&str>) -> Vec<Action> {
        self.view_for(state, player.as_slice()).legal
    }

    fn view_for(&self, state: &State, viewer: &[&str]) -> View {
        let owns = |seat| viewer.contains(&player_id(seat).as_str());
        let cups = state.dice.iter().enumerate();
        View {
            version: self.version_of(state),
            names: state.names.clone(),
            dice: cups
                .map(|(seat, &cup)| (state.called || owns(seat)).then_some(cup))
                .collect(),
            bids: state.bids.clone(),
            turn: state.turn(),
            legal: if state.turn().is_some_and(owns) {
                state.legal()
            } else {
                Vec::new()
            },
            winner: state.winner(),
        }
    }

    fn summarize(&self, state: &State) -> GameSummary {
        GameSummary::new(&state.id, 1, &state.names, state.turn())
    }

    fn version_of(&self, state: &State) -> u32 {
        state.bids.len() as u32 + u32::from(state.called)
    }

    fn moves_of(&self, state: &State) -> Vec<MoveRecord> {
        let record = |number: usize| {
            let kind = state.bids.get(number).map_or("call", |_| "bid");
            let mut record =
                MoveRecord::new(number as u32 + 1, kind, &player_id(state.seat_at(number)));
            record.payload.extend(
                state
                    .bids
                    .get(number)
                    .map(|bid| ("bid".into(), serde_json::json!(bid))),
            );
            record
        };
        (0..self.version_of(state) as usize).map(record).collect()
    }

    fn bot_request(
        &self,
        state: &State,
        bots: &BotSeats,
        seed: u64,
    ) -> Result<Option<BotRequest<View>>, GameError> {
        self.catalog().check_bots(state.names.len(), bots)?;
        let on_turn = state
            .turn()
            .and_then(|seat| bots.get_key_value(&player_id(seat)));
        Ok(on_turn.map(|(id, level)| BotRequest {
            player_id: id.clone(),
            version: self.version_of(state),
            view: self.view_for(state, &[id]),
            level: level.clone(),
            seed,
        }))
    }

    /// The bot makes the lowest bid that its own dice and a sixth of the others would make true, or
    /// else calls.
    fn think(&self, request: &BotRequest<View>) -> Result<Action, GameError> {
        let View { dice, legal, .. } = &request.view;
        let own = |face| {
            dice.iter()
                .flatten()
                .flatten()
                .filter(|&&die| die == face)
                .count()
        };
        let unseen = dice.iter().filter(|cup| cup.is_none()).count() * DICE_EACH;
        let chosen = legal.iter().find(|action| match action {
            Action::Bid(bid) => bid.count <= own(bid.face) + unseen.div_ceil(6),
            Action::Call => true,
        });
        chosen
            .copied()
            .ok_or_else(|| GameError::new(400, "BAD_VIEW", "that seat is not on turn"))
    }

    fn reveal(&self, state: &State) -> Result<Reveal, GameError> {
        let ended = state.called.then(|| self.stop(state.clone()));
        ended.ok_or_else(|| GameError::new(409, "GAME_NOT_OVER", "nobody has called yet"))
    }
}
