//! The table of the games that are played on a line: the felt, and what turns a line game's view
//! into the shared parts.

mod board;
mod fair;
mod layout;
mod narration;
mod own_view;
mod props;
mod regions;
mod rewind;
mod rules_text;
mod scene;
mod shown;
mod table;
#[cfg(test)]
mod testing;
mod timeline;

pub use board::Board;
pub use fair::Witness;
pub use narration::cues;
pub use props::{Advice, BoardProps, Move};
pub use rules_text::{
    RuleSection, group_title, rules_in_words, setting_label, style_blurb, style_name, value_label,
};
pub use shown::Shown;
