//! The limit on wrong codes, tokens and passwords, which holds across servers.

use std::hash::{BuildHasher, Hash};

use dominoes_protocol::{ErrorCode, Problem};

use super::gate::{Address, Gate};
use crate::rooms::limits::{GUESSES, KNOWN_MISSES};
use crate::rooms::problem;

impl Gate {
    /// Passes a code that was found. Once an address has missed too often, a hit and a miss read
    /// the same, or it could go on guessing.
    pub async fn screen(&self, address: Address) -> Result<(), Problem> {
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

    /// Counts a wrong code or token, and gives what the caller may be told of it. The same one again
    /// is no new guess, and is what a browser sends that remembers a deleted table.
    pub async fn count_miss(&self, address: Address, guess: impl Hash, miss: Problem) -> Problem {
        let guess = self.hasher.hash_one(guess);
        if self.visit(address, |it, _| it.misses.contains(&guess)) {
            return self.screen(address).await.err().unwrap_or(miss);
        }
        let allowed = match &self.shared {
            Some(postgres) => {
                postgres
                    .take_guess(&address.0.to_string(), GUESSES, self.world.now())
                    .await
            }
            None => Ok(self.visit(address, |it, now| it.guesses.take(GUESSES, now))),
        };
        match allowed {
            Ok(true) => {
                self.visit(address, |it, _| {
                    it.misses.truncate(KNOWN_MISSES - 1);
                    it.misses.push_front(guess);
                });
                miss
            }
            Ok(false) => too_many(),
            Err(_) => problem::not_served(),
        }
    }
}

fn too_many() -> Problem {
    ErrorCode::TooManyGuesses
        .because("too many wrong codes or passwords; try again in half a minute")
}
