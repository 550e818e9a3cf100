//! A tile's face.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::tile_look::TileLook;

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
/// The pips in each outer row of 10, 11 and 12, as distances from the middle of the half.
const FULL_ROW: &[i32] = &[-15, -5, 5, 15];
/// The pips in the middle row of 10, 11 and 12.
const MIDDLE_ROWS: [&[i32]; 3] = [&[-15, 15], &[-15, 0, 15], FULL_ROW];
const ROW_SPACING: i32 = 13;
const STAR: &str = "M50 14.5l2.9 6.5 7.1.7-5.3 4.8 1.5 7-6.2-3.6-6.2 3.6 1.5-7-5.3-4.8 7.1-.7z";

/// A tile, face up, as a picture that fills its parent's width. It needs [`STYLESHEET`] on the
/// page, and is hidden from screen readers: name it on the element around it.
///
/// [`STYLESHEET`]: crate::STYLESHEET
#[component]
pub fn TileFace(
    /// The tile. Its high half is on the left, or on top, unless it is `flipped`.
    tile: Tile,
    /// Whether the low half comes first.
    #[props(default)]
    flipped: bool,
    /// Whether each number has its colour, and numerals replace pips that would be too small to
    /// count. A Board whose game is played with such a set does this for all of its tiles.
    #[props(default)]
    colour_coded: bool,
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
    let look = TileLook::current();
    let colour_coded = colour_coded || look.colour_coded;
    let halves = match flipped {
        true => [(tile.low(), 25), (tile.high(), 75)],
        false => [(tile.high(), 25), (tile.low(), 75)],
    };
    // Only the stylesheet knows how large the tile is, so it chooses between numerals and pips.
    let numerals = match (look.numerals, colour_coded) {
        (true, _) => Some("always"),
        (false, true) => Some("small"),
        (false, false) => None,
    };
    rsx! {
        svg {
            class: "dm-face",
            view_box: if upright { "0 0 50 100" } else { "0 0 100 50" },
            "aria-hidden": "true",
            "data-highlighted": highlighted.then_some(true),
            "data-coded": colour_coded.then_some(true),
            "data-numerals": numerals,
            g { transform: upright.then_some("matrix(0 1 -1 0 50 0)"),
                rect { class: "dm-bone", x: "1", y: "1", width: "98", height: "48", rx: "6" }
                rect { class: "dm-bevel", x: "3", y: "3", width: "94", height: "44", rx: "4.5" }
                path { class: "dm-groove", d: "M50 7v36" }
                for (number , centre) in halves {
                    path { class: "dm-pips", "data-pips": "{number}", d: pips(number, centre) }
                }
                if starred {
                    path { class: "dm-star", d: STAR }
                } else {
                    circle { class: "dm-pin", cx: "50", cy: "25", r: "2.6" }
                }
            }
            if numerals.is_some() {
                for (number , centre) in halves {
                    {numeral(number, if upright { (25, centre) } else { (centre, 25) })}
                }
            }
        }
    }
}

/// A numeral is drawn about the origin, so that the stylesheet can turn it the right way up.
fn numeral(number: u8, (x, y): (i32, i32)) -> Element {
    rsx! {
        g { transform: "translate({x} {y})",
            text { class: "dm-numeral", "data-number": "{number}", dy: "0.35em", "{number}" }
            // Without a space, voice control would take the numerals of 4-2 for the label "42".
            " "
        }
    }
}

/// Each pip is a stroke of no length, so the stylesheet sets its size and colour.
fn pips(number: u8, centre: i32) -> String {
    let places = pip_places(number).into_iter();
    places
        .map(|(x, y)| format!("M{} {}h0", centre + x, 25 + y))
        .collect()
}

/// Where a number's pips are, from the middle of its half, with `x` along the tile.
fn pip_places(number: u8) -> Vec<(i32, i32)> {
    let number = usize::from(number);
    if let Some(pattern) = PIPS.get(number) {
        let places = (0..9).filter(|place| pattern >> place & 1 == 1);
        return places
            .map(|place| ((place / 3 - 1) * ROW_SPACING, (place % 3 - 1) * ROW_SPACING))
            .collect();
    }
    let rows = [FULL_ROW, MIDDLE_ROWS[number - PIPS.len()], FULL_ROW];
    let rows = rows.into_iter().zip([-ROW_SPACING, 0, ROW_SPACING]);
    rows.flat_map(|(row, y)| row.iter().map(move |&x| (x, y)))
        .collect()
}

#[cfg(test)]
mod tests;
