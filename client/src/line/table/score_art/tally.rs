//! Points in pencil: a stroke for each five, four of them a box, and the fifth a slash through it.

use dioxus::prelude::*;

const STROKES: [&str; 5] = [
    "q-.6 5 .3 12",
    "q6-.8 12 .2",
    "q.7 6-.2 12",
    "q-6 .7-12-.2",
    "q7-6.5 14-13",
];
/// Where in its box each stroke starts.
const STARTS: [(u32, u32); 5] = [(2, 2), (2, 2), (14, 2), (14, 14), (1, 15)];
const BOX: u32 = 17;
const BOXES_IN_A_ROW: u32 = 5;

/// The strokes for `points`, over faint boxes that reach to `target`.
#[component]
pub(crate) fn FivesTally(points: u32, target: u32) -> Element {
    // No real score comes near this, but a view is input.
    let points = points.min(target * 3);
    let boxes = points.max(target).div_ceil(25);
    let columns = BOXES_IN_A_ROW.max(boxes.div_ceil(2));
    let corner = |index: u32| (index % columns * BOX, index / columns * BOX);
    let corners = (0..target.div_ceil(25)).map(corner);
    let outlines: String = corners
        .map(|(x, y)| format!("M{} {}h12v12h-12z", x + 2, y + 2))
        .collect();
    let stroke = |index: u32| {
        let (x, y) = corner(index / 5);
        let side = (index % 5) as usize;
        format!(
            "M{} {}{}",
            x + STARTS[side].0,
            y + STARTS[side].1,
            STROKES[side]
        )
    };
    rsx! {
        svg {
            class: "dm-tally",
            view_box: "0 0 {columns * BOX} {boxes.div_ceil(columns) * BOX}",
            "aria-hidden": "true",
            path { class: "dm-ruling", d: outlines }
            for index in 0..points / 5 {
                path { key: "{index}", class: "dm-stroke", "pathLength": "1", d: stroke(index) }
            }
        }
    }
}
