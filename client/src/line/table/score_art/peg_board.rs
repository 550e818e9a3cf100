//! One side's track on a cribbage board: holes in fives, along one row and back along the next.

use dioxus::prelude::*;

/// The holes in a row.
const HOLES_IN_A_ROW: u32 = 20;
const STEP: u32 = 5;
/// The gap between groups of five.
const GAP: u32 = 3;
const ROW_HEIGHT: u32 = 8;
const EDGE: u32 = 5;

/// Where hole `number` is, counting from 1. The last stands by itself, past the end of its row.
fn hole(number: u32, target: u32) -> (u32, u32) {
    let index = number - 1;
    let is_game_hole = number == target && index > 0 && index.is_multiple_of(HOLES_IN_A_ROW);
    let (row, place) = if is_game_hole {
        (index / HOLES_IN_A_ROW - 1, HOLES_IN_A_ROW)
    } else {
        (index / HOLES_IN_A_ROW, index % HOLES_IN_A_ROW)
    };
    let along = place * STEP + place / 5 * GAP;
    let span = HOLES_IN_A_ROW * STEP + HOLES_IN_A_ROW / 5 * GAP;
    let x = if row.is_multiple_of(2) {
        along
    } else {
        (span - STEP - GAP).abs_diff(along)
    };
    (EDGE + x, EDGE + row * ROW_HEIGHT)
}

/// The front peg stands at `points`, and the back peg where it stood `before`.
#[component]
pub(crate) fn PegBoard(points: u32, before: u32, target: u32) -> Element {
    let holes = (1..=target).map(|number| hole(number, target));
    let (width, height) = holes.clone().fold((0, 0), |(x, y), hole| {
        (x.max(hole.0 + EDGE), y.max(hole.1 + EDGE))
    });
    let hole_path: String = holes.map(|(x, y)| format!("M{x} {y}h.1")).collect();
    let pegs = [("back", before), ("front", points)].into_iter();
    let pegs = pegs
        .filter(|&(_, at)| at > 0)
        .map(|(peg, at)| (peg, hole(at.min(target), target)));
    rsx! {
        svg { class: "dm-tally", view_box: "0 0 {width} {height}", "aria-hidden": "true",
            rect { class: "dm-peg-board", width, height, rx: 3 }
            path { class: "dm-holes", d: hole_path }
            for (peg , (x , y)) in pegs {
                circle { key: "{peg}", class: "dm-peg", "data-peg": peg, r: 3.4, style: "translate: {x}px {y}px" }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_point_has_a_hole_of_its_own() {
        for target in 1..=121 {
            let holes: BTreeSet<_> = (1..=target).map(|number| hole(number, target)).collect();
            assert_eq!(holes.len(), target as usize, "{target}");
        }
    }
}
