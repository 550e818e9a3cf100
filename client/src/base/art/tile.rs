//! A tile's face.

use dioxus::prelude::*;
use dominoes_engine::Tile;

/// Which of a half's nine places hold a pip, for 0 to 9. Bits run down each column in turn.
const PIPS: [u16; 10] = [
    0b000_000_000,
    0b000_010_000,
    0b100_000_001,
    0b100_010_001,
    0b101_000_101,
    0b101_010_101,
    0b101_101_101,
    0b101_111_101,
    0b111_101_111,
    0b111_111_111,
];
const STAR: &str = "M50 14.5l2.9 6.5 7.1.7-5.3 4.8 1.5 7-6.2-3.6-6.2 3.6 1.5-7-5.3-4.8 7.1-.7z";

/// A tile, face up, as a picture that fills its parent's width. It needs [`STYLESHEET`] on the
/// page, and is hidden from screen readers: name it on the element around it.
///
/// [`STYLESHEET`]: crate::STYLESHEET
#[component]
pub fn TileFace(
    /// The tile. Its high half is on the left, or on top.
    tile: Tile,
    /// Whether the tile stands on its short side.
    #[props(default)]
    upright: bool,
    /// Whether the tile has a star, which marks the spinner.
    #[props(default)]
    starred: bool,
    /// Whether the tile is lit up.
    #[props(default)]
    highlighted: bool,
) -> Element {
    rsx! {
        svg {
            class: "dm-face",
            view_box: if upright { "0 0 50 100" } else { "0 0 100 50" },
            "aria-hidden": "true",
            "data-highlighted": highlighted.then_some(true),
            g { transform: upright.then_some("matrix(0 1 -1 0 50 0)"),
                rect { class: "dm-bone", x: "1", y: "1", width: "98", height: "48", rx: "6" }
                rect { class: "dm-bevel", x: "3", y: "3", width: "94", height: "44", rx: "4.5" }
                path { class: "dm-groove", d: "M50 7v36" }
                for (number , centre) in [(tile.high(), 25), (tile.low(), 75)] {
                    path { class: "dm-pips", "data-pips": "{number}", d: pips(number, centre) }
                }
                if starred {
                    path { class: "dm-star", d: STAR }
                } else {
                    circle { class: "dm-pin", cx: "50", cy: "25", r: "2.6" }
                }
            }
        }
    }
}

/// Each pip is a stroke of no length, so the stylesheet sets its size and colour.
fn pips(number: u8, centre: i32) -> String {
    let pattern = PIPS[usize::from(number)];
    let places = (0..9).filter(|place| pattern >> place & 1 == 1);
    places
        .map(|place| {
            format!(
                "M{} {}h0",
                centre + (place / 3 - 1) * 13,
                25 + (place % 3 - 1) * 13
            )
        })
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_number_has_that_many_pips() {
        for number in 0..=9 {
            assert_eq!(
                super::pips(number, 25).matches('M').count(),
                usize::from(number)
            );
        }
    }
}
