//! What every request can reach.

use std::sync::Arc;

use dominoes_protocol::{ErrorCode, Problem};

use super::address::{Address, Proxies};
use super::guesses::Guesses;
use super::limiter::Limiter;
use crate::Site;
use crate::rooms::password::Password;
use crate::rooms::problem;
use crate::rooms::registry::Registry;
use crate::rooms::secrets::normalize_code;
use crate::rooms::services::Services;

/// The state of the router.
#[derive(Clone)]
pub struct Shared {
    pub services: Arc<Services>,
    pub registry: Arc<Registry>,
    pub limiter: Arc<Limiter>,
    pub guesses: Arc<Guesses>,
    pub proxies: Proxies,
    pub password: Option<Password>,
    pub site: &'static dyn Site,
}

impl Shared {
    /// The code of the room that `typed` names, unless `address` has guessed too often.
    pub(super) async fn visit(&self, address: Address, typed: &str) -> Result<String, Problem> {
        let code = normalize_code(typed);
        if !self.registry.exists(&code).await? {
            return Err(self
                .guesses
                .count_wrong(address, code, problem::no_room())
                .await);
        }
        self.guesses.check(address).await.map(|()| code)
    }

    /// Passes whoever may make something new. A wrong password counts as a wrong code does.
    pub(super) async fn check_password(
        &self,
        address: Address,
        typed: Option<&str>,
    ) -> Result<(), Problem> {
        let refusal = |cause| ErrorCode::BadPassword.because(cause);
        match (&self.password, typed.map(Password::hash)) {
            (None, _) => Ok(()),
            (Some(_), None) => Err(refusal("this server needs its password for a new table")),
            (Some(password), Some(guess)) if password.matches(&guess) => {
                self.guesses.check(address).await
            }
            (Some(_), Some(guess)) => {
                let wrong = refusal("that is not this server's password");
                Err(self.guesses.count_wrong(address, guess, wrong).await)
            }
        }
    }
}
