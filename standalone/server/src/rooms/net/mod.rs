//! HTTP and WebSockets: who may come in, and how fast.

mod caller;
mod gate;
mod invitation;
mod listen;
mod past;
mod routes;
mod socket;

use std::sync::Arc;

use dominoes_protocol::Problem;

use self::gate::Address;
pub use self::gate::Gate;
pub use self::listen::listen;
use super::table::TableHandle;
use super::tables::Tables;

/// What every request can reach.
#[derive(Clone)]
pub struct Shared {
    pub tables: Arc<Tables>,
    pub gate: Arc<Gate>,
    pub behind_proxy: bool,
}

impl Shared {
    /// The table with a code, unless `address` has guessed too often.
    async fn visit(&self, address: Address, code: &str) -> Result<TableHandle, Problem> {
        self.gate.screen(address, self.tables.find(code))
    }
}
