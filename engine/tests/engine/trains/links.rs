//! Records as links: nothing lost, and damage noticed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::trains::*;
use dominoes_engine::{LinkError, Secret};
use sha2::{Digest, Sha256};

use super::table::*;

pub fn body_of(link: &str) -> Vec<u8> {
    let bytes = URL_SAFE_NO_PAD.decode(link).unwrap();
    bytes[..bytes.len() - 4].to_vec()
}

pub fn with_checksum(body: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode([body, &Sha256::digest(body)[..4]].concat())
}

/// The link with the first letter of `word` changed, as if a later release had another word.
pub fn with_unknown(link: &str, word: &str) -> String {
    let mut body = body_of(link);
    let mut windows = body.windows(word.len());
    let place = windows.position(|bytes| bytes == word.as_bytes()).unwrap();
    body[place] = b'x';
    with_checksum(&body)
}

#[test]
fn the_longest_matches_fit_in_a_link_with_or_without_their_secret() {
    for &style in Style::ALL {
        let mut record = played(rules(style, 8, "set=double-twelve"), 1)
            .record()
            .unwrap();
        assert!(record.to_link().len() < 8_000, "{}", record.to_link().len());
        assert_eq!(Record::from_link(&record.to_link()).as_ref(), Ok(&record));
        record.secret = Some(Secret::new([9; 32]));
        assert_eq!(Record::from_link(&record.to_link()), Ok(record));
    }
}

#[test]
fn a_cut_or_a_changed_character_is_noticed() {
    let link = written(MexicanTrain).to_link();
    for place in 0..link.len() {
        let (head, tail) = link.split_at(place);
        let other = if tail.starts_with('A') { 'B' } else { 'A' };
        for damaged in [head.to_owned(), format!("{head}{other}{}", &tail[1..])] {
            assert_eq!(Record::from_link(&damaged), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn a_game_or_a_value_that_this_release_lacks_is_newer_and_not_damaged() {
    let link = written(ChickenFoot).to_link();
    for word in ["chicken-foot", "aside"] {
        let read = Record::from_link(&with_unknown(&link, word));
        assert_eq!(read, Err(LinkError::Newer));
    }
}

#[test]
fn nonsense_under_a_true_checksum_never_panics() {
    for record in [written(MexicanTrain), written(ChickenFoot)] {
        let body = body_of(&record.to_link());
        let mut refused = 0;
        for place in 1..body.len() {
            for byte in [0, 1, 9, 0x7f, 0xff] {
                let mut changed = body.clone();
                changed[place] = byte;
                let read = Record::from_link(&with_checksum(&changed));
                refused += usize::from(!read.is_ok_and(|record| record.replay().is_ok()));
            }
        }
        assert!(refused > body.len());
    }
}
