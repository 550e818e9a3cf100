//! Looking for many texts at once.

use aho_corasick::AhoCorasick;

/// A matcher that ignores the case of ASCII letters.
pub(super) fn matcher<P: AsRef<[u8]>>(patterns: Vec<P>) -> AhoCorasick {
    let mut builder = AhoCorasick::builder();
    let built = builder.ascii_case_insensitive(true).build(patterns);
    built.expect("spellings are far below the matcher's limit of two billion states")
}
