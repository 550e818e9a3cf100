//! The trait of a game that builds its own twins, and the values that pass through it.

use serde_json::Value;

use crate::{Dice, Hidden, Manifest, Randomness, Viewer};

/// A hidden-information game that builds its own twins. A twin is a match that a viewer cannot tell
/// from the real one. To have the scan find twins, implement [`Playable`](crate::tape::Playable).
///
/// Only [`sent`](Game::sent) and [`deal`](Game::deal) call the code under test. The other methods
/// are the audit's own account of the truth: write them from the rules and the full state, never
/// from a view, or a leak would vouch for itself.
pub trait Game: Sync {
    /// A match at one step, hidden parts included.
    type State;

    /// What the game sends, how its pieces are spelled, and what it reveals on purpose.
    fn manifest(&self) -> Manifest;

    /// Starts a match as a host would, from `randomness`, and writes out its hidden deal.
    ///
    /// The text must be one of at least 2^64 possibilities: give several deals of a small deck.
    fn deal(&self, randomness: &mut Randomness) -> String;

    /// Plays a whole match at random. Returns the state before the first move and after each.
    ///
    /// `number` counts the scan's matches from 0, so that variants can take turns.
    fn play(&self, number: usize, rng: &mut Dice) -> Vec<Self::State>;

    /// Where the match stands.
    fn moment(&self, state: &Self::State) -> Moment;

    /// What `viewer` must not be told.
    fn hidden(&self, state: &Self::State, viewer: Viewer) -> Hidden;

    /// What `viewer` is sent on one of the manifest's channels.
    fn sent(&self, state: &Self::State, viewer: Viewer, channel: &str) -> Vec<Message>;

    /// Changes something that `viewer` cannot know at the end of `history`, and replays the same
    /// public moves through the real rules.
    fn twin(
        &self,
        history: &[Self::State],
        viewer: Viewer,
        vary: Vary,
        rng: &mut Dice,
    ) -> Twin<Self::State>;

    /// The match so far, in a form from which a person can replay it.
    fn record(&self, state: &Self::State) -> Value;
}

/// Where a match stands at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The variant of the game being played, for the report.
    pub variant: &'static str,
    /// How many seats the table has.
    pub seats: usize,
    /// The number of the deal in play, as the game's messages count it.
    pub round: u64,
    /// The part of the match that is being played. The manifest lists those that a scan must reach.
    pub phase: &'static str,
    /// The seat that is to act. Where it is not given, a seat's capture needs a view of this step.
    pub turn: Option<usize>,
}

impl Moment {
    /// A moment in one deal of one variant.
    pub fn new(variant: &'static str, seats: usize, round: u64, phase: &'static str) -> Self {
        Self {
            variant,
            seats,
            round,
            phase,
            turn: None,
        }
    }

    /// The same moment, with the seat that is to act, counted from 0.
    pub fn with_turn(self, turn: Option<usize>) -> Self {
        Self { turn, ..self }
    }
}

/// One thing that a viewer is sent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// The bytes sent: JSON, or any other text.
    pub body: String,
    /// What the viewer asked, if this is a reply. The reply may repeat a piece named here.
    pub request: Option<String>,
}

impl Message {
    /// A message sent unasked.
    pub fn new(body: impl Into<String>) -> Self {
        Self {
            body: body.into(),
            request: None,
        }
    }

    /// The reply to something that the viewer sent.
    pub fn reply(request: impl Into<String>, body: impl Into<String>) -> Self {
        Self {
            body: body.into(),
            request: Some(request.into()),
        }
    }
}

/// What a twin changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vary {
    /// The hidden pieces of the deal in play, and the deals to come.
    Round,
    /// The hidden pieces of every deal: past, present and to come.
    Match,
    /// The secret alone, with every deal held fixed.
    Secret,
}

/// The outcome of looking for a twin world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Twin<State> {
    /// The twin's states, from the first that differs from the real match to the last of the
    /// history. Before them, the two worlds share their states.
    Found(Vec<State>),
    /// No twin exists: the viewer can deduce everything that was to be varied.
    Deduced,
    /// A twin may exist, but none was found. Too many of these make a scan inconclusive.
    NotFound,
}

impl<State> Twin<State> {
    /// The same outcome, with each state changed by `wrap`, as for a game that is made of several.
    pub fn map<Other>(self, wrap: impl FnMut(State) -> Other) -> Twin<Other> {
        match self {
            Self::Found(states) => Twin::Found(states.into_iter().map(wrap).collect()),
            Self::Deduced => Twin::Deduced,
            Self::NotFound => Twin::NotFound,
        }
    }
}
