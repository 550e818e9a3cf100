//! A match played again from its secret. It holds two positions, however long the match.

use dominoes_engine::{Action, DealView, Match, Seat, SeatSet};

use super::view_hash::ViewHasher;
use crate::base::fair::{SeenHand, ViewRun};

pub(super) struct Replay {
    /// The match before its first move.
    first: Match,
    /// The match after the last move that could be made.
    pub last: Match,
    /// The tiles that came to each seat in each hand.
    pub hands: Vec<SeenHand>,
}

impl Replay {
    /// Plays `moves` until they run out or one is refused.
    pub fn new(first: Match, moves: &mut dyn Iterator<Item = Action>) -> Self {
        let mut last = first.clone();
        let mut hands = Vec::new();
        let mut finished = 0;
        for action in moves {
            if last.play(action).is_err() {
                break;
            }
            // A view still has the last hand's tiles, so the one just after a hand has all its
            // draws.
            if last.results().len() > finished {
                hands.extend(tiles_of_hand(&last, finished));
                finished += 1;
            }
        }
        hands.extend(tiles_of_hand(&last, finished));
        Self { first, last, hands }
    }

    /// The hash of each view in `runs`. `None` if the match never reached one of their versions.
    pub fn view_hashes(
        &self,
        runs: &[ViewRun],
        hasher: &mut dyn ViewHasher,
    ) -> Option<Vec<String>> {
        if runs.is_empty() {
            return Some(Vec::new());
        }
        // Views may have come in any order, and the match is played through only once.
        let mut seen_at = vec![Vec::new(); self.last.version() as usize + 1];
        let mut hashes = Vec::new();
        for run in runs {
            for version in run.first..=run.last {
                seen_at.get_mut(version as usize)?.push((hashes.len(), run));
                hashes.push(String::new());
            }
        }
        let mut game = self.first.clone();
        let mut log = self.last.log();
        for seen in seen_at {
            for (index, run) in seen {
                let mut view =
                    game.view_without_results(SeatSet::from_iter(run.seats.iter().copied()));
                if run.hides_last_hand
                    && let [last, _] = &mut view.deals[..]
                {
                    last.own.clear();
                }
                hashes[index] = hasher.hash(&view);
            }
            if let Some(entry) = log.next() {
                let finished = game.results().len();
                game.play(entry.action).ok()?;
                for result in &game.results()[finished..] {
                    hasher.add_result(result);
                }
            }
        }
        Some(hashes)
    }
}

/// The tiles that a view's deal shows of each of the viewer's seats.
pub(super) fn seen_hands(deal: &DealView) -> impl Iterator<Item = SeenHand> {
    deal.own.iter().map(|own| SeenHand {
        number: deal.hand,
        seat: own.player_id,
        dealt: own.dealt.iter().collect(),
        drawn: own.drawn.clone(),
    })
}

fn tiles_of_hand(game: &Match, number: usize) -> Vec<SeenHand> {
    let view = game.view_without_results(SeatSet::from_iter(Seat::ALL));
    let deal = view.deals.iter().find(|deal| deal.hand as usize == number);
    deal.map_or(Vec::new(), |deal| seen_hands(deal).collect())
}
