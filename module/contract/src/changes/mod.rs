//! What changed between two JSON values, so that a host need not send a whole view after each move.

mod apply;
mod diff;
mod marked;
mod omit;
mod view;

pub use self::apply::{Misfit, apply_change};
pub use self::diff::Changes;
pub use self::view::{SplitView, TypedField};

#[cfg(test)]
mod tests;
