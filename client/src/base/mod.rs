//! The parts of a table that any game of dominoes shares.

pub(crate) mod art;
pub(crate) mod language;
pub(crate) mod preferences;
pub(crate) mod sound;
