//! A Rust game behind the protocol.

use serde::Serialize;
use serde_json::{Value, json};

use super::Chance;
use super::protocol::{
    Adapter, AdapterError, Answer, Hello, Move, PROTOCOL, Replayed, Run, Step, Tape,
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
    fn apply(&self, state: &mut Self::State, made: Self::Move, chance: &mut Chance);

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
    fn edit(&self, _state: &mut Self::State, _viewer: Option<usize>, _dice: &mut Dice) -> bool {
        false
    }
}

pub(super) struct Native<'a, G>(pub &'a G);

const SPECTATOR: &str = "spectator";

fn seat_name(seat: usize) -> String {
    format!("p{}", seat + 1)
}

/// Empty hands hide nothing.
fn is_empty(held: &Value) -> bool {
    match held {
        Value::Null => true,
        Value::Array(items) => items.iter().all(is_empty),
        Value::Object(fields) => fields.values().all(is_empty),
        Value::Bool(_) | Value::Number(_) | Value::String(_) => false,
    }
}

impl<G: Playable> Native<'_, G> {
    fn step(&self, state: &G::State, viewer: Option<usize>, seen: &Value, is_read: bool) -> Step {
        let Self(game) = self;
        let turn = game.turn(state).map(|(seat, _)| seat);
        let hidden = game.hidden(state, viewer).into_iter();
        let sent = || {
            game.sent(state, viewer)
                .into_iter()
                .map(|(name, text)| (name.into(), text))
                .collect()
        };
        Step {
            know: json!([turn, seen, game.know(state, viewer)]).to_string(),
            hidden: hidden
                .filter(|(_, held)| !is_empty(held))
                .map(|(zone, held)| (zone.into(), held.to_string()))
                .collect(),
            phase: game.phase(state).into(),
            sent: is_read.then(sent),
        }
    }
}

impl<G: Playable> Adapter for Native<'_, G> {
    fn hello(&mut self) -> Answer<Hello> {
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

    fn play(&mut self, seed: u32, most: usize) -> Answer<Tape> {
        let Self(game) = self;
        let mut dice = Dice::stream(seed.into(), 1);
        let mut chance = Chance::recording(Dice::new(seed.into()));
        let (mut state, mut moves) = (game.start(&mut chance), Vec::new());
        while let Some((seat, mut legal)) = game.turn(&state).filter(|_| moves.len() < most) {
            if legal.is_empty() {
                return Err(AdapterError(format!(
                    "{} is on turn, and has no move",
                    seat_name(seat)
                )));
            }
            let others = legal
                .iter()
                .filter(|_| game.is_secret(&state))
                .map(|it| json!(it))
                .collect();
            let made = legal.swap_remove(dice.below(legal.len()));
            moves.push(Move {
                seat: seat_name(seat),
                made: json!(made),
                name: None,
                legal: others,
            });
            game.apply(&mut state, made, &mut chance);
        }
        Ok(Tape {
            chance: chance.tape,
            moves,
            edit: None,
        })
    }

    fn run(&mut self, run: &Run) -> Answer<Replayed> {
        let game = self.0;
        let viewer = (0..game.seats()).find(|&seat| seat_name(seat) == run.viewer);
        let mut chance = Chance::reading(run.tape.chance.clone());
        let mut state = game.start(&mut chance);
        let (mut replayed, mut seen) = (Replayed::default(), Value::Null);
        for number in 0.. {
            let edit = run.tape.edit.filter(|edit| edit.step == number);
            let mut edited = |seed: u32| game.edit(&mut state, viewer, &mut Dice::new(seed.into()));
            if chance.is_lost || edit.is_some_and(|edit| !edited(edit.seed)) {
                break;
            }
            if number >= run.tape.first_step() {
                let is_read = run.read.is_none_or(|read| read.contains(&number));
                let step = self.step(&state, viewer, &seen, is_read);
                if run
                    .expect
                    .is_some_and(|expect| expect.get(number) != Some(&step.know))
                {
                    break;
                }
                replayed.steps.push(step);
            }
            let (Some(next), Some((seat, legal))) = (run.tape.moves.get(number), game.turn(&state))
            else {
                break;
            };
            let is_secret = game.is_secret(&state) && Some(seat) != viewer;
            replayed.legal = legal
                .iter()
                .filter(|_| is_secret)
                .map(|it| json!(it))
                .collect();
            let Some(made) = legal.into_iter().find(|it| json!(it) == next.made) else {
                break;
            };
            seen = if is_secret {
                Value::Null
            } else {
                next.made.clone()
            };
            game.apply(&mut state, made, &mut chance);
        }
        Ok(replayed)
    }

    fn draft(&mut self) -> Answer<String> {
        Err(AdapterError(
            "a Rust game declares itself, in `Playable`".into(),
        ))
    }
}
