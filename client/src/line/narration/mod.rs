//! What there is to show, say and sound at each moment of a view. All of it is pure.

mod bookmark;
mod cast;
mod cue;
mod names;
mod playhead;
mod rewind;
mod scene;
mod sums;
mod talk;
mod words;

pub use bookmark::Bookmark;
pub use cast::Character;
pub(crate) use cast::{Kind, Region};
pub use cue::{Cue, cues};
pub(crate) use cue::{DEAL_PAUSE, OPENING_PAUSE, pause_after, sounds_of};
pub(crate) use names::Names;
pub(crate) use playhead::Playhead;
pub(crate) use rewind::rewind;
pub(crate) use scene::Scene;
pub use talk::Remark;
pub(crate) use talk::remarks;
pub(crate) use words::{Narrator, Shout};
