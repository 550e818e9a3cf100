//! Setting up a table: its rules, who plays, and what the player chose last time.

mod draft;
mod fault;
mod last_table;
mod my_tables;
mod names;
mod picker;
mod rules_sheet;

pub use draft::TableDraft;
pub use fault::explain;
pub use last_table::{LastTable, Lineup, has_seen_style, mark_style_seen};
pub use my_tables::{MyTables, UseMyTable};
pub use names::{level_name, table_name};
pub use picker::{HouseRules, LengthChoice, SeatsChoice, TablePicker};
pub use rules_sheet::RulesSheet;
