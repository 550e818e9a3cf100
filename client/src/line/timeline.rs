//! The pause and the sounds of each moment of a line game.

use dominoes_engine::{Action, HandResult, LogEntry, View};

use super::scene::Scene;
use crate::base::playback::{Pacing, PlaybackPosition};
use crate::base::sound::Sound;

pub(super) fn pacing(view: &View, at: PlaybackPosition) -> Pacing {
    let scene = Scene::new(view, at);
    match scene.last() {
        _ if at.shows_result => {
            let award = scene.result.and_then(|result| result.award);
            Pacing::of_result(award.map_or(0, |award| award.total))
        }
        Some(entry) => pacing_of_move(entry, scene.result),
        None => Pacing::of_deal(at.seq == 0),
    }
}

/// `result` is that of the hand, if `entry` ended it.
pub(super) fn pacing_of_move(entry: &LogEntry, result: Option<&HandResult>) -> Pacing {
    let has_scored = entry.points() > 0;
    let pause_ms = match entry.action {
        _ if result.is_some() => 2200,
        _ if has_scored => 1700,
        Action::Draw => 550,
        Action::HandOver => 1700,
        Action::Play { .. } | Action::Pass => 1150,
    };
    let sound = match entry.action {
        Action::Play { tile, .. } if result.is_some() || has_scored || tile.is_double() => {
            Some(Sound::Slam)
        }
        Action::Play { .. } => Some(Sound::Place),
        Action::Draw => Some(Sound::Draw),
        Action::Pass => Some(Sound::Knock),
        Action::HandOver => None,
    };
    let sounds = sound
        .into_iter()
        .chain(Sound::pencil(entry.points()))
        .collect();
    Pacing { pause_ms, sounds }
}

#[cfg(test)]
mod tests;
