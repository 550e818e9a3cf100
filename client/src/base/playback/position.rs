//! How much of the newest view the player has been shown.

use dominoes_engine::{Commitment, Seat};
use serde::{Deserialize, Serialize};

use super::cue::Pacing;

/// What playback needs to know of a game's view.
pub(crate) trait Timeline {
    fn commitment(&self) -> Commitment;

    /// The hand on the table, and the view's version.
    fn now(&self) -> PlaybackPosition;

    /// The earliest hand whose moves are still in the view's log.
    fn first_logged_hand(&self) -> u32;

    /// The `seq` of the move that ended `hand`, if it has ended.
    fn last_move_of(&self, hand: u32) -> Option<u32>;

    /// The first logged move after `seq`.
    fn move_after(&self, seq: u32) -> Option<PlaybackPosition>;

    /// The seats whose view this is. A spectator has none.
    fn viewers(&self) -> &[Seat];

    /// Whether the log has a move by one of the viewers.
    fn viewer_has_moved(&self) -> bool;

    fn pacing(&self, at: PlaybackPosition) -> Pacing;
}

/// A moment of a match. The move that ends a hand also deals the next, so `seq` alone is ambiguous.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlaybackPosition {
    pub hand: u32,
    pub seq: u32,
    /// Whether the hand's result sheet is showing.
    #[serde(rename = "counting")]
    pub shows_result: bool,
}

impl PlaybackPosition {
    pub fn at(hand: u32, seq: u32) -> Self {
        Self {
            hand,
            seq,
            shows_result: false,
        }
    }

    /// The result that the view's last move brought, or else the view as it stands.
    pub fn latest(timeline: &dyn Timeline) -> Self {
        let now = timeline.now();
        // The next hand has been dealt, unless the move also ended the match.
        let hands = [now.hand, now.hand.saturating_sub(1)].into_iter();
        let mut moments = hands.map(|hand| Self::at(hand, now.seq));
        let ended = moments.find(|moment| moment.ends_hand(timeline));
        ended.map_or(now, Self::with_result)
    }

    /// Where a new table begins. A player who has yet to move sees the match from its start.
    pub fn initial(timeline: &dyn Timeline) -> Self {
        let is_player = !timeline.viewers().is_empty();
        if is_player && timeline.last_move_of(0).is_none() && !timeline.viewer_has_moved() {
            Self::at(0, 0)
        } else {
            Self::latest(timeline)
        }
    }

    /// Whether this is one of the moments that the view's log holds.
    pub fn is_in(self, timeline: &dyn Timeline) -> bool {
        let first = timeline.first_logged_hand();
        let dealt_at = first
            .checked_sub(1)
            .and_then(|hand| timeline.last_move_of(hand));
        let start = Self::at(first, dealt_at.unwrap_or(0));
        let following = |at: &Self| at.next(timeline).or(at.next_hand(timeline));
        std::iter::successors(Some(start), following).any(|at| at == self)
    }

    /// This position, or the latest if the view's log no longer reaches back this far.
    pub fn or_latest(self, timeline: &dyn Timeline) -> Self {
        let logged = timeline.first_logged_hand()..=timeline.now().hand;
        if logged.contains(&self.hand) {
            self
        } else {
            Self::latest(timeline)
        }
    }

    /// The next moment, unless there is none yet or a result waits to be read.
    pub fn next(self, timeline: &dyn Timeline) -> Option<Self> {
        if self.ends_hand(timeline) {
            return (!self.shows_result).then_some(self.with_result());
        }
        timeline.move_after(self.seq)
    }

    /// The next deal, if a result is showing and the match goes on.
    pub fn next_hand(self, timeline: &dyn Timeline) -> Option<Self> {
        let goes_on = self.shows_result && self.hand < timeline.now().hand;
        goes_on.then(|| Self::at(self.hand + 1, self.seq))
    }

    /// Whether nothing is left to show or to dismiss.
    pub fn is_settled(self, timeline: &dyn Timeline) -> bool {
        self.next(timeline).is_none() && self.next_hand(timeline).is_none()
    }

    fn ends_hand(self, timeline: &dyn Timeline) -> bool {
        timeline.last_move_of(self.hand) == Some(self.seq)
    }

    fn with_result(self) -> Self {
        Self {
            shows_result: true,
            ..self
        }
    }
}
