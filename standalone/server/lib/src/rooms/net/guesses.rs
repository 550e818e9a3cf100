//! The limit on an address's wrong codes, tokens and passwords, which holds across servers.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dominoes_protocol::{ErrorCode, Problem};

use super::address::Address;
use crate::rooms::limits::{self, Allowance};
use crate::rooms::problem;
use crate::rooms::store::{Postgres, StoreError};
use crate::rooms::world::World;

pub struct Guesses {
    world: Arc<dyn World>,
    /// Where the allowances are kept, if there may be other servers.
    postgres: Option<Arc<Postgres>>,
    hasher: RandomState,
    guessers: Mutex<HashMap<Address, Guesser>>,
}

#[derive(Default)]
struct Guesser {
    /// On PostgreSQL this counts only this server's share, and decides only when to forget the address.
    allowance: Allowance,
    /// The hashes of the latest wrong guesses that were counted.
    counted: VecDeque<u64>,
    /// Whether the address has guessed wrongly since the last sweep.
    is_recent: bool,
}

impl Guesses {
    pub fn new(world: &Arc<dyn World>, postgres: Option<Arc<Postgres>>) -> Self {
        Self {
            world: Arc::clone(world),
            postgres,
            hasher: RandomState::new(),
            guessers: Mutex::default(),
        }
    }

    /// Refuses even a right guess from an address that has made too many wrong ones. Otherwise that
    /// address could tell the two apart, and go on guessing.
    pub async fn check(&self, address: Address) -> Result<(), Problem> {
        let allowance = match &self.postgres {
            Some(postgres) => postgres
                .guess_allowance(&address.0.to_string())
                .await
                .map_err(not_counted)?,
            None => self
                .guessers()
                .get(&address)
                .map(|guesser| guesser.allowance)
                .unwrap_or_default(),
        };
        let is_allowed = allowance.has_one(limits::GUESSES, self.world.now());
        is_allowed.then_some(()).ok_or_else(too_many)
    }

    /// Counts a wrong guess, and gives `refusal` or else the reason why the caller may not be told it.
    /// A repeated guess is not counted again, because a browser repeats the codes of deleted rooms.
    pub async fn count_wrong(
        &self,
        address: Address,
        guess: impl Hash,
        refusal: Problem,
    ) -> Problem {
        let guess = self.hasher.hash_one(guess);
        let is_repeated = {
            let mut guessers = self.guessers();
            let guesser = guessers.entry(address).or_default();
            guesser.is_recent = true;
            guesser.counted.contains(&guess)
        };
        let allowed = match is_repeated {
            true => self.check(address).await,
            false => self.count_new(address, guess).await,
        };
        allowed.err().unwrap_or(refusal)
    }

    async fn count_new(&self, address: Address, guess: u64) -> Result<(), Problem> {
        let now = self.world.now();
        if let Some(postgres) = &self.postgres {
            let taken = postgres
                .take_guess(&address.0.to_string(), limits::GUESSES, now)
                .await;
            if !taken.map_err(not_counted)? {
                return Err(too_many());
            }
        }
        let mut guessers = self.guessers();
        let guesser = guessers.entry(address).or_default();
        if !guesser.allowance.take(limits::GUESSES, now) && self.postgres.is_none() {
            return Err(too_many());
        }
        guesser.counted.truncate(limits::REMEMBERED_GUESSES - 1);
        guesser.counted.push_front(guess);
        Ok(())
    }

    /// Forgets the addresses whose allowance is whole again, and that have stopped guessing.
    pub async fn forget_idle(&self) {
        let now = self.world.now();
        self.guessers().retain(|_, guesser| {
            std::mem::take(&mut guesser.is_recent) || !guesser.allowance.is_full(now)
        });
        if let Some(postgres) = &self.postgres
            && let Err(error) = postgres.forget_guesses(now).await
        {
            tracing::warn!("old counts of wrong codes were not deleted: {error}");
        }
    }

    fn guessers(&self) -> MutexGuard<'_, HashMap<Address, Guesser>> {
        self.guessers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn too_many() -> Problem {
    ErrorCode::TooManyGuesses
        .because("too many wrong codes or passwords; try again in half a minute")
}

/// A lost connection is logged once, where it is lost, and not for each request that then fails.
fn not_counted(error: StoreError) -> Problem {
    if let StoreError::Refused(cause) = error {
        tracing::error!("wrong codes cannot be counted: {cause}");
    }
    problem::not_served()
}
