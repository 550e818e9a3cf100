//! The table of the games that are played on a line.

pub(crate) mod board;
pub(crate) mod fair;
mod layout;
pub(crate) mod narration;
pub(crate) mod rules_text;
pub(crate) mod table;
#[cfg(test)]
mod testing;
