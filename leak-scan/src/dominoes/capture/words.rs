//! Telling words from data, in text that a host or a person is free to choose.

use dominoes_engine::Seat;

/// Longer than any word: base64, or a hash.
const MAX_WORD_LENGTH: usize = 24;
/// A year may be part of a name. A mask of tiles has more digits.
const MAX_DIGITS: usize = 4;
/// A score or a time is a pair of small numbers. A hand is a list of them.
const MAX_SMALL_NUMBERS: usize = 3;
const MIN_HEX_LENGTH: usize = 6;

/// Whether `text` has no room for a hand as numbers, a mask or encoded bytes.
pub(super) fn is_words(text: &str) -> bool {
    let tokens = text.split(|c: char| !c.is_ascii_alphanumeric());
    let unlike_seats = tokens.filter(|token| token.parse::<Seat>().is_err());
    let numbers = unlike_seats.flat_map(|token| token.split(|c: char| !c.is_ascii_digit()));
    let small = numbers.filter(|number| matches!(number.len(), 1 | 2));
    let is_bare_number = text.contains(char::is_numeric) && !text.contains(char::is_alphabetic);
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/=_-".contains(c));
    !is_bare_number && small.count() <= MAX_SMALL_NUMBERS && words.all(is_word)
}

fn is_word(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let hex = word.trim_start_matches("0x");
    let is_hex = hex.len() >= MIN_HEX_LENGTH && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
    word.len() <= MAX_WORD_LENGTH && digits <= MAX_DIGITS && !(is_hex && digits > 0)
}
