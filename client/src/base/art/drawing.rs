//! Small pictures made of coloured paths.

use dioxus::prelude::*;

/// A colour and a path on a canvas of 48 by 48. The path is filled, or is drawn as a line if the
/// colour begins with `stroke `.
pub(super) type Shape = (&'static str, &'static str);

pub(super) fn drawing(class: &str, shapes: Vec<Shape>) -> Element {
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
