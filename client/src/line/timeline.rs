//! A line game's view as playback sees it, and the pause and the sounds of each action.

use dominoes_engine::{Action, Commitment, HandResult, LogEntry, Seat, View};

use super::scene::Scene;
use crate::base::playback::{Pacing, PlaybackPosition, Timeline};
use crate::base::sound::Sound;

impl Timeline for View {
    fn commitment(&self) -> Commitment {
        self.commitment
    }

    fn now(&self) -> PlaybackPosition {
        PlaybackPosition::at(self.hand_number, self.version)
    }

    fn first_logged_hand(&self) -> u32 {
        self.deals
            .first()
            .map_or(self.hand_number, |deal| deal.hand)
    }

    fn last_move_of(&self, hand: u32) -> Option<u32> {
        Some(self.results.iter().rfind(|result| result.hand == hand)?.seq)
    }

    fn move_after(&self, seq: u32) -> Option<PlaybackPosition> {
        let entry = self.log.iter().find(|entry| entry.seq > seq)?;
        Some(PlaybackPosition::at(entry.hand, entry.seq))
    }

    fn viewers(&self) -> &[Seat] {
        &self.viewer_ids
    }

    fn viewer_has_moved(&self) -> bool {
        self.log
            .iter()
            .any(|entry| self.viewer_ids.contains(&entry.player_id))
    }

    fn pacing(&self, at: PlaybackPosition) -> Pacing {
        let scene = Scene::new(self, at);
        match scene.last() {
            _ if at.shows_result => {
                let award = scene.result.and_then(|result| result.award);
                Pacing::of_result(award.map_or(0, |award| award.total))
            }
            Some(entry) => pacing_of_move(entry, scene.result),
            None => Pacing::of_deal(at.seq == 0),
        }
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
