//! Why one move is better than another, in facts that a player can check on the table.

mod aim;
mod block;
mod clue;
mod english;
mod fact;
mod situation;
mod theme;

pub use self::aim::explain;
pub use self::clue::{Clue, clues};
pub use self::fact::{Block, Count, Fact, Holding, Lack, Numbers, Reason};
pub use self::theme::Theme;
