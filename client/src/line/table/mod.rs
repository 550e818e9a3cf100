//! One match at the table: its state, the felt, and the data for each shared part.

mod choices;
mod felt;
mod laid_tiles;
mod line_table;
mod parts;
mod render;
mod score_art;
mod scoreboard;
mod seats;
mod viewport;

pub(super) use choices::choice_of;
pub(super) use line_table::use_table;
