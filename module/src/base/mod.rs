//! What every family of dominoes games does alike behind the contract.

pub(crate) mod fair;
pub(crate) mod family;
pub(crate) mod game;
pub(crate) mod input;
pub(crate) mod options;
#[cfg(feature = "schema")]
pub(crate) mod schema;
