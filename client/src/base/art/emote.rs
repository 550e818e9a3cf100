//! Emotes, drawn here so that they look the same on every device.

use dioxus::prelude::*;

use super::drawing::{Shape, drawing};

const HEAD: Shape = ("#ffcb3d", "M24 3a21 21 0 1 0 .1 0z");
const INK: &str = "stroke #4a2a10";
const DARK: &str = "#4a2a10";
const TEARS: &str = "#4db2f0";

const EMOTES: [(&str, &[Shape]); 8] = [
    (
        "👋",
        &[
            (
                "#ffcb3d",
                "M12 28V12q2-4 5 0v10h1V7q3-4 5 0v15h1V8q3-4 5 0v15h1V13q3-4 5 0v16l5-6q5-1 3 4L34 42q-4 4-12 4-10-2-10-18z",
            ),
            (INK, "M7 14q-4 7 0 14M39 6q4 3 4 9"),
        ],
    ),
    (
        "👏",
        &[
            ("#e8a52a", "M26 10q3-2 4 2l12 18q3 10-7 14L16 20z"),
            (
                "#ffcb3d",
                "M7 22q0-4 4-2l-1-3q1-4 5-1 1-5 5-2l10 11V17q3-3 5 1l2 17q-2 12-15 9z",
            ),
            (INK, "M13 9l-3-5m10 3V2m8 4l3-4M11 20l9 10m-5-14l9 10"),
        ],
    ),
    (
        "😂",
        &[
            HEAD,
            (DARK, "M12 27h24q-2 12-12 12T12 27z"),
            ("#fff", "M14 28h20l-1 4H15z"),
            (INK, "M12 21q4-6 9 0m6 0q5-6 9 0"),
            (TEARS, "M10 22Q0 26 2 32q7 2 8-10zm28 0q10 4 8 10-7 2-8-10z"),
        ],
    ),
    (
        "😮",
        &[
            HEAD,
            (
                DARK,
                "M16 16a2.5 3.5 0 1 0 .1 0zm16 0a2.5 3.5 0 1 0 .1 0zM24 27a5 6.5 0 1 0 .1 0z",
            ),
        ],
    ),
    (
        "🤔",
        &[
            HEAD,
            (DARK, "M17 17a2 3 0 1 0 .1 0zm15 0a2 3 0 1 0 .1 0z"),
            (INK, "M12 13q4-4 9-1m7 3h8M19 29l11 2"),
            ("#e8922a", "M10 34q2-3 4 2l14-1q3 3-1 4h-4q2 8-7 8t-6-13z"),
        ],
    ),
    (
        "😭",
        &[
            HEAD,
            (TEARS, "M12 21h6v23l-6-3zm18 0h6v20l-6 3z"),
            (INK, "M10 21q5-4 10 0m8 0q5-4 10 0"),
            (DARK, "M19 37q0-9 5-9t5 9z"),
        ],
    ),
    (
        "🔥",
        &[
            (
                "#f0562a",
                "M26 2q-1 10 7 15l3-6q8 12 5 23-4 12-17 12T7 33q0-8 5-14l3 5Q13 9 26 2z",
            ),
            ("#ffd23f", "M25 22q1 7 7 12 1 11-8 11t-8-10l4 2q-1-10 5-15z"),
        ],
    ),
    (
        "☕",
        &[
            (
                "#c9d6e0",
                "M4 40h38q-3 5-19 5T4 40zM36 23q10-1 9 7t-12 6l1-3q7 1 8-3t-6-4z",
            ),
            ("#4d8fc4", "M8 20h29q0 21-14 21T8 20z"),
            ("#5a3018", "M22.5 17a14 3.5 0 1 0 .1 0z"),
            ("stroke #9a8468", "M17 13q-3-3 0-5t0-5m10 10q-3-3 0-5t0-5"),
        ],
    ),
];

/// The emoji that `text` begins with, if it is one that is drawn, and the rest.
pub(crate) fn split_emote(text: &str) -> (Option<&'static str>, &str) {
    let split = |&(emoji, _): &(&'static str, _)| Some((Some(emoji), text.strip_prefix(emoji)?));
    EMOTES.iter().find_map(split).unwrap_or((None, text))
}

/// A drawing of 👋, 👏, 😂, 😮, 🤔, 😭, 🔥 or ☕, hidden from screen readers.
/// Any other emoji gives a blank drawing.
#[component]
pub fn EmoteArt(
    /// The emoji.
    emoji: &'static str,
) -> Element {
    let known = EMOTES.iter().find(|(known, _)| *known == emoji);
    drawing(
        "dm-emote",
        known.map_or(Vec::new(), |(_, shapes)| shapes.to_vec()),
    )
}
