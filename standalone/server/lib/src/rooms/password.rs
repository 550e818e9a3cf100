//! The password of `serve --password`.

use std::fmt;

use dominoes_protocol::MAX_PASSWORD_CHARS;
use unicode_normalization::UnicodeNormalization;

use super::secrets::TokenHash;

/// What somebody must know to make anything new on a server. Only its hash is held.
#[derive(Clone)]
pub struct Password(TokenHash);

/// A password that could keep nobody out, or that nobody could type into the app.
#[derive(Debug, thiserror::Error)]
#[error("the password must have from 1 to {MAX_PASSWORD_CHARS} characters, and be on one line")]
pub struct InvalidPassword;

impl Password {
    /// Checks and hashes the operator's password.
    ///
    /// # Errors
    /// The text is blank, too long, or holds a control character.
    pub fn new(text: &str) -> Result<Self, InvalidPassword> {
        let text = text.trim();
        let fits = (1..=MAX_PASSWORD_CHARS).contains(&text.chars().count());
        let is_valid = fits && !text.contains(char::is_control);
        is_valid
            .then(|| Self(Self::hash(text)))
            .ok_or(InvalidPassword)
    }

    /// A phone's keyboard adds a space after a word, and keyboards differ in how they write "ñ"
    /// and quotation marks.
    pub(super) fn hash(typed: &str) -> TokenHash {
        let typed = typed.trim().nfc().collect::<String>();
        TokenHash::of(&typed.replace(['‘', '’'], "'").replace(['“', '”'], "\""))
    }

    pub(super) fn matches(&self, guess: &TokenHash) -> bool {
        self.0 == *guess
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Password(..)")
    }
}
