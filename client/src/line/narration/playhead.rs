//! How much of the newest view the player has been shown.

use dominoes_engine::{HandResult, View};
use serde::{Deserialize, Serialize};

/// A moment of a match. The action that ends a hand also deals the next, so `seq` alone is not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Playhead {
    pub hand: u32,
    pub seq: u32,
    /// The hand's result is on its sheet.
    pub counting: bool,
}

impl Playhead {
    pub fn at(hand: u32, seq: u32) -> Self {
        Self {
            hand,
            seq,
            counting: false,
        }
    }

    /// The view as it stands.
    pub fn now(view: &View) -> Self {
        Self::at(view.hand_number, view.version)
    }

    /// The view as it stands, or the result that its last action brought.
    pub fn latest(view: &View) -> Self {
        match view
            .results
            .last()
            .filter(|result| result.seq == view.version)
        {
            Some(result) => Self {
                hand: result.hand,
                seq: result.seq,
                counting: true,
            },
            None => Self::now(view),
        }
    }

    /// Where to begin. A player who has yet to move sees the match from its start.
    pub fn join(view: &View) -> Self {
        let has_moved = view
            .log
            .iter()
            .any(|entry| view.viewer_ids.contains(&entry.player_id));
        let just_begun = view.results.is_empty() && !view.viewer_ids.is_empty() && !has_moved;
        if just_begun {
            Self::at(0, 0)
        } else {
            Self::latest(view)
        }
    }

    /// Whether this is one of the moments that the view's log holds.
    pub fn is_in(self, view: &View) -> bool {
        let start = view.deals.first().map(|first| {
            let before = view.results.iter().rfind(|it| it.hand < first.hand);
            Self::at(first.hand, before.map_or(0, |result| result.seq))
        });
        std::iter::successors(start, |at| at.next(view).or(at.next_hand(view))).any(|at| at == self)
    }

    /// Jumps ahead if the view's log no longer reaches back this far.
    pub fn within(self, view: &View) -> Self {
        let reaches = view.deals.iter().any(|deal| deal.hand == self.hand);
        if reaches { self } else { Self::latest(view) }
    }

    /// The result of the hand, if this is its last action.
    pub fn result(self, view: &View) -> Option<&HandResult> {
        view.results
            .iter()
            .find(|result| (result.hand, result.seq) == (self.hand, self.seq))
    }

    /// The next moment, unless there is none yet or a result waits to be read.
    pub fn next(self, view: &View) -> Option<Self> {
        if self.result(view).is_some() {
            return (!self.counting).then_some(Self {
                counting: true,
                ..self
            });
        }
        let entry = view.log.iter().find(|entry| entry.seq > self.seq)?;
        Some(Self::at(entry.hand, entry.seq))
    }

    /// The next deal, if a result is showing and the match goes on.
    pub fn next_hand(self, view: &View) -> Option<Self> {
        (self.counting && self.hand < view.hand_number).then(|| Self::at(self.hand + 1, self.seq))
    }

    /// Whether nothing is left to show or to dismiss.
    pub fn is_settled(self, view: &View) -> bool {
        self.next(view).is_none() && self.next_hand(view).is_none()
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Seat, Style};

    use super::*;
    use crate::line::testing::views;

    #[test]
    fn a_burst_is_played_one_move_at_a_time_and_waits_at_the_result() {
        let views = views(Style::Dominican.into(), 1, Seat::ALL[0]);
        let ended = views
            .iter()
            .find(|view| view.hand_number == 1)
            .unwrap()
            .version;
        let view = &views[ended as usize + 3];

        let steps = std::iter::successors(Some(Playhead::at(0, 0)), |at| at.next(view));
        let steps: Vec<Playhead> = steps.collect();
        assert!(steps.iter().map(|at| at.seq).eq((0..=ended).chain([ended])));
        let waiting = *steps.last().unwrap();
        assert!(waiting.counting && !waiting.is_settled(view));

        let rest = std::iter::successors(waiting.next_hand(view), |at| at.next(view));
        assert_eq!(rest.clone().count(), 4);
        assert!(rest.last().unwrap().is_settled(view));
    }

    #[test]
    fn past_a_gap_of_two_hands_it_jumps() {
        let views = views(Style::PuertoRican500.into(), 1, Seat::ALL[0]);
        let view = views
            .iter()
            .filter(|view| view.hand_number == 2)
            .nth(2)
            .unwrap();
        assert_eq!(Playhead::at(0, 3).within(view), Playhead::now(view));
    }

    #[test]
    fn a_reload_returns_to_the_result_or_the_move_on_the_table() {
        let views = views(Style::Dominican.into(), 1, Seat::ALL[0]);
        let ended = views.iter().find(|view| view.hand_number == 1).unwrap();
        assert!(Playhead::join(ended).counting);
        assert_eq!(Playhead::join(&views[9]), Playhead::at(0, 9));
    }
}
