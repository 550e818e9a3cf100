//! A match played again from its secret. It holds two positions, however long the match.

use dominoes_engine::family::{Family, Match};
use dominoes_engine::{Seat, SeatSet};

use super::transcript::ViewRun;
use super::view_hash::ViewHasher;
use super::witness::SeenHand;
use crate::base::view::TableView;

pub(super) struct Replay<F: Family> {
    /// The match before its first move.
    first: Match<F>,
    /// The match after the last move that could be made.
    pub last: Match<F>,
    /// The tiles that came to each seat in each hand.
    pub hands: Vec<SeenHand>,
}

impl<F: Family<View: TableView>> Replay<F> {
    /// Plays `moves` until they run out or one is refused.
    pub fn new(first: Match<F>, moves: &mut dyn Iterator<Item = F::Action>) -> Self {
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
        mut hasher: Box<dyn ViewHasher<F>>,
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
        let mut moves = self.last.moves();
        for seen in seen_at {
            for (index, run) in seen {
                let mut view =
                    game.view_without_results(SeatSet::from_iter(run.seats.iter().copied()));
                if run.hides_last_hand {
                    view.hide_last_hand();
                }
                hashes[index] = hasher.hash(&view);
            }
            if let Some(action) = moves.next() {
                let finished = game.results().len();
                game.play(action).ok()?;
                for result in &game.results()[finished..] {
                    hasher.add_result(result);
                }
            }
        }
        Some(hashes)
    }
}

fn tiles_of_hand<F: Family<View: TableView>>(game: &Match<F>, number: usize) -> Vec<SeenHand> {
    let view = game.view_without_results(SeatSet::from_iter((0..).map_while(Seat::new)));
    let mut hands = view.seen_hands();
    hands.retain(|hand| hand.number as usize == number);
    hands
}
