//! The limits that hold for each address, and for the server as a whole.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dominoes_protocol::{ErrorCode, Problem};

use crate::rooms::limits::{self, Allowance};
use crate::rooms::problem;
use crate::rooms::world::World;

/// How often addresses with nothing to remember are forgotten, in milliseconds.
const SWEEP: u64 = 60_000;

/// Whom a limit applies to. One IPv6 subscriber has a whole /64, so that is one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

/// The two kinds of connection, which are counted apart.
#[derive(Clone, Copy)]
pub enum Kind {
    Http,
    Socket,
}

#[derive(Default)]
struct Visitor {
    open: [usize; 2],
    requests: Allowance,
    new_rooms: Allowance,
    guesses: Allowance,
}

#[derive(Default)]
struct Ledger {
    visitors: HashMap<Address, Visitor>,
    open: [usize; 2],
    next_sweep: u64,
}

pub struct Gate {
    world: Arc<dyn World>,
    max_connections: usize,
    ledger: Mutex<Ledger>,
}

/// One connection's place in the counts, for as long as it is held.
pub struct Pass {
    gate: Arc<Gate>,
    kind: Kind,
    address: Option<Address>,
}

impl Gate {
    pub fn new(world: Arc<dyn World>, max_connections: usize) -> Self {
        Self {
            world,
            max_connections,
            ledger: Mutex::default(),
        }
    }

    /// Counts a connection. One from a proxy has no address yet.
    pub fn admit(self: &Arc<Self>, kind: Kind, address: Option<Address>) -> Result<Pass, Problem> {
        let mut ledger = self.ledger();
        if ledger.open[kind as usize] >= self.max_connections {
            let cause = format!("the server has its {} connections", self.max_connections);
            return Err(ErrorCode::ServerFull.because(cause));
        }
        if let Some(address) = address {
            let open = &mut ledger.visitors.entry(address).or_default().open[kind as usize];
            if *open >= limits::CONNECTIONS_PER_ADDRESS {
                let cause = format!("this address has its {open} connections");
                return Err(ErrorCode::RateLimited.because(cause));
            }
            *open += 1;
        }
        ledger.open[kind as usize] += 1;
        Ok(Pass {
            gate: Arc::clone(self),
            kind,
            address,
        })
    }

    pub fn count_request(&self, address: Address) -> Result<(), Problem> {
        let allowed = self.visit(address, |it, now| it.requests.take(limits::REQUESTS, now));
        let refusal = || ErrorCode::RateLimited.because("too many requests from this address");
        allowed.then_some(()).ok_or_else(refusal)
    }

    pub fn count_new_room(&self, address: Address) -> Result<(), Problem> {
        let allowed = self.visit(address, |it, now| it.new_rooms.take(limits::NEW_ROOMS, now));
        let refusal = || ErrorCode::RateLimited.because("too many new rooms from this address");
        allowed.then_some(()).ok_or_else(refusal)
    }

    /// Passes on what a code found. Once an address has missed too often, a hit and a miss read
    /// the same, or it could go on guessing.
    pub fn screen<T>(&self, address: Address, found: Option<T>) -> Result<T, Problem> {
        let Some(found) = found else {
            return Err(self.count_miss(address, problem::no_room()));
        };
        let allowed = self.visit(address, |it, now| it.guesses.has_one(limits::GUESSES, now));
        allowed.then_some(found).ok_or_else(too_many_guesses)
    }

    /// Counts a wrong code or token, and gives what the caller may be told of it.
    pub fn count_miss(&self, address: Address, miss: Problem) -> Problem {
        let allowed = self.visit(address, |it, now| it.guesses.take(limits::GUESSES, now));
        if allowed { miss } else { too_many_guesses() }
    }

    fn visit(&self, address: Address, check: impl FnOnce(&mut Visitor, u64) -> bool) -> bool {
        let now = self.world.now();
        check(self.ledger().visitors.entry(address).or_default(), now)
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        let mut ledger = self.ledger.lock().unwrap_or_else(PoisonError::into_inner);
        let now = self.world.now();
        if ledger.next_sweep <= now {
            ledger.next_sweep = now + SWEEP;
            ledger.visitors.retain(|_, visitor| !visitor.is_blank(now));
        }
        ledger
    }
}

fn too_many_guesses() -> Problem {
    ErrorCode::TooManyGuesses.because("too many wrong codes; try again in half a minute")
}

impl Visitor {
    fn is_blank(&self, now: u64) -> bool {
        let allowances = [self.requests, self.new_rooms, self.guesses];
        self.open == [0; 2] && allowances.iter().all(|it| it.is_whole(now))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut ledger = self.gate.ledger();
        ledger.open[self.kind as usize] -= 1;
        if let Some(visitor) = self.address.and_then(|it| ledger.visitors.get_mut(&it)) {
            visitor.open[self.kind as usize] -= 1;
        }
    }
}
