//! HTTP and WebSockets: who may come in, and how fast.

mod caller;
mod codes;
mod gate;
mod guesses;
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
use super::problem;
use super::tables::Tables;
use super::text::tidy_code;

/// What every request can reach.
#[derive(Clone)]
pub struct Shared {
    pub tables: Arc<Tables>,
    pub gate: Arc<Gate>,
    pub behind_proxy: bool,
}

impl Shared {
    /// The code of the room that `typed` names, unless `address` has guessed too often.
    async fn visit(&self, address: Address, typed: &str) -> Result<String, Problem> {
        let code = tidy_code(typed);
        let is_found = self.tables.exists(&code).await?;
        match is_found {
            true => self.gate.screen(address).await.map(|()| code),
            false => Err(self
                .gate
                .count_miss(address, code, problem::no_room())
                .await),
        }
    }
}
