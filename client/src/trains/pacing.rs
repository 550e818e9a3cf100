//! The pause and the sounds of each moment of a train game.

use dominoes_engine::trains::{Action, View};

use super::narration::{Event, events};
use super::scene::Scene;
use crate::base::playback::{Pacing, PlaybackPosition};
use crate::base::sound::Sound;

/// A result's sheet is written with one stroke of the pencil for each seat.
const POINTS_PER_STROKE: u32 = 5;

/// A plain move stays for less time than in a line game, as up to seven come between two turns.
pub(super) fn pacing(view: &View, at: PlaybackPosition) -> Pacing {
    if at.shows_result {
        return Pacing::of_result(view.players.len() as u32 * POINTS_PER_STROKE);
    }
    let scene = Scene::new(view, at);
    let Some(entry) = scene.last() else {
        return Pacing::of_deal(at.seq == 0);
    };
    let events = events(&scene);
    let pause_ms = match entry.action {
        _ if scene.result.is_some() => 2200,
        _ if events.iter().any(|event| event.is_called_out()) => 1400,
        Action::Play { .. } | Action::Pass => 900,
        Action::Draw | Action::Stop => 450,
    };
    let sound = match entry.action {
        Action::Play { tile, .. } if scene.result.is_some() || tile.is_double() => {
            Some(Sound::Slam)
        }
        Action::Play { .. } => Some(Sound::Place),
        Action::Draw => Some(Sound::Draw),
        Action::Pass if events.contains(&Event::MarkerUp) => Some(Sound::Whistle),
        Action::Pass => Some(Sound::Knock),
        Action::Stop => None,
    };
    let last_tile = events.contains(&Event::LastTile).then_some(Sound::LastTile);
    Pacing {
        pause_ms,
        sounds: sound.into_iter().chain(last_tile).collect(),
    }
}
