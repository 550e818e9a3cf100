//! Finding a secret, or a recognizable part of one, in any common encoding.

use std::collections::BTreeSet;

use aho_corasick::AhoCorasick;
use data_encoding::{BASE32_NOPAD, BASE64_NOPAD, BASE64URL_NOPAD, HEXLOWER, HEXLOWER_PERMISSIVE};
use num_bigint::BigUint;

use super::matcher::matcher;
use crate::Secret;

/// A run of this many characters of an encoded secret is a leak. In hexadecimal it is 48 bits,
/// which chance will not produce.
const FRAGMENT_LENGTH: usize = 12;
/// A run of this many of a secret's bytes, written as separate numbers, is a leak.
const LISTED_BYTES: usize = 6;
/// A shorter decimal number could be anything.
const MIN_DECIMAL_DIGITS: usize = 9;
/// A fragment with fewer different characters, such as a row of zeros, could be anything.
const MIN_DISTINCT_CHARACTERS: usize = 4;

pub(crate) struct SecretFinder {
    fragments: AhoCorasick,
    /// For each fragment, the secret's name and the encoding's.
    sources: Vec<(String, &'static str)>,
}

impl SecretFinder {
    pub fn new(secrets: &[Secret]) -> Self {
        let mut fragments = Vec::new();
        let mut sources = Vec::new();
        for secret in secrets {
            for (encoding, fragment) in fragments_of(&secret.bytes) {
                fragments.push(fragment);
                sources.push((secret.name.clone(), encoding));
            }
        }
        let fragments = matcher(fragments);
        Self { fragments, sources }
    }

    /// Which secret is in `text`, in words.
    pub fn find(&self, text: &str) -> Option<String> {
        if text.len() < self.fragments.min_pattern_len() {
            return None;
        }
        let (name, encoding) = &self.sources[self.fragments.find(text)?.pattern()];
        Some(format!("{name}, or part of it, {encoding}"))
    }
}

fn fragments_of(secret: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    let mut fragments = Vec::new();
    if str::from_utf8(secret).is_ok() && !secret.is_empty() {
        fragments.push(("as text", secret.to_vec()));
        fragments.extend(runs(secret).map(|run| ("as text", run)));
    }
    // A token written in hexadecimal may leak as the bytes that it stands for.
    let decoded = HEXLOWER_PERMISSIVE.decode(secret).ok();
    for bytes in [Some(secret), decoded.as_deref()].into_iter().flatten() {
        for (encoding, text) in encodings(bytes) {
            fragments.extend(runs(text.as_bytes()).map(|run| (encoding, run)));
        }
        let numbers = listed(bytes).chain(words(bytes));
        let varied = numbers.filter(|text| is_varied(text.as_bytes()));
        fragments.extend(varied.map(|text| ("as numbers", text.into_bytes())));
    }
    fragments
}

fn encodings(bytes: &[u8]) -> Vec<(&'static str, String)> {
    let hex = HEXLOWER.encode(bytes);
    let reversed: Vec<u8> = bytes.iter().rev().copied().collect();
    let mut texts = vec![
        ("in hexadecimal, reversed", HEXLOWER.encode(&reversed)),
        ("in hexadecimal, reversed", hex.chars().rev().collect()),
    ];
    // Inside a longer message, a secret may start at any point of a base64 or base32 group.
    for skip in 0..bytes.len().min(5) {
        texts.push(("in base32", BASE32_NOPAD.encode(&bytes[skip..])));
    }
    for skip in 0..bytes.len().min(3) {
        texts.push(("in base64", BASE64_NOPAD.encode(&bytes[skip..])));
        texts.push(("in base64", BASE64URL_NOPAD.encode(&bytes[skip..])));
        texts.push(("in base64", BASE64_NOPAD.encode(&hex.as_bytes()[skip..])));
    }
    for number in [BigUint::from_bytes_be(bytes), BigUint::from_bytes_le(bytes)] {
        texts.push(("as one number", number.to_string()));
    }
    texts.push(("in hexadecimal", hex));
    texts
}

/// Runs of bytes as `12,255,7`, `12, 255, 7`, `0c:ff:07` and so on.
fn listed(bytes: &[u8]) -> impl Iterator<Item = String> {
    bytes.windows(LISTED_BYTES).flat_map(|run| {
        let decimal: Vec<_> = run.iter().map(u8::to_string).collect();
        let hex: Vec<_> = run.iter().map(|byte| format!("{byte:02x}")).collect();
        let decimal = [",", ", ", " "].map(|separator| decimal.join(separator));
        let hex = [":", " ", "-", "%"].map(|separator| hex.join(separator));
        decimal.into_iter().chain(hex)
    })
}

/// The 32-bit and 64-bit words of a secret in decimal, in both byte orders.
fn words(bytes: &[u8]) -> impl Iterator<Item = String> {
    let push = |word: u64, byte: &u8| word << 8 | u64::from(*byte);
    let chunks = bytes.chunks_exact(4).chain(bytes.chunks_exact(8));
    chunks
        .flat_map(move |chunk| [chunk.iter().fold(0, push), chunk.iter().rfold(0, push)])
        .map(|word| word.to_string())
        .filter(|digits| digits.len() >= MIN_DECIMAL_DIGITS)
}

fn runs(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let varied = text.windows(FRAGMENT_LENGTH).filter(|run| is_varied(run));
    varied.map(<[u8]>::to_vec)
}

fn is_varied(text: &[u8]) -> bool {
    text.iter().collect::<BTreeSet<_>>().len() >= MIN_DISTINCT_CHARACTERS
}
