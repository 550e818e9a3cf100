//! The longest train that a hand can make.
//!
//! A train is a trail in the graph whose vertices are numbers and whose edges are tiles. By Euler's
//! theorem, some tiles make a train from a number if they hang together with it, and every number
//! but the train's two ends shows an even number of times. The search leaves out the cheapest
//! tiles that make those counts even, and branches only if the rest fall apart.

mod graph;
mod parity;

use self::graph::{TileGraph, bit, numbers_in};
use crate::Tile;
use crate::trains::TileSet;

/// The most branches that a search looks at.
const MOST_BRANCHES: u32 = 1000;

/// The longest train that `hand` can make from the number `from`, in the order of laying.
///
/// It has the most tiles, and among those the most pips. Each double comes as early as it can, and
/// the same hand always gives the same train. It is empty if no tile has that number.
///
/// The search is exact unless it takes 1,000 branches, and then gives the best train that it has
/// seen.
///
/// ```
/// use dominoes_engine::Tile;
/// use dominoes_engine::trains::longest_train;
///
/// let [a, b, c, spare] = ["12-5", "5-5", "9-5", "12-1"].map(|name| name.parse::<Tile>().unwrap());
/// assert_eq!(longest_train([spare, c, b, a].into_iter().collect(), 12), [a, b, c]);
/// ```
pub fn longest_train(hand: TileSet, from: u8) -> Vec<Tile> {
    if !Tile::NUMBERS.contains(&from) {
        return Vec::new();
    }
    Search::run(hand, from, MOST_BRANCHES).best.train_from(from)
}

struct Search {
    from: u8,
    branches_left: u32,
    best: TileGraph,
    best_worth: u32,
}

impl Search {
    fn run(hand: TileSet, from: u8, most_branches: u32) -> Self {
        let mut search = Self {
            from,
            branches_left: most_branches,
            best: TileGraph::default(),
            best_worth: 0,
        };
        search.explore(TileGraph::of(hand), TileGraph::default());
        search
    }

    /// Looks among the trains that use only `allowed` tiles, and all of the `required` ones.
    fn explore(&mut self, allowed: TileGraph, required: TileGraph) {
        if self.branches_left == 0 {
            return;
        }
        self.branches_left -= 1;
        let mut allowed = allowed.part_with(self.from);
        if !required.without(allowed).is_empty() {
            return;
        }
        let odd = allowed.odd_numbers() ^ bit(self.from);
        let Some(left_out) = parity::cheapest_fix(allowed.without(required), odd) else {
            return;
        };
        let kept = allowed.without(left_out);
        if kept.worth() <= self.best_worth {
            return;
        }
        let train = kept.part_with(self.from);
        if train.worth() > self.best_worth {
            (self.best, self.best_worth) = (train, train.worth());
        }
        let Some(stray) = numbers_in(kept.without(train).numbers()).last() else {
            return;
        };
        // A train either uses one of the tiles that lead to the stray part, or never gets there.
        let island = kept.part_with(stray).numbers();
        for inside in numbers_in(island) {
            for outside in numbers_in(allowed.neighbours(inside) & !island) {
                self.explore(allowed, required.toggled(inside, outside));
                allowed = allowed.toggled(inside, outside);
            }
        }
        self.explore(allowed, required);
    }
}

#[cfg(test)]
mod tests;
