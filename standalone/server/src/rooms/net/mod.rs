//! HTTP and WebSockets: who may come in, and how fast.

mod caller;
mod gate;
mod listen;
mod routes;
mod socket;

use std::sync::Arc;

pub use self::gate::Gate;
pub use self::listen::listen;
use super::tables::Tables;

/// What every request can reach.
#[derive(Clone)]
pub struct Shared {
    pub tables: Arc<Tables>,
    pub gate: Arc<Gate>,
    pub behind_proxy: bool,
}
