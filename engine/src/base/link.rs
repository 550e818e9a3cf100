//! The text of a link: unpadded base64url of a body and the first bytes of the body's SHA-256.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

const MAX_LINK_BYTES: usize = 65_536;
const CHECKSUM_BYTES: usize = 4;
/// What mail programs put in a long word so that it can wrap: a soft hyphen and zero-width spaces.
const INVISIBLE_BREAKS: [char; 3] = ['\u{ad}', '\u{200b}', '\u{feff}'];

/// Why a link's text gives no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It was changed, or cut short, or never was a link.
    #[error("the link is damaged or cut short")]
    Damaged,
    /// It is whole, but has a format, a style or a setting that this release does not know.
    #[error("the link was made by a later release")]
    Newer,
    /// It is longer than any match.
    #[error("the link is over the limit of {MAX_LINK_BYTES} characters")]
    TooLong,
}

pub(crate) fn encode(mut body: Vec<u8>) -> String {
    let checksum = Sha256::digest(&body);
    body.extend(&checksum[..CHECKSUM_BYTES]);
    URL_SAFE_NO_PAD.encode(body)
}

/// Gives the body of the link with which `text` begins. Words that follow a link are base64 too,
/// so `body_length` must tell from the body's own contents where it ends.
pub(crate) fn decode(
    text: &str,
    body_length: fn(&[u8]) -> Option<usize>,
) -> Result<Vec<u8>, LinkError> {
    if text.len() > MAX_LINK_BYTES {
        return Err(LinkError::TooLong);
    }
    let text: String = base64_letters(text).collect();
    let link_alone = || {
        // Only whole groups of four can be decoded. Any rest of the link lies in the checksum.
        let bytes = URL_SAFE_NO_PAD.decode(&text[..text.len() / 4 * 4]).ok()?;
        text.get(..base64::encoded_len(body_length(&bytes)? + CHECKSUM_BYTES, false)?)
    };
    let body = checked_body(&text).or_else(|| checked_body(link_alone()?));
    body.ok_or(LinkError::Damaged)
}

/// The first byte of the link with which `text` begins, which is its format. It is not checked.
#[cfg(feature = "trains")]
pub(crate) fn format_of(text: &str) -> Option<u8> {
    let group: String = base64_letters(text).take(4).collect();
    URL_SAFE_NO_PAD.decode(group).ok()?.first().copied()
}

/// The base64 with which `text` begins, without any line breaks in it.
fn base64_letters(text: &str) -> impl Iterator<Item = char> {
    let is_break = |letter: &char| letter.is_whitespace() || INVISIBLE_BREAKS.contains(letter);
    let is_base64 = |letter: &char| letter.is_ascii_alphanumeric() || ['-', '_'].contains(letter);
    let letters = text.chars().filter(move |letter| !is_break(letter));
    letters.take_while(is_base64)
}

/// The bytes before the checksum, if `text` ends in their checksum.
fn checked_body(text: &str) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
    let (body, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    let is_whole = Sha256::digest(body).starts_with(checksum);
    is_whole.then(|| body.to_vec())
}
