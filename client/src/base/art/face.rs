//! The animal faces that stand for people.

use dioxus::prelude::*;
use serde::{Deserialize, Serialize};

use super::drawing::{Shape, drawing};
use crate::base::language::Language;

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

const PANDA: &[Shape] = &[
    (
        "#2b2622",
        "M12 7a6 6 0 1 0 .1 0zm24 0a6 6 0 1 0 .1 0zM9 48q1-10 15-10t15 10z",
    ),
    ("#f8f6f0", "M24 10q17 0 17 17 0 15-17 15T7 27q0-17 17-17z"),
    (
        "#2b2622",
        "M19 20q3 2 1 6t-7 3q-3-3 0-7t6-2zm10 0q-3 2-1 6t7 3q3-3 0-7t-6-2zM20 31q4-2 8 0-1 3-4 3t-4-3z",
    ),
    (
        "#fff",
        "M17.5 22.5a1.4 1.6 0 1 0 .1 0zm13 0a1.4 1.6 0 1 0 .1 0z",
    ),
    ("stroke #2b2622", "M24 34q-2 4-5 2m5-2q2 4 5 2"),
];

const PIG: &[Shape] = &[
    (
        "#e8849a",
        "M7 8q9-1 13 5l-9 9q-5-5-4-14zm34 0q-9-1-13 5l9 9q5-5 4-14z",
    ),
    ("#f9bcc4", "M24 11q16 0 16 16T24 42 8 27t16-16z"),
    EYES,
    ("#e8849a", "M24 28a7.5 5 0 1 0 .1 0z"),
    ("#7a2f42", "M21 31a1.3 2 0 1 0 .1 0zm6 0a1.3 2 0 1 0 .1 0z"),
];

/// A face that a person can pick. In JSON it is its [`id`](Self::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Animal {
    Cat,
    Frog,
    Owl,
    Parrot,
    Dog,
    Rabbit,
    Panda,
    Pig,
}

impl Animal {
    /// Every animal.
    pub const ALL: &[Self] = &[
        Self::Cat,
        Self::Frog,
        Self::Owl,
        Self::Parrot,
        Self::Dog,
        Self::Rabbit,
        Self::Panda,
        Self::Pig,
    ];

    /// The animal's English name, in lowercase.
    pub fn id(self) -> &'static str {
        self.appearance().0
    }

    /// The animal's name, for the label of a button.
    pub fn name(self, language: Language) -> String {
        language.format("animal", &[("animal", self.id().into())])
    }

    /// A face for each of `people`, given as a name and the face that they picked. Whoever picked
    /// none gets a face that follows from their name, or the next one that nobody else has.
    ///
    /// ```
    /// use dominoes_client::Animal;
    ///
    /// let faces = Animal::for_people([("Ana", None), ("Ana", None), ("Bo", Some(Animal::Owl))]);
    /// assert!(faces[0] != faces[1] && !faces[..2].contains(&Animal::Owl));
    /// assert_eq!(faces[2], Animal::Owl);
    /// ```
    pub fn for_people<'a>(people: impl IntoIterator<Item = (&'a str, Option<Self>)>) -> Vec<Self> {
        let people: Vec<_> = people.into_iter().collect();
        let mut taken: Vec<Self> = people.iter().filter_map(|&(_, pick)| pick).collect();
        let mut unpicked = |name| {
            let usual = Self::for_name(name);
            let others = Self::ALL.iter().cycle().skip(usual as usize);
            let free = others
                .take(Self::ALL.len())
                .find(|animal| !taken.contains(animal));
            taken.extend(free);
            free.copied().unwrap_or(usual)
        };
        let face = |&(name, pick): &(_, Option<Self>)| pick.unwrap_or_else(|| unpicked(name));
        people.iter().map(face).collect()
    }

    fn for_name(name: &str) -> Self {
        let hash = name
            .bytes()
            .fold(0, |hash, byte| (hash * 31 + usize::from(byte)) % 7919);
        Self::ALL[hash % Self::ALL.len()]
    }

    /// The animal's id, the colour behind it, and its drawing.
    fn appearance(self) -> (&'static str, &'static str, &'static [Shape]) {
        match self {
            Self::Cat => ("cat", "#3f8fb0", CAT),
            Self::Frog => ("frog", "#c2588a", FROG),
            Self::Owl => ("owl", "#d9a441", OWL),
            Self::Parrot => ("parrot", "#2f6f5e", PARROT),
            Self::Dog => ("dog", "#5f9e57", DOG),
            Self::Rabbit => ("rabbit", "#7a62b8", RABBIT),
            Self::Panda => ("panda", "#dd7a4a", PANDA),
            Self::Pig => ("pig", "#3b5f9e", PIG),
        }
    }
}

/// A person's face, as a round picture that fills its parent's width.
#[component]
pub fn Face(
    /// The person's name, which decides the face unless they have picked one.
    #[props(default)]
    name: String,
    /// The face that they picked.
    animal: Option<Animal>,
) -> Element {
    let (_, background, shapes) = animal
        .unwrap_or_else(|| Animal::for_name(&name))
        .appearance();
    drawing(
        "dm-portrait",
        [&[(background, "M0 0h48v48H0z")], shapes].concat(),
    )
}
