//! A low score in pencil: a ring for each point up to the target, crossed as the point is won.

use dioxus::prelude::*;

const STEP: u32 = 16;
const IN_A_ROW: u32 = 6;

#[component]
pub(crate) fn PointMarks(points: u32, target: u32) -> Element {
    let centre = |index: u32| {
        (
            index % IN_A_ROW * STEP + STEP / 2,
            index / IN_A_ROW * STEP + STEP / 2,
        )
    };
    rsx! {
        svg {
            class: "dm-tally",
            view_box: "0 0 {target.min(IN_A_ROW) * STEP} {target.div_ceil(IN_A_ROW) * STEP}",
            "aria-hidden": "true",
            for (x , y) in (0..target).map(centre) {
                circle { class: "dm-ring", cx: x, cy: y, r: 6 }
            }
            for (x , y) in (0..points.min(target)).map(centre) {
                path { key: "{x}-{y}", class: "dm-stroke dm-mark", "pathLength": "1", d: "M{x - 5} {y - 6}q4 6 10 11m0-11q-6 5-10 12" }
            }
        }
    }
}
