//! The names of copies. When a backup and this browser hold one value that has gone two different
//! ways, the backup's is kept as a copy.

/// What stands between the name of a copy's original and the copy's number.
const COPY_MARK: char = '~';

/// The name or id that `name` is a copy of, or else `name` itself.
pub fn original_name(name: &str) -> &str {
    name.split(COPY_MARK).next().unwrap_or(name)
}

/// The name of a copy of `name`. Copies are numbered from 2.
pub fn conflict_copy_name(name: &str, number: u32) -> String {
    format!("{}{COPY_MARK}{number}", original_name(name))
}
