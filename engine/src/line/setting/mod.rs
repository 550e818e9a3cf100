//! The settings: one table gives each its id, its group, its values and its English words.

mod table;
#[cfg(test)]
mod tests;
mod values;

pub use table::Setting;
pub(crate) use table::{Settings, setting_getters};
pub use values::{
    BlockRule, BlockTie, Capicua, CapicuaEnds, Direction, EndsRule, Finish, FirstLead, HandBonus,
    HandValue, NextLead, OpeningPassRule, Out, Pips, Redeal, Reset, Rounding, Set, Showdown, Stock,
    Teams, TieLead, TieStake,
};
