//! The cue of each action, for audits.

use dominoes_engine::trains::View;

use super::narrator::{Narrator, roster};
use super::talk::remarks;
use crate::base::language::Language;
use crate::base::playback::{Cue, PlaybackPosition, cues_of};
use crate::base::seat_info::SeatInfo;
use crate::trains::scene::Scene;

/// The cue of every action in a view's log, for audits. `seats` is as for the Board, or empty.
///
/// ```
/// use dominoes_client::Language;
/// use dominoes_client::trains::cues;
/// use dominoes_engine::trains::{Match, Style};
/// use dominoes_engine::{SeatSet, Secret};
///
/// let mut game = Match::new(Style::MexicanTrain.into(), Secret::random());
/// let first = game.turn().unwrap();
/// game.apply(first, game.legal_actions(first)[0])?;
///
/// let cues = cues(&game.view(SeatSet::NONE), Language::English, &[]);
/// assert_eq!(cues[0].sounds.len(), 1);
/// # Ok::<(), dominoes_engine::Refusal>(())
/// ```
pub fn cues(view: &View, language: Language, seats: &[SeatInfo]) -> Vec<Cue> {
    let roster = roster(view, language, seats, view.viewer_ids.first().copied());
    let log = view.log.iter();
    let moments = log.map(|entry| PlaybackPosition::at(entry.hand, entry.seq));
    cues_of(
        view,
        &Vec::from_iter(moments),
        &|end| remarks(&Scene::new(view, end), &roster, true),
        &|at| Narrator::new(&Scene::new(view, at), &roster).announcement(),
    )
}
