//! The cheapest tiles to leave out of a train, so that the rest can be laid end to end.

use super::graph::{NUMBER_COUNT, Numbers, TileGraph, bit, numbers_in, worth};
use crate::Tile;

const NO_PATH: u16 = u16::MAX;

/// The tiles of `graph` of least worth whose removal makes all but one of the `odd` numbers even,
/// and no other odd, if there are any. They are the shortest paths between pairs of those numbers.
/// The one that is left over is where the train ends, so `odd` must have an odd size.
pub(super) fn cheapest_fix(graph: TileGraph, mut odd: Numbers) -> Option<TileGraph> {
    let mut pairing = Pairing {
        distances: distances(graph),
        known: [0; 1 << NUMBER_COUNT],
    };
    let mut fix = TileGraph::default();
    while odd.count_ones() > 1 {
        let mut at = odd.trailing_zeros() as u8;
        let (_, partner) = Some(pairing.best_partner(odd)).filter(|best| best.0 != NO_PATH)?;
        odd &= !(bit(at) | bit(partner));
        let to_partner = pairing.distances[usize::from(partner)];
        while at != partner {
            let by = |&next: &u8| to_partner[usize::from(next)] + worth(at, next);
            let next = numbers_in(graph.neighbours(at)).min_by_key(by)?;
            fix = fix.toggled(at, next);
            at = next;
        }
    }
    Some(fix)
}

/// A row has room for 16 numbers, so that the compiler can work on all of it at once.
type Distances = [[u16; 16]; NUMBER_COUNT];

/// The least worth of a path between each two numbers, by the Floyd-Warshall algorithm.
fn distances(graph: TileGraph) -> Distances {
    let mut distances = [[NO_PATH; 16]; NUMBER_COUNT];
    for (one, row) in Tile::NUMBERS.zip(&mut distances) {
        for other in numbers_in(graph.neighbours(one)) {
            row[usize::from(other)] = worth(one, other);
        }
        row[usize::from(one)] = 0;
    }
    for via in numbers_in(graph.numbers()).map(usize::from) {
        let onwards = distances[via];
        for row in &mut distances {
            let to_via = row[via];
            for (distance, rest) in row.iter_mut().zip(onwards) {
                *distance = (*distance).min(to_via.saturating_add(rest));
            }
        }
    }
    distances
}

struct Pairing {
    distances: Distances,
    /// The cost of pairing each set of numbers, or 0 until it has been worked out.
    known: [u16; 1 << NUMBER_COUNT],
}

impl Pairing {
    fn cost(&mut self, set: Numbers) -> u16 {
        let index = usize::from(set);
        if self.known[index] == 0 && set & set.wrapping_sub(1) != 0 {
            self.known[index] = self.best_partner(set).0;
        }
        self.known[index]
    }

    /// The least cost of pairing `set`, and the partner that its lowest number then has. In a set
    /// of odd size, that number may be its own partner, which leaves it over.
    fn best_partner(&mut self, set: Numbers) -> (u16, u8) {
        let lowest = set.trailing_zeros() as u8;
        let rest = set ^ bit(lowest);
        let partners = if set.count_ones() % 2 == 1 { set } else { rest };
        numbers_in(partners).fold((NO_PATH, lowest), |best, partner| {
            let path = self.distances[usize::from(lowest)][usize::from(partner)];
            let cost = path.saturating_add(self.cost(rest & !bit(partner)));
            best.min((cost, partner))
        })
    }
}
