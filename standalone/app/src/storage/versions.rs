//! Two versions of one thing. Where a comparison gives `None` they have gone different ways, and
//! the second is kept as a copy.

use std::cmp::Ordering;

use dominoes_engine::Match;

/// What stands between the name of a copy's original and the copy's number.
const COPY_MARK: char = '~';

/// The name or id that `name` is a copy of, or else `name` itself.
pub fn original(name: &str) -> &str {
    name.split(COPY_MARK).next().unwrap_or(name)
}

/// The name of a copy of `name`. They are numbered from 2.
pub fn copy_name(name: &str, number: u32) -> String {
    format!("{}{COPY_MARK}{number}", original(name))
}

/// `Greater` if `one` is `other` played further.
pub fn compare_play(one: &Match, other: &Match) -> Option<Ordering> {
    let is_one_line = one.commitment() == other.commitment()
        && one.log().zip(other.log()).all(|(one, other)| one == other);
    is_one_line.then(|| one.version().cmp(&other.version()))
}
