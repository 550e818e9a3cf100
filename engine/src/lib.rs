#![doc = include_str!("../README.md")]
//!
//! Numbers such as R7 cite the project's `RULINGS.md`.

// What the base keeps private is there for the families of games.
#[cfg_attr(not(feature = "line"), allow(dead_code))]
mod base;
#[cfg(feature = "line")]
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
#[cfg(feature = "line")]
pub use line::*;
