//! The cue of each action, for audits.

use dominoes_engine::View;

use super::narrator::Narrator;
use super::roster::roster;
use super::talk::remarks;
use crate::base::language::Language;
use crate::base::playback::{Cue, PlaybackPosition, cues_of};
use crate::base::seat_info::SeatInfo;
use crate::line::scene::Scene;

/// The cue of every action in a view's log, for audits. `seats` is as for the Board, or empty.
///
/// ```
/// use dominoes_client::{Language, Sound, cues};
/// use dominoes_engine::{Match, SeatSet, Secret, Style};
///
/// let mut game = Match::new(Style::Dominican.into(), Secret::random());
/// let leader = game.turn().unwrap();
/// game.apply(leader, game.legal_actions(leader)[0])?;
///
/// let cues = cues(&game.view(SeatSet::NONE), Language::English, &[]);
/// assert_eq!(cues[0].sounds, [Sound::Slam]);
/// assert!(cues[0].announcement.contains("led 6-6"));
/// # Ok::<(), dominoes_engine::Refusal>(())
/// ```
pub fn cues(view: &View, language: Language, seats: &[SeatInfo]) -> Vec<Cue> {
    let roster = roster(view, language, seats, &[], view.viewer_ids.first().copied());
    let log = view.log.iter();
    let moments = log.map(|entry| PlaybackPosition::at(entry.hand, entry.seq));
    cues_of(
        view,
        &Vec::from_iter(moments),
        &|end| remarks(&Scene::new(view, end), &roster),
        &|at| Narrator::new(&Scene::new(view, at), &roster).announcement(),
    )
}
