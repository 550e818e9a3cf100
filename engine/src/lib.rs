#![doc = include_str!("../README.md")]
//!
//! Numbers such as R7 cite the project's `RULINGS.md`.

mod base;
mod line;

pub use base::json::{JsonError, MAX_JSON_BYTES, from_json};
pub use base::link::LinkError;
pub use base::seal::Seal;
pub use base::seat::{Seat, SeatSet};
pub use base::secret::{Commitment, Secret};
pub use base::status::Status;
pub use base::text::ParseError;
pub use base::tile::Tile;
// The line games are the crate's default family, so their names are at its root.
pub use line::*;
