//! Finding the pieces that a text or a group of numbers names.

use std::collections::HashMap;

use aho_corasick::AhoCorasick;

use super::matcher::matcher;
use crate::Piece;

/// Every spelling of every piece of a game, ready to be searched for.
pub struct Vocabulary {
    spellings: AhoCorasick,
    piece_of_spelling: Vec<usize>,
    piece_of_numbers: HashMap<Vec<u64>, usize>,
}

impl Vocabulary {
    /// The spellings of `pieces`. A piece is known by its index there.
    pub fn new(pieces: &[Piece]) -> Self {
        let mut spellings = Vec::new();
        let mut piece_of_spelling = Vec::new();
        let mut piece_of_numbers = HashMap::new();
        for (index, piece) in pieces.iter().enumerate() {
            for spelling in [&piece.name].into_iter().chain(&piece.spellings) {
                spellings.push(spelling);
                piece_of_spelling.push(index);
            }
            piece_of_numbers.extend(piece.numbers.iter().map(|group| (group.clone(), index)));
        }
        Self {
            spellings: matcher(spellings),
            piece_of_spelling,
            piece_of_numbers,
        }
    }

    /// Each piece named in `text`, with the byte at which its name starts.
    pub fn in_text<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (usize, usize)> + 'a {
        self.spellings
            .find_overlapping_iter(text)
            .filter(|found| stands_alone(text, found.start(), found.end()))
            .map(|found| (self.piece_of_spelling[found.pattern()], found.start()))
    }

    pub(crate) fn in_numbers(&self, numbers: &[u64]) -> Option<usize> {
        self.piece_of_numbers.get(numbers).copied()
    }
}

/// Whether a match is a word of its own: `6-3` is in `6-3L` and `tile6-3`, but not in `16-30`,
/// `0.6-3.5`, `41a6-3f0c` or the date `6/3/2026`. Nor is `10:12` in the time `10:12:45`.
fn stands_alone(text: &str, start: usize, end: usize) -> bool {
    let word = &text.as_bytes()[start..end];
    let before = text.as_bytes()[..start].iter().rev().copied();
    let after = text.as_bytes()[end..].iter().copied();
    let is_like_time = matches!(word, [_, _, b':', _, _]);
    let is_in_time = is_like_time && (next_to_time(before.clone()) || next_to_time(after.clone()));
    let ends = word.first().zip(word.last()).filter(|_| !is_in_time);
    ends.is_some_and(|(&first, &last)| !continues(first, before) && !continues(last, after))
}

/// Whether the word whose outermost byte is `edge` goes on into the bytes `beyond` it.
fn continues(edge: u8, beyond: impl Iterator<Item = u8> + Clone) -> bool {
    let mut next = beyond.clone();
    match (next.next(), next.next()) {
        (Some(byte), _) if edge.is_ascii_alphabetic() => byte.is_ascii_alphanumeric(),
        _ if !edge.is_ascii_digit() => false,
        (Some(b'/' | b'-'), _) if next_to_year(beyond.clone()) => true,
        (Some(b'.'), Some(byte)) => byte.is_ascii_digit(),
        (Some(byte), _) if byte.is_ascii_digit() => true,
        // A group of a UUID has at least four hexadecimal digits, of which `edge` is one.
        _ => beyond.take_while(u8::is_ascii_hexdigit).take(3).count() == 3,
    }
}

/// Whether a colon and then exactly two digits come next.
fn next_to_time(mut beyond: impl Iterator<Item = u8>) -> bool {
    beyond.next() == Some(b':') && beyond.take_while(u8::is_ascii_digit).take(3).count() == 2
}

/// Whether a separator and then exactly four digits come next.
fn next_to_year(beyond: impl Iterator<Item = u8>) -> bool {
    beyond
        .skip(1)
        .take_while(u8::is_ascii_digit)
        .take(5)
        .count()
        == 4
}
