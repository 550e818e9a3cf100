//! Explanations of moves, which the review, the coach, the lessons and the puzzles share.

mod counts;
mod explanation;
mod move_names;
mod reasons;
mod trains;
mod typical_hand;

pub use counts::{CountsSheet, unseen_counts};
pub use explanation::Explanation;
pub use move_names::action_in_words;
pub use reasons::Choice;
pub use trains::TrainExplainer;
pub use typical_hand::TypicalHand;
