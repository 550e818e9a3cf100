//! The limits that hold for each address, and for the server as a whole.

use std::collections::{HashMap, VecDeque};
use std::hash::RandomState;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dominoes_protocol::{ErrorCode, Problem};
use tokio_util::sync::CancellationToken;

use crate::rooms::config::Config;
use crate::rooms::limits::{self, Allowance};
use crate::rooms::metrics::Metrics;
use crate::rooms::store::Postgres;
use crate::rooms::tables::Tables;
use crate::rooms::text::TokenHash;
use crate::rooms::world::World;

/// How often addresses with nothing to remember are forgotten, in milliseconds.
const SWEEP: u64 = 60_000;

/// Whom a limit applies to. One IPv6 subscriber has a whole /64, so that is one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(pub(super) IpAddr);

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
pub(super) struct Visitor {
    /// HTTP connections, and sockets that have yet to say hello.
    open: [usize; 2],
    /// The sockets that have, oldest first, each with the way to close it.
    greeted: Vec<(TokenHash, CancellationToken)>,
    requests: Allowance,
    new_rooms: Allowance,
    pub guesses: Allowance,
    /// The hashes of the latest wrong guesses that were counted.
    pub misses: VecDeque<u64>,
}

#[derive(Default)]
struct Ledger {
    visitors: HashMap<Address, Visitor>,
    open: [usize; 2],
}

pub struct Gate {
    pub(super) world: Arc<dyn World>,
    /// Where guesses are counted, if there may be other servers.
    pub(super) shared: Option<Arc<Postgres>>,
    pub(super) hasher: RandomState,
    metrics: Arc<Metrics>,
    max_connections: usize,
    max_per_address: usize,
    ledger: Mutex<Ledger>,
}

/// One connection's place in the counts, for as long as it is held.
pub struct Pass {
    gate: Arc<Gate>,
    kind: Kind,
    address: Option<Address>,
    /// Once it has said hello: cancelled when it is to close.
    ousted: Option<CancellationToken>,
}

impl Gate {
    pub fn new(tables: &Tables, shared: Option<Arc<Postgres>>, config: &Config) -> Self {
        Self {
            world: Arc::clone(&tables.world),
            shared,
            hasher: RandomState::new(),
            metrics: Arc::clone(&tables.metrics),
            max_connections: config.max_connections,
            max_per_address: config.max_connections_per_address,
            ledger: Mutex::default(),
        }
    }

    /// Counts a connection. One from a proxy has no address yet.
    pub fn admit(self: &Arc<Self>, kind: Kind, address: Option<Address>) -> Result<Pass, Problem> {
        let mut ledger = self.ledger();
        if ledger.open[kind as usize] >= self.max_connections {
            self.metrics.turned_away.inc();
            let cause = format!("the server has its {} connections", self.max_connections);
            return Err(ErrorCode::ServerFull.because(cause));
        }
        if let Some(address) = address {
            let open = &mut ledger.visitors.entry(address).or_default().open[kind as usize];
            if *open >= self.max_per_address {
                return Err(self.crowded());
            }
            *open += 1;
        }
        ledger.open[kind as usize] += 1;
        self.metrics
            .sockets
            .set(ledger.open[Kind::Socket as usize] as i64);
        Ok(Pass {
            gate: Arc::clone(self),
            kind,
            address,
            ousted: None,
        })
    }

    fn crowded(&self) -> Problem {
        ErrorCode::RateLimited.because(format!(
            "this address has its {} connections",
            self.max_per_address
        ))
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

    /// Forgets the addresses that there is nothing to remember of, until it is dropped.
    pub async fn sweep(&self) {
        loop {
            self.world.sleep_until(self.world.now() + SWEEP).await;
            let now = self.world.now();
            self.ledger()
                .visitors
                .retain(|_, visitor| !visitor.is_blank(now));
            if let Some(postgres) = &self.shared {
                let _ = postgres.forget_guesses(now).await;
            }
        }
    }

    pub(super) fn visit<T>(
        &self,
        address: Address,
        check: impl FnOnce(&mut Visitor, u64) -> T,
    ) -> T {
        let now = self.world.now();
        check(self.ledger().visitors.entry(address).or_default(), now)
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Visitor {
    fn is_blank(&self, now: u64) -> bool {
        let allowances = [self.requests, self.new_rooms, self.guesses];
        self.open == [0; 2]
            && self.greeted.is_empty()
            && allowances.iter().all(|it| it.is_whole(now))
    }
}

impl Pass {
    /// Counts a socket by its token, and gives what is cancelled when it must make way. At the limit
    /// it takes the place of an older one with that token, which may have died without a word.
    pub fn greet(&mut self, token: &TokenHash) -> Result<CancellationToken, Problem> {
        let (mut ledger, ousted) = (self.gate.ledger(), CancellationToken::new());
        if let Some(visitor) = self.address.and_then(|it| ledger.visitors.get_mut(&it)) {
            if visitor.greeted.len() >= self.gate.max_per_address {
                let older = visitor.greeted.iter().position(|it| it.0 == *token);
                visitor
                    .greeted
                    .remove(older.ok_or_else(|| self.gate.crowded())?)
                    .1
                    .cancel();
            }
            visitor.open[self.kind as usize] -= 1;
            visitor.greeted.push((token.clone(), ousted.clone()));
            self.ousted = Some(ousted.clone());
        }
        Ok(ousted)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut ledger = self.gate.ledger();
        ledger.open[self.kind as usize] -= 1;
        self.gate
            .metrics
            .sockets
            .set(ledger.open[Kind::Socket as usize] as i64);
        if let Some(visitor) = self.address.and_then(|it| ledger.visitors.get_mut(&it)) {
            match &self.ousted {
                Some(own) => {
                    own.cancel();
                    visitor.greeted.retain(|it| !it.1.is_cancelled());
                }
                None => visitor.open[self.kind as usize] -= 1,
            }
        }
    }
}
