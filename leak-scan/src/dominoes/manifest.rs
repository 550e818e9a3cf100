//! What the audit of dominoes declares, whatever the family.

use game_leak_scan::{Declaration, Manifest};

use super::spellings;

const COMMITMENT: Declaration = Declaration::masked(
    "R27",
    "the commitment, in full and in short, and only when the secret is varied",
);

const LIMITS: [&str; 4] = [
    "What the Board shows only after a tap, or in the middle of an animation.",
    "Hosts: their frames, tokens and randomness. Check those with `leak-scan capture`.",
    "How long an answer takes, and who is allowed to ask for a seat's view.",
    "The record and the secret after the match has ended, which anyone may ask for (R21).",
];

/// A manifest with no channels, phases or variants yet, in which `revealed` is declared too.
pub(super) fn manifest(revealed: &[Declaration], ids_like_tiles: &[&str]) -> Manifest {
    let halves = [
        ["high", "low"],
        ["hi", "lo"],
        ["a", "b"],
        ["left", "right"],
        ["top", "bottom"],
        ["first", "second"],
        ["inner", "outer"],
    ];
    let number_keys = ["scores", "gains", "beforeReset", "passedOn"];
    let mut manifest = Manifest::new("dominoes");
    manifest.pieces = spellings::pieces(ids_like_tiles);
    manifest.round_key = "hand";
    manifest.number_keys = number_keys.map(String::from).into();
    manifest.part_keys = halves.map(Vec::from).into();
    manifest.declared = [revealed, &[COMMITMENT]].concat();
    manifest.limits = LIMITS.into();
    manifest
}
