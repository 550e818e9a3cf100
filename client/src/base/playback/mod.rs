//! Playback: the moves of the newest view are shown one at a time, however fast they arrived.

mod bookmark;
mod cue;
mod cue_list;
mod player;
mod position;

pub use bookmark::Bookmark;
pub use cue::Cue;
pub(crate) use cue::Pacing;
pub(crate) use cue_list::cues_of;
pub use player::Playback;
pub(crate) use player::{PlaybackOptions, use_playback};
pub(crate) use position::{PlaybackPosition, Timeline};
