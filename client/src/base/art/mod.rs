//! Tiles, faces and emotes, drawn in SVG.

mod drawing;
mod emote;
mod face;
mod portrait;
mod tile;
mod tile_look;

pub use emote::EmoteArt;
pub(crate) use emote::split_emote;
pub use face::{Animal, Face};
pub use portrait::Portrait;
pub use tile::TileFace;
pub(crate) use tile_look::{TileLook, use_tile_look};
