//! A room's game, which is any that keeps the contract for a fair deal.

mod match_state;
mod registry;
mod table_rules;

pub use self::match_state::{MatchState, SavedMatch};
pub use self::registry::{DEFAULT_LEVEL, Games};
pub use self::table_rules::TableRules;
