//! A Rust game behind the adapter protocol.

use serde::Serialize;
use serde_json::{Value, json};

use super::chance::Chance;
use super::protocol::{
    Adapter, AdapterError, AdapterResult, Hello, Move, PROTOCOL, Replayed, RunRequest, Tape,
    ViewerStep,
};
use crate::Dice;

/// A game that the scan can play and replay. It needs no builder of twins.
///
/// A viewer is a seat, counted from 0, or `None` for a spectator. Only [`sent`](Playable::sent)
/// calls the code under test. Write [`know`](Playable::know) and [`hidden`](Playable::hidden) from
/// the rules, never from a view, or a leak would vouch for itself.
pub trait Playable: Sync {
    /// A match at one step, hidden parts included.
    type State;
    /// One move.
    type Move: Serialize;

    /// The game's name.
    fn name(&self) -> String;

    /// How many play.
    fn seats(&self) -> usize;

    /// Starts a match.
    fn start(&self, chance: &mut Chance) -> Self::State;

    /// The seat that moves next and all that it may do, until the match has ended.
    fn turn(&self, state: &Self::State) -> Option<(usize, Vec<Self::Move>)>;

    /// Makes one of those moves.
    fn apply(&self, state: &mut Self::State, action: Self::Move, chance: &mut Chance);

    /// All that the viewer may know now, beyond whose turn it is and the moves that are not secret.
    fn know(&self, state: &Self::State, viewer: Option<usize>) -> Value;

    /// Each zone that hides something from the viewer now, with what lies in it. Leave out one
    /// that the viewer can wholly deduce: it has no twin.
    fn hidden(&self, state: &Self::State, viewer: Option<usize>) -> Vec<(&'static str, Value)>;

    /// Each channel, with what the viewer is sent on it now.
    fn sent(&self, state: &Self::State, viewer: Option<usize>) -> Vec<(&'static str, String)>;

    /// Whether the next move is hidden from the other seats, as a sealed bid is.
    fn is_secret(&self, _state: &Self::State) -> bool {
        false
    }

    /// The part of the match. Each zone must be varied in each phase in which it hides something.
    fn phase(&self, _state: &Self::State) -> &'static str {
        "play"
    }

    /// For a game that deals from a [key](Chance::key): rearranges what is hidden from the viewer,
    /// and tells whether it did.
    fn edit(&self, _state: &mut Self::State, _viewer: Option<usize>, _rng: &mut Dice) -> bool {
        false
    }
}

pub(super) struct NativeAdapter<'a, G>(pub &'a G);

const SPECTATOR: &str = "spectator";

fn seat_name(seat: usize) -> String {
    format!("p{}", seat + 1)
}

/// Whether a zone holds only nulls and empty lists, and so hides nothing.
fn is_empty(contents: &Value) -> bool {
    match contents {
        Value::Null => true,
        Value::Array(items) => items.iter().all(is_empty),
        Value::Object(fields) => fields.values().all(is_empty),
        Value::Bool(_) | Value::Number(_) | Value::String(_) => false,
    }
}

impl<G: Playable> NativeAdapter<'_, G> {
    fn step(
        &self,
        state: &G::State,
        viewer: Option<usize>,
        seen: &Value,
        is_read: bool,
    ) -> ViewerStep {
        let Self(game) = self;
        let turn = game.turn(state).map(|(seat, _)| seat);
        let hidden = game.hidden(state, viewer).into_iter();
        let sent = || {
            game.sent(state, viewer)
                .into_iter()
                .map(|(name, text)| (name.into(), text))
                .collect()
        };
        ViewerStep {
            know: json!([turn, seen, game.know(state, viewer)]).to_string(),
            hidden: hidden
                .filter(|(_, contents)| !is_empty(contents))
                .map(|(zone, contents)| (zone.into(), contents.to_string()))
                .collect(),
            phase: game.phase(state).into(),
            sent: is_read.then(sent),
        }
    }
}

impl<G: Playable> Adapter for NativeAdapter<'_, G> {
    fn hello(&mut self) -> AdapterResult<Hello> {
        let Self(game) = self;
        let mut state = game.start(&mut Chance::recording(Dice::new(0)));
        Ok(Hello {
            protocol: PROTOCOL,
            game: game.name(),
            viewers: (0..game.seats())
                .map(seat_name)
                .chain([SPECTATOR.into()])
                .collect(),
            declared: true,
            edits: game.edit(&mut state, None, &mut Dice::new(0)),
            ..Hello::default()
        })
    }

    fn play(&mut self, seed: u32, max_moves: usize) -> AdapterResult<Tape> {
        let Self(game) = self;
        let mut rng = Dice::stream(seed.into(), 1);
        let mut chance = Chance::recording(Dice::new(seed.into()));
        let mut state = game.start(&mut chance);
        let mut moves = Vec::new();
        while let Some((seat, mut legal)) = game.turn(&state).filter(|_| moves.len() < max_moves) {
            if legal.is_empty() {
                return Err(AdapterError(format!(
                    "{} is on turn, and has no move",
                    seat_name(seat)
                )));
            }
            let alternatives = legal
                .iter()
                .filter(|_| game.is_secret(&state))
                .map(|action| json!(action))
                .collect();
            let action = legal.swap_remove(rng.below(legal.len()));
            moves.push(Move {
                seat: seat_name(seat),
                action: json!(action),
                name: None,
                legal: alternatives,
            });
            game.apply(&mut state, action, &mut chance);
        }
        Ok(Tape {
            chance: chance.tape,
            moves,
            edit: None,
        })
    }

    fn run(&mut self, request: &RunRequest) -> AdapterResult<Replayed> {
        let game = self.0;
        let viewer = (0..game.seats()).find(|&seat| seat_name(seat) == request.viewer);
        let mut chance = Chance::reading(request.tape.chance.clone());
        let mut state = game.start(&mut chance);
        let mut replayed = Replayed::default();
        // What the viewer saw of the last move.
        let mut seen = Value::Null;
        for number in 0.. {
            let edit = request.tape.edit.filter(|edit| edit.step == number);
            let mut edited = |seed: u32| game.edit(&mut state, viewer, &mut Dice::new(seed.into()));
            if chance.has_mismatch || edit.is_some_and(|edit| !edited(edit.seed)) {
                break;
            }
            if number >= request.tape.first_step() {
                let step = self.step(&state, viewer, &seen, request.wants_sent(number));
                if request
                    .expect
                    .is_some_and(|expect| expect.get(number) != Some(&step.know))
                {
                    break;
                }
                replayed.steps.push(step);
            }
            let Some(next) = request.tape.moves.get(number) else {
                break;
            };
            let Some((seat, legal)) = game.turn(&state) else {
                break;
            };
            let is_secret = game.is_secret(&state) && Some(seat) != viewer;
            replayed.legal = legal
                .iter()
                .filter(|_| is_secret)
                .map(|action| json!(action))
                .collect();
            let Some(action) = legal
                .into_iter()
                .find(|action| json!(action) == next.action)
            else {
                break;
            };
            seen = if is_secret {
                Value::Null
            } else {
                next.action.clone()
            };
            game.apply(&mut state, action, &mut chance);
        }
        Ok(replayed)
    }

    fn draft(&mut self) -> AdapterResult<String> {
        Err(AdapterError(
            "a Rust game declares itself, in `Playable`".into(),
        ))
    }
}
