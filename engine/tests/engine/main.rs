//! The engine through its public interface. A test named `r7_...` pins ruling R7.

mod damaged;
mod explanations;
mod fair_deal;
mod frozen;
mod hand_end;
mod hand_over;
mod hand_value;
mod json;
mod limits;
mod long_match;
mod match_end;
mod more_play;
mod perft;
mod play;
mod properties;
mod public_hand;
mod record_file;
mod records;
mod resets;
mod rulings;
mod scorekeeper;
mod scorekeeper_limits;
mod small_types;
mod table;
mod text;
mod unstated;
