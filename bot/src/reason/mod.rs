//! Why one move is better than another, in facts that a player can check on the table.

mod aim;
mod block;
mod choice;
mod clue;
mod english;
mod fact;

use dominoes_engine::{Action, TileSet, View};
use serde::{Deserialize, Serialize};

pub use self::block::{Block, Holding};
use self::choice::Choice;
pub use self::clue::{Clue, clues};
pub use self::fact::{Count, Fact, Lack, Numbers};

/// A fact that is true of one move and false of another. It displays in English, as what the worse
/// move did wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// What tells the moves apart.
    pub fact: Fact,
    /// The tiles that it speaks of for the better move. Each [`Fact`] says which they are.
    pub better: TileSet,
    /// The same, for the worse move.
    pub worse: TileSet,
}

/// The most telling fact of the view that puts `better` above `worse`, if there is one. It reads
/// only the table and the tiles of the seat on turn.
pub fn explain(view: &View, worse: Action, better: Action) -> Option<Reason> {
    let choice = Choice::new(view)?;
    choice.explain(&choice.after(better)?, &choice.after(worse)?)
}
