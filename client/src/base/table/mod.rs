//! The parts of the table. Each is drawn from a [`Table`] and plain data that the game supplies.

pub(crate) mod announcer;
pub(crate) mod boneyard;
mod bubbles;
pub(crate) mod caption;
mod context;
mod emote_wheel;
pub(crate) mod felt;
pub(crate) mod frame;
mod keyboard;
pub(crate) mod markup;
pub(crate) mod move_list;
pub(crate) mod rack;
pub(crate) mod rack_grid;
mod rack_tile;
pub(crate) mod result_sheet;
pub(crate) mod run_rack;
pub(crate) mod scoreboard;
pub(crate) mod seats;

pub(crate) use context::{Callout, Table};
