//! The pause, the sounds and the words that go with a move.

use serde::Serialize;

use crate::base::sound::Sound;
use crate::base::talk::Remark;

/// Everything that the Board does for one action, besides drawing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Cue {
    /// The action's place in the log.
    pub seq: u32,
    /// How long the action stays before the next is shown, at normal speed.
    pub pause_ms: u32,
    /// What is heard.
    pub sounds: Vec<Sound>,
    /// What somebody says.
    pub talk: Option<Remark>,
    /// What a screen reader is told.
    pub announcement: String,
}

/// How long a moment stays at normal speed, and what is heard as it comes.
pub(crate) struct Pacing {
    pub pause_ms: u32,
    pub sounds: Vec<Sound>,
}

impl Pacing {
    /// The pacing of a deal. The first deal of a match leaves time to read the style's name.
    pub fn of_deal(is_first: bool) -> Self {
        Self {
            pause_ms: if is_first { 2000 } else { 1300 },
            sounds: vec![Sound::Shuffle],
        }
    }

    /// The pacing of a result that awards `points`. A result stays until it is dismissed.
    pub fn of_result(points: u32) -> Self {
        Self {
            pause_ms: 0,
            sounds: Vec::from_iter(Sound::pencil(points)),
        }
    }
}
