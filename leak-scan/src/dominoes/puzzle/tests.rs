use dominoes_engine::Style;

use super::{Puzzle, Solution};
use crate::{Dice, Viewer, dominoes::table};

/// Every prefix of the first hand of two matches in each style, for every viewer.
fn puzzles() -> impl Iterator<Item = Puzzle> {
    (0..2 * Style::ALL.len()).flat_map(|number| {
        let world = table::play(number, &mut Dice::new(number as u64))
            .remove(0)
            .world;
        let (opening, moves) = (world.hands[0].opening, &world.record.hands[0].moves);
        let viewers = Viewer::all(opening.rules().seat_count());
        let prefixes = (0..=moves.len()).flat_map(|played| {
            let puzzle = move |&viewer| Puzzle::new(opening, &moves[..played], viewer);
            viewers.iter().map(puzzle)
        });
        prefixes.collect::<Vec<_>>()
    })
}

/// A mask that was too tight would narrow the twins, or claim a deduction that is not there.
#[test]
fn the_masks_forbid_no_swap_that_the_engine_accepts() {
    let mut dice = Dice::new(1);
    let mut forbidden = 0;
    for puzzle in puzzles().filter(|puzzle| !puzzle.slots.is_empty()) {
        for _ in 0..30 {
            let [a, b] = [(); 2].map(|()| dice.below(puzzle.slots.len()));
            let (truth, slots) = (&puzzle.truth, &puzzle.slots);
            if slots[a].spot == slots[b].spot || puzzle.may_swap(truth, a, b) {
                continue;
            }
            let mut tiles = truth.clone();
            tiles.swap(a, b);
            assert!(!puzzle.looks_the_same(&puzzle.deal(&tiles)));
            forbidden += 1;
        }
    }
    assert!(
        forbidden > 10_000,
        "only {forbidden} swaps were put to the test"
    );
}

#[test]
fn the_exhaustive_search_never_denies_a_deal_that_shuffling_finds() {
    let mut dice = Dice::new(2);
    let mut unique = 0;
    for puzzle in puzzles().filter(|puzzle| puzzle.stock_is_short()) {
        let solution = puzzle.solve(&mut dice);
        assert_ne!(solution, Solution::Unknown);
        assert_eq!(
            puzzle.exhausted() == Solution::Unique,
            solution == Solution::Unique
        );
        unique += usize::from(solution == Solution::Unique);
    }
    assert!(unique > 10, "only {unique} positions could be deduced");
}

impl Puzzle {
    fn stock_is_short(&self) -> bool {
        self.closing.stock().len() < 2
    }
}
