//! What the scan asks of a game, in any language. `docs/auditing/adapters.md` describes it as JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Difference;
use crate::compare::differences;

/// The version of the protocol between the scan and an adapter.
pub const PROTOCOL: u32 = 1;

const MAX_VIEWERS: usize = 64;
const MAX_EFFORT: f64 = 100.0;

/// Why a game could not be scanned. It is never a verdict on the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct AdapterError(pub(super) String);

pub(super) type AdapterResult<T> = Result<T, AdapterError>;

/// One game behind the protocol. No answer depends on an earlier request.
pub(super) trait Adapter: Send {
    fn hello(&mut self) -> AdapterResult<Hello>;
    /// Plays a match at random.
    fn play(&mut self, seed: u32, max_moves: usize) -> AdapterResult<Tape>;
    /// Replays a tape. The scan calls [`RunRequest::send`] instead, which checks the answer.
    fn run(&mut self, request: &RunRequest) -> AdapterResult<Replayed>;
    fn draft(&mut self) -> AdapterResult<String>;
}

/// What an adapter says about its game.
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

impl Hello {
    pub fn validate(&self) -> AdapterResult<()> {
        let protocol = self.protocol;
        let is_bad_effort = |effort| effort <= 0.0 || effort > MAX_EFFORT;
        let fault = if protocol != PROTOCOL {
            format!("speaks protocol {protocol}, and this release speaks {PROTOCOL}")
        } else if !(1..=MAX_VIEWERS).contains(&self.viewers.len()) {
            format!("must name 1 to {MAX_VIEWERS} `viewers`")
        } else if self.effort.is_some_and(is_bad_effort) {
            format!("must give an `effort` above 0, and up to {MAX_EFFORT}")
        } else {
            return Ok(());
        };
        Err(AdapterError(format!("the adapter {fault}")))
    }

    /// The differences between what two steps send, apart from the paths in `ignore`.
    pub fn unignored_differences(&self, real: &ViewerStep, twin: &ViewerStep) -> Vec<Difference> {
        let mut found = real.differences(twin, &self.viewers);
        found.retain(|difference| !self.ignore.iter().any(|path| difference.is_within(path)));
        found
    }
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

impl Tape {
    /// The first step that a replay of this tape reports.
    pub fn first_step(&self) -> usize {
        self.edit.map_or(0, |edit| edit.step)
    }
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
    /// A seed that the game stores, although the adapter takes every draw from the tape.
    Seed {
        seed: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Move {
    pub seat: String,
    #[serde(rename = "move")]
    pub action: Value,
    /// The move in words, for a game whose actions are only numbers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// For a move that the other seats do not see, every action that was legal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub legal: Vec<Value>,
}

/// Asks the declaration to rearrange the hidden zones of the state at one step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Edit {
    pub step: usize,
    pub seed: u32,
}

/// Asks for a tape to be replayed for one viewer.
#[derive(Serialize)]
pub(super) struct RunRequest<'a> {
    #[serde(flatten)]
    pub tape: &'a Tape,
    pub viewer: &'a str,
    /// The real match's `know` at each step. The replay stops where its own differs.
    pub expect: Option<&'a [String]>,
    /// The steps whose `sent` is wanted. `None` wants all of them.
    pub read: Option<&'a [usize]>,
}

impl RunRequest<'_> {
    pub fn wants_sent(&self, step: usize) -> bool {
        self.read.is_none_or(|read| read.contains(&step))
    }

    /// Replays, and keeps the steps before `know` changes. An adapter need not stop there itself.
    pub fn send(&self, adapter: &mut dyn Adapter) -> AdapterResult<Replayed> {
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
        let mut steps = (first..).zip(&replayed.steps);
        match steps.find(|(number, step)| step.sent.is_none() && self.wants_sent(*number)) {
            Some((number, _)) => Err(AdapterError(format!(
                "the adapter left out `sent` at step {number}"
            ))),
            None => Ok(replayed),
        }
    }
}

/// The answer to a [`RunRequest`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Replayed {
    pub steps: Vec<ViewerStep>,
    /// If a secret move stopped the replay, the actions that were legal in its place.
    #[serde(default)]
    pub legal: Vec<Value>,
}

/// One step of a match, as one viewer sees it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ViewerStep {
    pub know: String,
    /// What each zone hides from the viewer. A zone with nothing to hide is left out.
    pub hidden: BTreeMap<String, String>,
    pub phase: String,
    /// The message on each channel, if the step was read.
    #[serde(default)]
    pub sent: Option<BTreeMap<String, String>>,
}

impl ViewerStep {
    pub fn channels(&self) -> impl Iterator<Item = &String> {
        self.sent.iter().flat_map(BTreeMap::keys)
    }

    /// The zones that hide something else in `twin`.
    pub fn zones_varied<'a>(&'a self, twin: &'a Self) -> impl Iterator<Item = &'a String> {
        let zones = self.hidden.keys();
        zones.filter(|&zone| twin.hidden.get(zone) != self.hidden.get(zone))
    }

    /// The differences on every channel. There are none unless both steps were read.
    pub fn differences(&self, twin: &Self, seats: &[String]) -> Vec<Difference> {
        let (Some(real), Some(twin)) = (&self.sent, &twin.sent) else {
            return Vec::new();
        };
        let channels = BTreeSet::from_iter(real.keys().chain(twin.keys()));
        let found = channels.into_iter().flat_map(|channel| {
            let [real, twin] = [real, twin].map(|sent| sent.get(channel).map(String::as_str));
            differences(channel, real, twin, seats)
        });
        found.collect()
    }
}
