use dominoes_engine::Style;
use game_leak_scan::{Dice, Viewer};

use super::{Solution, Solver};
use crate::dominoes::random_match;

/// Every prefix of the first hand of two matches in each style, for every viewer.
fn solvers() -> impl Iterator<Item = Solver> {
    (0..2 * Style::ALL.len()).flat_map(|number| {
        let world = random_match::play(number, &mut Dice::new(number as u64))
            .remove(0)
            .world;
        let opening = world.hands[0].opening;
        let moves = &world.record.hands[0].moves;
        let viewers = Viewer::all(opening.rules().seat_count());
        let prefixes = (0..=moves.len()).flat_map(|played| {
            let solver = move |&viewer| Solver::new(opening, &moves[..played], viewer);
            viewers.iter().map(solver)
        });
        prefixes.collect::<Vec<_>>()
    })
}

/// A mask that was too tight would narrow the twins, or claim a deduction that is not there.
#[test]
fn the_masks_forbid_no_swap_that_the_engine_accepts() {
    let mut rng = Dice::new(1);
    let mut forbidden = 0;
    for solver in solvers().filter(|solver| !solver.slots.is_empty()) {
        for _ in 0..30 {
            let [a, b] = [(); 2].map(|()| rng.below(solver.slots.len()));
            let (real_tiles, slots) = (&solver.real_tiles, &solver.slots);
            if slots[a].place == slots[b].place || solver.may_swap(real_tiles, a, b) {
                continue;
            }
            let mut tiles = real_tiles.clone();
            tiles.swap(a, b);
            assert!(!solver.looks_the_same(&solver.deal(&tiles)));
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
    let mut rng = Dice::new(2);
    let mut unique = 0;
    for solver in solvers().filter(|solver| solver.stock_is_short()) {
        let solution = solver.solve(&mut rng);
        assert_ne!(solution, Solution::Unknown);
        assert_eq!(
            solver.search_exhaustively() == Solution::Unique,
            solution == Solution::Unique
        );
        unique += usize::from(solution == Solution::Unique);
    }
    assert!(unique > 10, "only {unique} positions could be deduced");
}

impl Solver {
    fn stock_is_short(&self) -> bool {
        self.closing.stock().len() < 2
    }
}
