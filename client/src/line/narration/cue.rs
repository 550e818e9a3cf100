//! The pause, the sounds and the words that go with each action.

use dominoes_engine::{Action, HandResult, LogEntry, View};
use serde::Serialize;

use super::{Names, Narrator, Playhead, Remark, Scene, remarks};
use crate::{Language, SeatInfo, Sound};

/// Milliseconds, at normal speed, to read the style's name before the first lead.
pub(crate) const OPENING_PAUSE: u32 = 2000;
/// And to look at a new hand.
pub(crate) const DEAL_PAUSE: u32 = 1300;

/// All that the Board makes of one action, besides drawing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Cue {
    /// The action's place in the log.
    pub seq: u32,
    /// How long it stays before the next is shown, at normal speed.
    pub pause_ms: u32,
    /// What is heard.
    pub sounds: Vec<Sound>,
    /// What somebody says.
    pub talk: Option<Remark>,
    /// What a screen reader is told.
    pub announcement: String,
}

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
    let names = Names::new(view, language, seats, &[], view.viewer_ids.first().copied());
    let narrator = Narrator {
        view,
        names: &names,
        language,
    };
    let mut cues = Vec::new();
    for hand in view.log.chunk_by(|one, other| one.hand == other.hand) {
        let whole = Scene::new(view, Playhead::at(hand[0].hand, hand[hand.len() - 1].seq));
        let talk = remarks(view, &whole, &names, language);
        cues.extend(hand.iter().map(|entry| {
            let scene = Scene::new(view, Playhead::at(entry.hand, entry.seq));
            Cue {
                seq: entry.seq,
                pause_ms: pause_after(entry, scene.result),
                sounds: sounds_of(entry, scene.result),
                talk: talk.iter().find(|remark| remark.seq == entry.seq).cloned(),
                announcement: narrator.announcement(&scene),
            }
        }));
    }
    cues
}

pub(crate) fn pause_after(entry: &LogEntry, result: Option<&HandResult>) -> u32 {
    match entry.action {
        _ if result.is_some() => 2200,
        _ if entry.points() > 0 => 1700,
        Action::Draw => 550,
        Action::HandOver => 1700,
        Action::Play { .. } | Action::Pass => 1150,
    }
}

pub(crate) fn sounds_of(entry: &LogEntry, result: Option<&HandResult>) -> Vec<Sound> {
    let emphatic = result.is_some() || entry.points() > 0;
    let action = match entry.action {
        Action::Play { tile, .. } if emphatic || tile.is_double() => Sound::Slam,
        Action::Play { .. } => Sound::Place,
        Action::Draw => Sound::Draw,
        Action::Pass => Sound::Knock,
        // A hand-over makes no sound.
        Action::HandOver => return Vec::new(),
    };
    [action]
        .into_iter()
        .chain(Sound::pencil(entry.points()))
        .collect()
}
