//! Codes, tokens and names.

use dominoes_protocol::{ErrorCode, MAX_NAME_CHARS, Problem};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Without 0 and O; 1, I and L; 2 and Z; 5 and S; 8 and B; nor 6 beside G, nor V beside U.
const CODE_LETTERS: &[u8] = b"ACDEFGHJKMNPQRTUWXY3479";
const CODE_LENGTH: usize = 6;

pub fn new_code(random: [u8; 32]) -> String {
    let (words, _) = random.as_chunks();
    let letter = |&word| CODE_LETTERS[u32::from_le_bytes(word) as usize % CODE_LETTERS.len()];
    let letters = words.iter().take(CODE_LENGTH).map(letter);
    letters.map(char::from).collect()
}

/// A code as it was issued, from a code as somebody typed it.
pub fn tidy_code(typed: &str) -> String {
    let letters = typed.chars().filter(|&c| !c.is_whitespace() && c != '-');
    letters.map(|letter| letter.to_ascii_uppercase()).collect()
}

/// All that the server keeps of a token. How long it takes to compare two tells nothing of either.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}

/// A name with single spaces between its words.
pub fn tidy_name(typed: &str) -> Result<String, Problem> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let cause = if name.chars().all(is_invisible) {
        "the name is empty".to_owned()
    } else if name.chars().count() > MAX_NAME_CHARS {
        format!("the name is over the limit of {MAX_NAME_CHARS} characters")
    } else if name
        .chars()
        .any(|c| c.is_control() || overrides_direction(c))
    {
        "the name holds a control character".to_owned()
    } else {
        return Ok(name);
    };
    Err(ErrorCode::BadName.because(cause))
}

fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        ' ' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}'
    )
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
    fn codes_use_every_letter_and_no_look_alikes() {
        let codes = (0..200).map(|seed: u8| new_code(Sha256::digest([seed]).into()));
        let letters: BTreeSet<char> = codes.collect::<String>().chars().collect();
        assert_eq!(letters.len(), CODE_LETTERS.len());
        assert!("0O1IL2Z5S8B6V".chars().all(|c| !letters.contains(&c)));
    }
}
