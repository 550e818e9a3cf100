//! What the audit of dominoes declares.

use dominoes_engine::Style;
use game_leak_scan::{Channel, Declaration, Manifest};

use super::spellings;

/// Every exception to secrecy, by its number in `RULINGS.md`.
const DECLARED: [Declaration; 2] = [
    Declaration::revealed(
        "R18",
        "at the showdown, the tiles left in the hands; under `showdown: totals`, only their pips",
    ),
    Declaration::masked(
        "R27",
        "the commitment, in full and in short, and only when the secret is varied",
    ),
];

const LIMITS: [&str; 4] = [
    "What the Board shows only after a tap, or in the middle of an animation.",
    "Hosts: their frames, tokens and randomness. Check those with `leak-scan capture`.",
    "How long an answer takes, and who is allowed to ask for a seat's view.",
    "The record and the secret after the match has ended, which anyone may ask for (R21).",
];

pub(super) const OPENING: &str = "opening";
pub(super) const PLAYED: &str = "played";
pub(super) const DREW: &str = "drew";
pub(super) const PASSED: &str = "passed";
pub(super) const SHOWDOWN: &str = "showdown";
pub(super) const ENDED: &str = "ended";

pub(super) fn manifest(channels: Vec<Channel>) -> Manifest {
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
    manifest.channels = channels;
    manifest.phases = vec![OPENING, PLAYED, DREW, PASSED, SHOWDOWN, ENDED];
    manifest.variants = Style::ALL.iter().map(|style| style.id()).collect();
    // The styles take turns, so this plays each of them whatever the seed.
    manifest.usual_matches = Style::ALL.len();
    manifest.pieces = spellings::pieces();
    manifest.round_key = "hand";
    manifest.number_keys = number_keys.map(String::from).into();
    manifest.part_keys = halves.map(Vec::from).into();
    manifest.declared = DECLARED.into();
    manifest.limits = LIMITS.into();
    manifest
}
