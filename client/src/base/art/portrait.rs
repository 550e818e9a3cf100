//! The faces of the bots' characters.

use dioxus::prelude::*;

use super::drawing::{Shape, drawing};
use crate::base::characters::{Character, Personality};

/// The hair, hat and glasses that are drawn behind and in front of the face.
struct Headwear {
    behind: &'static [Shape],
    in_front: &'static [Shape],
    glasses: bool,
}

const HOOPS: Shape = (
    "#f4c542",
    "M13 28a2.3 2.8 0 1 0 .1 0zm0 1.1a1.2 1.7 0 1 1-.1 0zM35 28a2.3 2.8 0 1 0 .1 0zm0 1.1a1.2 1.7 0 1 1-.1 0z",
);

const STRAW_HAT: Headwear = Headwear {
    behind: &[("#e8e4dc", "M12 16h24v9H12z")],
    in_front: &[
        (
            "#f1eee8",
            "M24 28c-3-2-6 0-7 3 3 1 5 0 7-1 2 1 4 2 7 1-1-3-4-5-7-3z",
        ),
        (
            "#ecd59a",
            "M14 14l2-9q8-3 16 0l2 9q8 1 8 3-18 4-36 0 0-2 8-3z",
        ),
        ("#3b2a20", "M14.7 11q9.3 2 18.6 0l.7 3q-10 2-20 0z"),
    ],
    glasses: false,
};

const CURLS: Headwear = Headwear {
    behind: &[(
        "#24150f",
        "M24 4a7 7 0 0 1 10 3 7 7 0 0 1 6 9 7 7 0 0 1 0 11 6 6 0 0 1-7 7H15a6 6 0 0 1-7-7 7 7 0 0 1 0-11 7 7 0 0 1 6-9 7 7 0 0 1 10-3z",
    )],
    in_front: &[
        (
            "#24150f",
            "M13 21q0-11 11-11t11 11q-4-1-5-5-3 2-6-1-3 3-6 1-1 4-5 5z",
        ),
        HOOPS,
    ],
    glasses: false,
};

const BUN: Headwear = Headwear {
    behind: &[("#cfcbd0", "M24 2a6 5.5 0 1 0 .1 0z")],
    in_front: &[
        (
            "#e6e3e6",
            "M13 24C10 13 17 9 24 9s14 4 11 15c-1-5-7-6-11-10-4 4-10 5-11 10z",
        ),
        (
            "#fff8ea",
            "M13.3 27a1.4 1.4 0 1 0 .1 0zm21.3 0a1.4 1.4 0 1 0 .1 0z",
        ),
    ],
    glasses: true,
};

const CAP: Headwear = Headwear {
    behind: &[("#1e1410", "M12.5 15h23v8h-23z")],
    in_front: &[
        ("#1e1410", "M21 34h6l-1 3h-4z"),
        ("#2456a6", "M13 17q0-11 11-11t11 11z"),
        ("#173c78", "M12 17q12-4 24 0l6 2q-16-2-30 0z"),
        ("#fff", "M24 8.5a2 2 0 1 0 .1 0z"),
    ],
    glasses: false,
};

const BEARD: Headwear = Headwear {
    behind: &[("#dedad2", "M12 17h24v8H12z")],
    in_front: &[(
        "#e9e6df",
        "M14 26q2 4 5 3 5-3 10 0 3 1 5-3 1 13-10 14-11-1-10-14zm6 4.5q0 3.5 4 3.5t4-3.5q-4-1-8 0z",
    )],
    glasses: true,
};

const HEADSCARF: Headwear = Headwear {
    behind: &[("#4a2616", "M12 18h24q4 12 2 21H10q-2-9 2-21z")],
    in_front: &[
        ("#4a2616", "M13 23q0-13 11-13t11 13q-3-4-4-7-8 4-15 3z"),
        (
            "#e4483c",
            "M12 19Q13 7 24 7l3-5 3 4 7-1-3 6q2 3 2 8-4-7-12-7t-12 7z",
        ),
        HOOPS,
    ],
    glasses: false,
};

/// A character's face, as a round picture that fills its parent's width.
#[component]
pub fn Portrait(
    /// Whose face.
    character: Character,
) -> Element {
    let headwear = match character.personality() {
        Personality::Veteran => STRAW_HAT,
        Personality::Joker => CURLS,
        Personality::Grandmother => BUN,
        Personality::ShowOff => CAP,
        Personality::Philosopher => BEARD,
        Personality::Counter => HEADSCARF,
    };
    let [background, skin, shirt] = character.colours();
    let body = [
        (shirt, "M6 48q1-9 13-10h10q12 1 13 10z"),
        (
            skin,
            "M20 32h8v6l-4 5-4-5zM13 22a2 3 0 1 0 .1 0zm22 0a2 3 0 1 0 .1 0z",
        ),
        ("#0002", "M20 34h8v3q-4 3-8 0z"),
        (
            skin,
            "M13.5 22q0-11 10.5-11t10.5 11q0 14.5-10.5 14.5T13.5 22z",
        ),
        (
            "#21130c",
            "M19.5 22a1.2 1.4 0 1 0 .1 0zm9 0a1.2 1.4 0 1 0 .1 0z",
        ),
        (
            "#0003",
            "M22 27q2 1 4 0-2 3-4 0zM17 20.5q2-2 5-.5zm9-.5q3-1.5 5 .5z",
        ),
        ("#fff", "M20 30.3q4 1 8 0-1 3-4 3t-4-3z"),
    ];
    let background = [(background, "M0 0h48v48H0z")];
    let shapes = [&background, headwear.behind, &body, headwear.in_front].concat();
    let glasses = (
        "stroke #2b1c14",
        "M23 23.5a3.5 3.3 0 1 0 0 .1h2a3.5 3.3 0 1 0 0-.1",
    );
    let glasses = headwear.glasses.then_some(glasses);
    drawing("dm-portrait", shapes.into_iter().chain(glasses).collect())
}
