//! What the scan asks of a game, in any language. `docs/auditing/adapters.md` has it as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The version of the protocol between the scan and an adapter.
pub const PROTOCOL: u32 = 1;

/// Why a game could not be scanned. It is never a verdict on the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct AdapterError(pub(super) String);

pub(super) type Answer<T> = Result<T, AdapterError>;

/// One game behind the protocol. No answer depends on an earlier request.
pub(super) trait Adapter {
    fn hello(&mut self) -> Answer<Hello>;
    /// Plays a match at random, for at most so many moves.
    fn play(&mut self, seed: u32, most: usize) -> Answer<Tape>;
    fn run(&mut self, run: &Run) -> Answer<Replayed>;
    fn draft(&mut self) -> Answer<String>;
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hello {
    pub protocol: u32,
    pub game: String,
    pub viewers: Vec<String>,
    /// Whether `know` comes from the rules, and not from one of the game's own channels.
    pub declared: bool,
    #[serde(default)]
    pub zones: Vec<String>,
    #[serde(default)]
    pub phases: Vec<String>,
    #[serde(default)]
    pub ignore: Vec<String>,
    #[serde(default)]
    pub edits: bool,
    #[serde(default)]
    pub effort: Option<f64>,
    #[serde(default)]
    pub limits: Vec<String>,
}

/// A match: all its chance, and its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tape {
    pub chance: Vec<Draw>,
    pub moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edit: Option<Edit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a `perm`, a `pick` with `of`, a `float` or a `seed`"
)]
pub(super) enum Draw {
    Perm {
        perm: Vec<usize>,
    },
    Pick {
        pick: i64,
        of: Vec<i64>,
    },
    Float {
        float: f64,
    },
    /// A seed that the game stores, and whose draws the adapter has taken over.
    Seed {
        seed: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Move {
    pub seat: String,
    #[serde(rename = "move")]
    pub made: Value,
    /// The move in words, where it is only a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// For a move that the others do not see, all that could have been made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub legal: Vec<Value>,
}

/// Has the declaration change the hidden zones of the state at one step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Edit {
    pub step: usize,
    pub seed: u32,
}

impl Tape {
    /// The step that a replay's steps start at.
    pub fn first_step(&self) -> usize {
        self.edit.map_or(0, |edit| edit.step)
    }
}

#[derive(Serialize)]
pub(super) struct Run<'a> {
    #[serde(flatten)]
    pub tape: &'a Tape,
    pub viewer: &'a str,
    /// The real match's `know` at each step. The replay stops where its own differs.
    pub expect: Option<&'a [String]>,
    /// The steps whose `sent` is wanted; all of them if null.
    pub read: Option<&'a [usize]>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Replayed {
    pub steps: Vec<Step>,
    /// If a secret move stopped it, the moves that could be made in its place.
    #[serde(default)]
    pub legal: Vec<Value>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    pub know: String,
    /// What each zone hides from the viewer. One with nothing to hide is left out.
    pub hidden: BTreeMap<String, String>,
    pub phase: String,
    #[serde(default)]
    pub sent: Option<BTreeMap<String, String>>,
}

impl Step {
    /// The zones that hide something else in `twin`.
    pub fn zones_varied<'a>(&'a self, twin: &'a Self) -> impl Iterator<Item = &'a String> {
        let zones = self.hidden.iter();
        zones
            .filter(|(zone, real)| twin.hidden.get(*zone) != Some(real))
            .map(|(zone, _)| zone)
    }
}

impl Run<'_> {
    /// Replays, and keeps the steps before `know` changes. An adapter need not stop there itself.
    pub fn on(&self, adapter: &mut dyn Adapter) -> Answer<Replayed> {
        let mut replayed = adapter.run(self)?;
        let first = self.tape.first_step();
        if first + replayed.steps.len() > self.tape.moves.len() + 1 {
            return Err(AdapterError(
                "the adapter gave more steps than the match has".into(),
            ));
        }
        if let Some(expect) = self.expect {
            let pairs = replayed.steps.iter().zip(expect.iter().skip(first));
            let same = pairs.take_while(|(step, know)| step.know == **know).count();
            replayed.steps.truncate(same);
        }
        let is_wanted = |step| self.read.is_none_or(|read| read.contains(&step));
        let mut steps = (first..).zip(&replayed.steps);
        match steps.find(|(number, step)| step.sent.is_none() && is_wanted(*number)) {
            Some((number, _)) => Err(AdapterError(format!(
                "the adapter left out `sent` at step {number}"
            ))),
            None => Ok(replayed),
        }
    }
}
