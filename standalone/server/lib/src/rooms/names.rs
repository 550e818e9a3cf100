//! The names and the chat that people type.

use dominoes_protocol::{ErrorCode, MAX_CHAT_CHARS, MAX_NAME_CHARS, Problem};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;
use unicode_width::UnicodeWidthChar;

/// A name with single spaces between its words.
pub fn normalize_name(typed: &str) -> Result<String, Problem> {
    normalize(typed, MAX_NAME_CHARS)
        .map_err(|cause| ErrorCode::BadName.because(format!("the name {cause}")))
}

/// A line of chat with single spaces between its words.
pub fn normalize_chat(typed: &str) -> Result<String, Problem> {
    normalize(typed, MAX_CHAT_CHARS)
        .map_err(|cause| ErrorCode::BadRequest.because(format!("the text {cause}")))
}

fn normalize(typed: &str, most: usize) -> Result<String, String> {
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
pub fn unused_name(name: String, is_taken: impl Fn(&str) -> bool) -> String {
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
}
