//! Audits a hidden-information game for leaks, by search and by twin worlds.
