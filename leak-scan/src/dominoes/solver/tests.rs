//! The checks that each family's facts are put through.

use game_leak_scan::{Dice, Viewer};

use super::{PublicFacts, Solution, Solver};
use crate::dominoes::family::{AuditedFamily, PlayedHand, StyleOf};
use crate::dominoes::random_match::{self, TableOptions};

/// Every prefix of the first hand of `laps` matches in each style, for each of some `viewers`.
pub fn solvers<F: AuditedFamily, Facts: PublicFacts>(
    styles: &[StyleOf<F>],
    laps: usize,
    viewers: impl Fn(usize) -> Vec<Viewer>,
    facts: impl Fn(&PlayedHand<F>, &[F::Action]) -> Facts,
) -> Vec<Solver<Facts>> {
    let mut solvers = Vec::new();
    for number in 0..laps * styles.len() {
        let (place, lap) = (number % styles.len(), number / styles.len());
        let (options, rng) = (TableOptions::default(), &mut Dice::new(number as u64));
        let has_house_rules = (place + lap) % 2 == 1;
        let positions = random_match::play::<F>(styles[place], lap, has_house_rules, &options, rng);
        let world = &positions[0].world;
        let moves = &world.record.hands[0].moves;
        for played in 0..=moves.len() {
            let solver = |viewer| Solver::new(facts(&world.hands[0], &moves[..played]), viewer);
            solvers.extend(viewers(positions[0].moment.seats).into_iter().map(solver));
        }
    }
    solvers
}

impl<Facts: PublicFacts> Solver<Facts> {
    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// A deal with two unseen tiles swapped at random, and whether the slots allow that swap.
    pub fn random_swap(&self, rng: &mut Dice) -> Option<(Facts::Deal, bool)> {
        let count = Some(self.slots.len()).filter(|&count| count > 0)?;
        let [a, b] = [(); 2].map(|()| rng.below(count));
        let mut tiles = self.real_tiles.clone();
        let is_allowed = self.may_swap(&tiles, a, b);
        tiles.swap(a, b);
        (self.slots[a].place != self.slots[b].place).then(|| (self.deal(&tiles), is_allowed))
    }

    /// Whether the viewer can deduce the deal. Shuffling and the exhaustive search must agree on it.
    pub fn is_deduced(&self, rng: &mut Dice) -> bool {
        let solution = self.solve(rng);
        assert!(solution != Solution::Unknown);
        let is_unique = solution == Solution::Unique;
        assert_eq!(self.search_exhaustively() == Solution::Unique, is_unique);
        is_unique
    }
}
