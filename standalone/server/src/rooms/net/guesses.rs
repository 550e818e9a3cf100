//! The limit on wrong codes and tokens, which holds across servers.

use dominoes_protocol::{ErrorCode, Problem};

use super::gate::{Address, Gate};
use crate::rooms::limits::GUESSES;
use crate::rooms::problem;

impl Gate {
    /// Passes a code that was found. Once an address has missed too often, a hit and a miss read
    /// the same, or it could go on guessing.
    pub async fn screen(&self, address: Address, is_found: bool) -> Result<(), Problem> {
        if !is_found {
            return Err(self.count_miss(address, problem::no_room()).await);
        }
        let allowed = match &self.shared {
            Some(postgres) => {
                let guesses = postgres.guesses(&address.0.to_string()).await;
                guesses
                    .map_err(|_| problem::not_served())?
                    .has_one(GUESSES, self.world.now())
            }
            None => self.visit(address, |it, now| it.guesses.has_one(GUESSES, now)),
        };
        allowed.then_some(()).ok_or_else(too_many)
    }

    /// Counts a wrong code or token, and gives what the caller may be told of it.
    pub async fn count_miss(&self, address: Address, miss: Problem) -> Problem {
        let allowed = match &self.shared {
            Some(postgres) => {
                postgres
                    .take_guess(&address.0.to_string(), GUESSES, self.world.now())
                    .await
            }
            None => Ok(self.visit(address, |it, now| it.guesses.take(GUESSES, now))),
        };
        match allowed {
            Ok(true) => miss,
            Ok(false) => too_many(),
            Err(_) => problem::not_served(),
        }
    }
}

fn too_many() -> Problem {
    ErrorCode::TooManyGuesses.because("too many wrong codes; try again in half a minute")
}
