//! What every family of dominoes games shares. Nothing here imports from a family.

pub(crate) mod json;
pub(crate) mod link;
#[cfg(feature = "files")]
pub(crate) mod record_file;
pub(crate) mod seal;
pub(crate) mod seat;
pub(crate) mod secret;
pub(crate) mod shuffle;
pub(crate) mod status;
pub(crate) mod text;
pub(crate) mod tile;
