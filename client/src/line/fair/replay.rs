//! A match played again from its secret. It holds two positions, however long the match.

use dominoes_engine::{Action, Match, OwnTiles, Seat, SeatSet};

use super::witness::SeenHand;

pub(super) struct Replay {
    /// The match before its first move.
    pub first: Match,
    /// The match after the last move that could be made.
    pub last: Match,
    /// For each hand, what came to every seat.
    tiles: Vec<Vec<OwnTiles>>,
}

impl Replay {
    /// Plays `moves` until they run out or one is refused.
    pub fn new(first: Match, moves: &mut dyn Iterator<Item = Action>) -> Self {
        let (mut last, mut tiles) = (first.clone(), Vec::new());
        for action in moves {
            if last.play(action).is_err() {
                break;
            }
            // A view still has the last hand's tiles, so the one just after a hand has all its draws.
            if last.results().len() > tiles.len() {
                tiles.extend(tiles_of_hand(&last, tiles.len()));
            }
        }
        tiles.extend(tiles_of_hand(&last, tiles.len()));
        Self { first, last, tiles }
    }

    /// Whether the secret gives the tiles that were seen.
    pub fn deals(&self, seen: &SeenHand) -> bool {
        let hand = self.tiles.get(seen.number as usize);
        let own = hand.and_then(|seats| seats.get(seen.seat.index()));
        own.is_some_and(|own| own.dealt == seen.dealt && own.drawn.starts_with(&seen.drawn))
    }
}

fn tiles_of_hand(game: &Match, number: usize) -> Option<Vec<OwnTiles>> {
    let view = game.view_without_results(SeatSet::from_iter(Seat::ALL));
    let deal = view.deals.into_iter().find(|it| it.hand as usize == number);
    deal.map(|it| it.own)
}
