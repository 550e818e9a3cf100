//! What a game tells the audit about itself, once.

use std::fmt;

use serde::Serialize;

/// How many matches a scan plays, unless the game or the user says otherwise.
pub(crate) const USUAL_MATCHES: usize = 14;

/// A game's description of itself. Start from [`Manifest::new`] and fill in the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Manifest {
    /// The game's name.
    pub name: &'static str,
    /// Every way in which something reaches a viewer. The first is the viewer's main view.
    pub channels: Vec<Channel>,
    /// The phases of a match. A scan that misses one is inconclusive.
    pub phases: Vec<&'static str>,
    /// The variants of the game. The report names any that a scan did not play.
    pub variants: Vec<&'static str>,
    /// The variants that may have phases or seats that no other match of a scan has. One match of
    /// such a variant is given all the twins that a clean verdict needs.
    pub rare_variants: Vec<&'static str>,
    /// How many matches a scan plays when the user names no number. The default is 14.
    pub usual_matches: usize,
    /// Every card or tile, and how it can be written.
    pub pieces: Vec<Piece>,
    /// The JSON key whose number says which round an object, and all inside it, is about.
    /// Anything else is about the round in play.
    pub round_key: &'static str,
    /// The JSON key under which a view gives its step, to find its place in a capture.
    pub step_key: &'static str,
    /// JSON keys that hold numbers, such as scores, which are not to be read as pieces.
    pub number_keys: Vec<String>,
    /// Groups of keys under which an object may give a piece's numbers, such as `high` and `low`.
    pub part_keys: Vec<Vec<&'static str>>,
    /// What is revealed on purpose, and what is masked.
    pub declared: Vec<Declaration>,
    /// What the audit of this game does not cover, in sentences for the report.
    pub limits: Vec<&'static str>,
}

impl Manifest {
    /// An empty manifest, whose `round_key` is `round` and whose `step_key` is `version`.
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            channels: Vec::new(),
            phases: Vec::new(),
            variants: Vec::new(),
            rare_variants: Vec::new(),
            usual_matches: USUAL_MATCHES,
            pieces: Vec::new(),
            round_key: "round",
            step_key: "version",
            number_keys: Vec::new(),
            part_keys: Vec::new(),
            declared: Vec::new(),
            limits: Vec::new(),
        }
    }
}

/// One way in which something reaches a viewer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Channel {
    /// The name given to [`Game::sent`](crate::Game::sent) and printed in findings.
    pub name: &'static str,
    /// What it carries, for the report.
    pub about: &'static str,
    pub(crate) one_step_in: Option<usize>,
    pub(crate) mixes_rounds: bool,
    pub(crate) readable: Option<fn(&str) -> String>,
}

impl Channel {
    /// A channel that is read at every step of the real match and of every twin.
    pub const fn new(name: &'static str, about: &'static str) -> Self {
        Self {
            name,
            about,
            one_step_in: None,
            mixes_rounds: false,
            readable: None,
        }
    }

    /// Marks it as costly: it is read at every step, but each step is compared with one twin of
    /// each kind instead of with every twin that passes through it.
    pub const fn costly(self) -> Self {
        self.sampled(1)
    }

    /// Marks it as [`costly`](Self::costly), and reads it at one step in `steps`, at random,
    /// and at a match's first step in each phase.
    pub const fn sampled(mut self, steps: usize) -> Self {
        self.one_step_in = Some(if steps == 0 { 1 } else { steps });
        self
    }

    /// Says that it shows the last round beside this one without saying which is which, as a
    /// screen does. Search then reports only the pieces that are hidden in both.
    pub const fn mixing_rounds(mut self) -> Self {
        self.mixes_rounds = true;
        self
    }

    /// Makes the search read `readable(body)` in place of each body, as when pieces are drawn and not
    /// named. Twins still compare the bodies.
    pub const fn read_as(mut self, readable: fn(&str) -> String) -> Self {
        self.readable = Some(readable);
        self
    }
}

/// A card or tile, and the ways to write it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Piece {
    /// What a finding calls it. This is its first spelling too.
    pub name: String,
    /// Other spellings, matched as whole words in any letter case.
    pub spellings: Vec<String>,
    /// Spellings as numbers: a JSON array such as `[6, 3]`, or an object with part keys.
    pub numbers: Vec<Vec<u64>>,
}

impl Piece {
    /// A piece with one spelling.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            spellings: Vec::new(),
            numbers: Vec::new(),
        }
    }
}

/// An exception to secrecy, with the ruling that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Declaration {
    /// `revealed` or `masked`.
    pub kind: &'static str,
    /// The ruling's number.
    pub ruling: &'static str,
    /// The exception, in a sentence.
    pub what: &'static str,
}

impl Declaration {
    /// Something that the rules show on purpose. Twins hold it fixed.
    pub const fn revealed(ruling: &'static str, what: &'static str) -> Self {
        let kind = "revealed";
        Self { kind, ruling, what }
    }

    /// Something that is blanked before comparing. See [`Hidden::mask`](crate::Hidden::mask).
    pub const fn masked(ruling: &'static str, what: &'static str) -> Self {
        let kind = "masked";
        Self { kind, ruling, what }
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}: {}", self.ruling, self.kind, self.what)
    }
}
