//! What every family of dominoes games shares. Nothing here imports from a family.

pub(crate) mod deal_checks;
pub(crate) mod deal_error;
pub(crate) mod family;
pub(crate) mod game;
pub(crate) mod json;
pub(crate) mod link;
pub(crate) mod own_tiles;
pub(crate) mod proof;
pub(crate) mod record;
#[cfg(feature = "files")]
pub(crate) mod record_file;
pub(crate) mod refusal;
pub(crate) mod seal;
pub(crate) mod seat;
pub(crate) mod secret;
pub(crate) mod setting;
pub(crate) mod shuffle;
pub(crate) mod status;
pub(crate) mod stored_rules;
pub(crate) mod text;
pub(crate) mod tile;
pub(crate) mod tile_set;
