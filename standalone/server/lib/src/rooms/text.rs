//! Codes, tokens and names.

use dominoes_protocol::{ErrorCode, MAX_CHAT_CHARS, MAX_NAME_CHARS, Problem};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;
use unicode_width::UnicodeWidthChar;

use super::world::{Purpose, World};

/// Without 0 and O; 1, I and L; 2 and Z; 5 and S; 8 and B; nor 6 beside G, nor V beside U.
const CODE_LETTERS: &[u8] = b"ACDEFGHJKMNPQRTUWXY3479";
const CODE_LENGTH: usize = 6;

/// A secret that moves a place to another device, with its number of letters. The longer that it
/// lasts, the longer it is.
#[derive(Clone, Copy)]
pub enum Code {
    Transfer = 8,
    Release = 12,
    RecoveryKey = 20,
}

impl Code {
    pub fn draw(self, world: &dyn World) -> String {
        let letters = letters(world.random(Purpose::Transfer));
        letters.take(self as usize).collect()
    }
}

pub fn new_code(random: [u8; 32]) -> String {
    letters(random).take(CODE_LENGTH).collect()
}

/// The digits of a number of 128 bits, of which the first twenty are as good as even.
fn letters(random: [u8; 32]) -> impl Iterator<Item = char> {
    let base = CODE_LETTERS.len() as u128;
    let number = u128::from_le_bytes(random.as_chunks().0[0]);
    let quotients = std::iter::successors(Some(number), move |it| Some(it / base));
    quotients.map(move |it| CODE_LETTERS[(it % base) as usize].into())
}

/// A code as it was issued, from a code as somebody typed it.
pub fn tidy_code(typed: &str) -> String {
    let letters = typed.chars().filter(|&c| !c.is_whitespace() && c != '-');
    letters.map(|letter| letter.to_ascii_uppercase()).collect()
}

/// Whether a room could have it. No other text goes to the database or the log.
pub fn is_code(code: &str) -> bool {
    code.len() == CODE_LENGTH && code.bytes().all(|letter| CODE_LETTERS.contains(&letter))
}

/// All that the server keeps of a token or a code. How long it takes to compare two tells nothing of either.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}

/// A name with single spaces between its words.
pub fn tidy_name(typed: &str) -> Result<String, Problem> {
    tidy(typed, MAX_NAME_CHARS)
        .map_err(|cause| ErrorCode::BadName.because(format!("the name {cause}")))
}

/// A line of chat, likewise.
pub fn tidy_chat(typed: &str) -> Result<String, Problem> {
    tidy(typed, MAX_CHAT_CHARS)
        .map_err(|cause| ErrorCode::BadRequest.because(format!("the text {cause}")))
}

fn tidy(typed: &str, most: usize) -> Result<String, String> {
    let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().all(is_invisible) {
        Err("is empty".to_owned())
    } else if text.chars().count() > most {
        Err(format!("is over the limit of {most} characters"))
    } else if text
        .chars()
        .any(|c| c.is_control() || overrides_direction(c))
    {
        Err("holds a control character".to_owned())
    } else {
        Ok(text)
    }
}

/// Whether two names would be taken for each other: they differ only in case, in how an accent is
/// encoded, or in letters that look alike by Unicode's standard for that (UTS #39).
pub fn looks_alike(one: &str, other: &str) -> bool {
    let (one, other) = (visible(one), visible(other));
    let is_alike = |one: &str, other: &str| skeleton(one).eq(skeleton(other));
    // Capitals may look alike where their small letters do not, as the Cyrillic and Latin T.
    is_alike(&one, &other) || is_alike(&one.to_lowercase(), &other.to_lowercase())
}

/// What shows of a name, with each accent joined to its letter.
fn visible(name: &str) -> String {
    let marked = name.chars();
    let marked = marked.filter(|&c| is_combining_mark(c) || !is_invisible(c));
    marked.nfkc().filter(|&c| !is_invisible(c)).collect()
}

/// Whether rooms of format 1, which knew people by name, took two names for one person's.
pub fn is_same_name(one: &str, other: &str) -> bool {
    fn seen(name: &str) -> impl Iterator<Item = char> {
        name.chars()
            .filter(|&c| !is_invisible(c))
            .flat_map(char::to_lowercase)
    }
    seen(one).eq(seen(other))
}

/// `name`, with a number after it if it `is_taken`.
pub fn spare_name(name: String, is_taken: impl Fn(&str) -> bool) -> String {
    let stem: String = name.chars().take(MAX_NAME_CHARS - " 99".len()).collect();
    let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
    let mut names = std::iter::once(name).chain(numbered);
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

/// The blank of Braille and the filler of Hangul take up room, and show nothing.
fn is_invisible(letter: char) -> bool {
    letter.width() == Some(0) || matches!(letter, ' ' | '\u{2800}' | '\u{115F}')
}

/// These would turn round the text that follows the name on other people's screens.
fn overrides_direction(letter: char) -> bool {
    matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn names_look_alike_whatever_their_encoding_or_alphabet() {
        let alike = [
            ("José", "Jose\u{301}"),
            ("José", "JOSE\u{200B}\u{301}"),
            ("Ana", "\u{410}na"),
            ("Ana", "an\u{430}"),
            ("Tom", "\u{422}om"),
            ("Olga", "\u{39F}Iga"),
            ("Ana", "Ａｎａ"),
            ("Ana", "A\u{34F} na"),
        ];
        for (one, other) in alike {
            assert!(looks_alike(one, other), "{one} {other}");
        }
        let unlike = [
            ("José", "Jose"),
            ("Jose", "Jose\u{301}"),
            ("Ian", "Lan"),
            ("Ana", "Ana 2"),
            ("Анна", "Anna"),
        ];
        for (one, other) in unlike {
            assert!(!looks_alike(one, other), "{one} {other}");
        }
    }

    #[test]
    fn codes_use_every_letter_and_no_look_alikes() {
        let codes = (0..200).map(|seed: u8| new_code(Sha256::digest([seed]).into()));
        let letters: BTreeSet<char> = codes.collect::<String>().chars().collect();
        assert_eq!(letters.len(), CODE_LETTERS.len());
        assert!("0O1IL2Z5S8B6V".chars().all(|c| !letters.contains(&c)));
    }
}
