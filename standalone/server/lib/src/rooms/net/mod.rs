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

use dominoes_protocol::{ErrorCode, Problem};

use self::gate::Address;
pub use self::gate::Gate;
pub use self::listen::listen;
use super::password::Password;
use super::problem;
use super::tables::Tables;
use super::text::tidy_code;
use crate::Site;

/// What every request can reach.
#[derive(Clone)]
pub struct Shared {
    pub tables: Arc<Tables>,
    pub gate: Arc<Gate>,
    pub behind_proxy: bool,
    pub password: Option<Password>,
    pub site: &'static dyn Site,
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

    /// Passes whoever may make something new. A wrong password counts as a wrong code does.
    async fn check_password(&self, address: Address, typed: Option<&str>) -> Result<(), Problem> {
        let refusal = |cause| ErrorCode::BadPassword.because(cause);
        match (&self.password, typed.map(Password::hash)) {
            (None, _) => Ok(()),
            (Some(_), None) => Err(refusal("this server needs its password for a new table")),
            (Some(password), Some(guess)) if password.is(&guess) => self.gate.screen(address).await,
            (Some(_), Some(guess)) => {
                let miss = refusal("that is not this server's password");
                Err(self.gate.count_miss(address, guess, miss).await)
            }
        }
    }
}
