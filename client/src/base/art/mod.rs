//! Everything that is drawn, in SVG.

mod emote;
mod face;
mod marks;
mod peg_board;
mod portrait;
mod tally;
mod tile;

use dioxus::prelude::*;

pub use emote::EmoteArt;
pub(crate) use emote::split_emote;
pub use face::{Animal, Face};
pub(crate) use marks::Marks;
pub(crate) use peg_board::PegBoard;
pub use portrait::Portrait;
pub(crate) use tally::Tally;
pub use tile::TileFace;

/// A colour and the path that it fills, on a canvas of 48 by 48. After `stroke `, it is a line.
type Shape = (&'static str, &'static str);

fn drawing(class: &str, shapes: Vec<Shape>) -> Element {
    let paint = |(colour, d): Shape| match colour.strip_prefix("stroke ") {
        Some(colour) => ("none", Some(colour), d),
        None => (colour, None, d),
    };
    rsx! {
        svg { class, view_box: "0 0 48 48", "aria-hidden": "true",
            for (fill , stroke , d) in shapes.into_iter().map(paint) {
                path { fill, stroke, d }
            }
        }
    }
}
