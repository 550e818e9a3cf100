//! The table of the games that are played on a line: the felt, and what turns a line game's view
//! into the shared parts.

mod board;
mod fair;
mod family;
mod layout;
mod narration;
mod regions;
mod rewind;
mod rules_text;
mod scene;
mod table;
#[cfg(test)]
mod testing;
mod timeline;

pub use board::{Advice, Board, BoardProps, Move, Shown};
pub use fair::Witness;
pub use narration::cues;
pub use rules_text::{rules_in_words, setting_label, style_blurb, style_name, value_label};
