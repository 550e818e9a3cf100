//! The engine through its public interface. A test named `r7_...` pins ruling R7.

mod damaged;
mod fair_deal;
mod frozen;
mod hand_end;
mod json;
mod match_end;
mod play;
mod properties;
mod record_file;
mod records;
mod rollout;
mod rulings;
mod table;
mod text;
mod unstated;
