#![doc = include_str!("../README.md")]
//!
//! Numbers such as R7 cite the project's `RULINGS.md`.

#[cfg(feature = "trains")]
mod any_record;
mod base;
mod line;
#[cfg(feature = "trains")]
pub mod trains;

/// What all families of games share, for code that serves more than one. Each family has these
/// types under its own names too, such as [`Match`] for the line games.
pub mod family {
    pub use crate::base::family::{Data, Family, TableRules};
    pub use crate::base::game::{Match, Setup};
    pub use crate::base::own_tiles::OwnTiles;
    pub use crate::base::proof::Proof;
    #[cfg(feature = "files")]
    pub use crate::base::record::{FileEntry, FromRecordJson, RecordFile};
    pub use crate::base::record::{Record, RecordedHand};
    pub use crate::base::setting::AS_STYLE;
}

#[cfg(feature = "trains")]
pub use any_record::{AnyRecord, AnyStyle};
pub use base::deal_error::DealError;
pub use base::game::{MAX_NAME_CHARS, STATE_VERSION, SetupError};
pub use base::json::{JsonError, MAX_JSON_BYTES, from_json};
pub use base::link::LinkError;
pub use base::record::{RecordError, VerifyError};
pub use base::refusal::Refusal;
pub use base::seal::Seal;
pub use base::seat::{Seat, SeatSet};
pub use base::secret::{Commitment, Secret};
pub use base::setting::Group;
pub use base::status::Status;
pub use base::text::ParseError;
pub use base::tile::Tile;
// The line games are the crate's default family, so their names are at its root.
pub use line::*;
