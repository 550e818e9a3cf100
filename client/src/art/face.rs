//! A face for a person, who has no portrait: an animal, picked by their name.

use dioxus::prelude::*;

use super::{Shape, drawing};

const EYES: Shape = (
    "#21130c",
    "M18 22a1.9 2.2 0 1 0 .1 0zm12 0a1.9 2.2 0 1 0 .1 0z",
);

const CAT: &[Shape] = &[
    ("#f0953a", "M9 7l10 7h10l10-7 1 20q0 14-16 14T8 27z"),
    (
        "#ffe9d0",
        "M12 12l5 4-5 3zm24 0l-5 4 5 3zM24 28q9 0 8 7-2 6-8 6t-8-6q-1-7 8-7z",
    ),
    EYES,
    ("#b8433a", "M21 29h6l-3 4z"),
    (
        "stroke #21130c",
        "M24 33q-2 4-5 2m5-2q2 4 5 2M14 30l-9-1m9 4l-8 2m28-5l9-1m-9 4l8 2",
    ),
];

const FROG: &[Shape] = &[
    (
        "#5cb848",
        "M8 22a8 8 0 1 1 14-6h4a8 8 0 1 1 14 6q8 19-16 19T8 22z",
    ),
    ("#fff", "M14 11a5 5 0 1 0 .1 0zm20 0a5 5 0 1 0 .1 0z"),
    (
        "#21130c",
        "M14.5 13.5a2.6 2.8 0 1 0 .1 0zm19 0a2.6 2.8 0 1 0 .1 0z",
    ),
    ("#8a2a2a", "M12 28q12 5 24 0-3 9-12 9t-12-9z"),
];

const OWL: &[Shape] = &[
    ("#8a5a36", "M8 7l9 5h14l9-5q4 22-1 41H9Q4 29 8 7z"),
    (
        "#fff3da",
        "M24 20a8 8 0 1 0 0 8 8 8 0 1 0 0-8zM14 48q0-12 10-12t10 12z",
    ),
    EYES,
    ("#f5b02a", "M21 28h6l-3 7z"),
];

const PARROT: &[Shape] = &[
    (
        "#e2402f",
        "M24 10l-2-7 5 4 3-4 1 8q9 4 9 17v20H8V28q0-16 16-18z",
    ),
    (
        "#fff8ea",
        "M17 18a5.5 6.5 0 1 0 .1 0zm14 0a5.5 6.5 0 1 0 .1 0z",
    ),
    EYES,
    ("#ffd23f", "M24 24q8 2 5 10l-5 8-5-8q-3-8 5-10z"),
    ("#2a78c8", "M8 38q6 2 7 10H8zm32 0q-6 2-7 10h7z"),
];

const DOG: &[Shape] = &[
    ("#f3dfbb", "M24 9q14 0 14 17 0 16-14 16T10 26Q10 9 24 9z"),
    (
        "#7a4a28",
        "M17 10Q3 9 4 29q7 5 10-8zm14 0q14-1 13 19-7 5-10-8z",
    ),
    EYES,
    ("#e8606a", "M21 35h6v4q-3 4-6 0z"),
    ("#21130c", "M20 29q4-2 8 0-1 4-4 4t-4-4z"),
    ("stroke #21130c", "M24 33q-3 4-7 1m7-1q3 4 7 1"),
];

const RABBIT: &[Shape] = &[
    (
        "#f6f3ee",
        "M15 18Q9 1 16 1t6 15h4Q25 1 32 1t1 17q6 4 6 12 0 12-15 12T9 30q0-8 6-12z",
    ),
    (
        "#f3a9b4",
        "M17 15q-3-10-1-10t3 10zm14 0q3-10 1-10t-3 10zM21.5 29h5l-2.5 3z",
    ),
    EYES,
    ("stroke #21130c", "M24 32q-2 4-5 2m5-2q2 4 5 2"),
];

const ANIMALS: [&[Shape]; 6] = [CAT, FROG, OWL, PARROT, DOG, RABBIT];
const WALLS: [&str; 5] = ["#3f8fb0", "#7a62b8", "#2f6f5e", "#c2588a", "#d9a441"];

/// A person's face, as a round picture that fills its parent's width. A name always has the same.
#[component]
pub fn Face(
    /// The person's name.
    name: String,
) -> Element {
    let lot = name
        .bytes()
        .fold(0, |lot, byte| (lot * 31 + usize::from(byte)) % 7919);
    let wall = [(WALLS[lot % WALLS.len()], "M0 0h48v48H0z")];
    drawing(
        "dm-portrait",
        [&wall, ANIMALS[lot % ANIMALS.len()]].concat(),
    )
}
