//! The cues of a whole log, for audits.

use super::cue::{Cue, Pacing};
use super::position::{PlaybackPosition, Timeline};
use crate::base::talk::Remark;

/// The cue of each of a view's logged `moves`. `remarks` gives the talk of a hand up to a moment,
/// and `announcement` the words for a moment.
pub(crate) fn cues_of(
    view: &dyn Timeline,
    moves: &[PlaybackPosition],
    remarks: &dyn Fn(PlaybackPosition) -> Vec<Remark>,
    announcement: &dyn Fn(PlaybackPosition) -> String,
) -> Vec<Cue> {
    let mut cues = Vec::new();
    for hand in moves.chunk_by(|one, other| one.hand == other.hand) {
        let talk = remarks(hand[hand.len() - 1]);
        cues.extend(hand.iter().map(|&at| {
            let Pacing { pause_ms, sounds } = view.pacing(at);
            Cue {
                seq: at.seq,
                pause_ms,
                sounds,
                talk: talk.iter().find(|remark| remark.seq == at.seq).cloned(),
                announcement: announcement(at),
            }
        }));
    }
    cues
}
