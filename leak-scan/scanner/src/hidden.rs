//! What one viewer must not be told at one step.

use std::fmt;

/// The pieces and secrets hidden from a viewer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hidden {
    pub(crate) pieces: Vec<HiddenPiece>,
    pub(crate) secrets: Vec<Secret>,
    pub(crate) masked: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HiddenPiece {
    pub round: u64,
    pub piece: usize,
    pub place: Place,
}

impl Hidden {
    /// Hides the manifest's piece number `piece` in one round. It may be public in another.
    ///
    /// List pieces in a fixed order: two worlds differ when their lists do.
    pub fn piece(&mut self, round: u64, piece: usize, place: Place) {
        self.pieces.push(HiddenPiece {
            round,
            piece,
            place,
        });
    }

    /// Hides a secret.
    pub fn secret(&mut self, secret: Secret) {
        self.secrets.push(secret);
    }

    /// Names public text that changes with the secret, such as a commitment. It is blanked when
    /// the secret is varied, and only then. Name a longer form before a part of it.
    pub fn mask(&mut self, text: impl Into<String>) {
        self.masked.push(text.into());
    }

    /// Where a piece lies in one round, if it is hidden.
    pub(crate) fn place(&self, piece: usize, round: u64) -> Option<Place> {
        let mut hidden = self.pieces.iter().rev();
        let found = hidden.find(|hidden| (hidden.piece, hidden.round) == (piece, round));
        found.map(|hidden| hidden.place)
    }
}

/// Where a hidden piece lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// In the hand of a seat, counted from 0.
    Hand(usize),
    /// In the undealt stock, at a position counted from 0.
    Stock(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hand(seat) => write!(f, "in p{}'s hand", seat + 1),
            Self::Stock(position) => write!(f, "number {} in the stock", position + 1),
        }
    }
}

/// A key, seed or token. It is searched for whole and in part, in every common encoding.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl Secret {
    /// A secret, given as bytes or as text, and what a finding should call it.
    pub fn new(name: impl Into<String>, value: impl AsRef<[u8]>) -> Self {
        Self {
            name: name.into(),
            bytes: value.as_ref().to_vec(),
        }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Secret({})", self.name)
    }
}
