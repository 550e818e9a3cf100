//! The limits on connections and requests, for each address and for the server as a whole.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dominoes_protocol::{ErrorCode, Problem};
use tokio_util::sync::CancellationToken;

use super::address::Address;
use crate::rooms::config::Config;
use crate::rooms::limits::{self, Allowance};
use crate::rooms::metrics::Metrics;
use crate::rooms::secrets::TokenHash;
use crate::rooms::world::World;

/// The two kinds of connection, which are counted apart.
#[derive(Clone, Copy)]
pub enum ConnectionKind {
    Http,
    Socket,
}

pub struct Limiter {
    world: Arc<dyn World>,
    metrics: Arc<Metrics>,
    max_connections: usize,
    max_per_address: usize,
    usage: Mutex<Usage>,
}

#[derive(Default)]
struct Usage {
    by_address: HashMap<Address, AddressUsage>,
    /// The open connections of each [`ConnectionKind`].
    open: [usize; 2],
}

#[derive(Default)]
struct AddressUsage {
    /// The open connections of each [`ConnectionKind`], without the authenticated sockets.
    open: [usize; 2],
    /// The sockets that have sent a token, oldest first.
    authenticated: Vec<AuthenticatedSocket>,
    requests: Allowance,
    new_rooms: Allowance,
}

struct AuthenticatedSocket {
    token: TokenHash,
    evicted: CancellationToken,
}

/// A connection is counted for as long as its permit is held.
pub struct Permit {
    limiter: Arc<Limiter>,
    kind: ConnectionKind,
    address: Option<Address>,
    /// An authenticated socket has this, which is cancelled when the socket must close.
    evicted: Option<CancellationToken>,
}

impl Limiter {
    pub fn new(world: &Arc<dyn World>, metrics: &Arc<Metrics>, config: &Config) -> Self {
        Self {
            world: Arc::clone(world),
            metrics: Arc::clone(metrics),
            max_connections: config.max_connections,
            max_per_address: config.max_connections_per_address,
            usage: Mutex::default(),
        }
    }

    /// Counts a connection. One that comes from a proxy has no client's address yet.
    pub fn admit(
        self: &Arc<Self>,
        kind: ConnectionKind,
        address: Option<Address>,
    ) -> Result<Permit, Problem> {
        let mut usage = self.usage();
        if usage.open[kind as usize] >= self.max_connections {
            self.metrics.turned_away.inc();
            let cause = format!("the server has its {} connections", self.max_connections);
            return Err(ErrorCode::ServerFull.because(cause));
        }
        if let Some(address) = address {
            let open = &mut usage.by_address.entry(address).or_default().open[kind as usize];
            if *open >= self.max_per_address {
                return Err(self.too_many_connections());
            }
            *open += 1;
        }
        usage.open[kind as usize] += 1;
        self.update_metrics(&usage);
        Ok(Permit {
            limiter: Arc::clone(self),
            kind,
            address,
            evicted: None,
        })
    }

    pub fn count_request(&self, address: Address) -> Result<(), Problem> {
        let mut usage = self.usage();
        let allowance = &mut usage.by_address.entry(address).or_default().requests;
        let refusal = || ErrorCode::RateLimited.because("too many requests from this address");
        allowance
            .take(limits::REQUESTS, self.world.now())
            .then_some(())
            .ok_or_else(refusal)
    }

    pub fn count_new_room(&self, address: Address) -> Result<(), Problem> {
        let mut usage = self.usage();
        let allowance = &mut usage.by_address.entry(address).or_default().new_rooms;
        let refusal = || ErrorCode::RateLimited.because("too many new rooms from this address");
        allowance
            .take(limits::NEW_ROOMS, self.world.now())
            .then_some(())
            .ok_or_else(refusal)
    }

    /// Forgets the addresses that have no connection, and whose allowances are whole again.
    pub fn forget_idle(&self) {
        let now = self.world.now();
        self.usage().by_address.retain(|_, usage| {
            let is_connected = usage.open != [0; 2] || !usage.authenticated.is_empty();
            is_connected || !usage.requests.is_full(now) || !usage.new_rooms.is_full(now)
        });
    }

    fn too_many_connections(&self) -> Problem {
        let cause = format!("this address has its {} connections", self.max_per_address);
        ErrorCode::RateLimited.because(cause)
    }

    fn update_metrics(&self, usage: &Usage) {
        self.metrics
            .sockets
            .set(usage.open[ConnectionKind::Socket as usize] as i64);
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Permit {
    /// Counts a socket by the token in its hello, which is not checked here. The result is a signal that
    /// fires if the socket is evicted. At the limit, the socket evicts an older one with the same token, which may have died without closing.
    pub fn count_by_token(&mut self, token: &TokenHash) -> Result<CancellationToken, Problem> {
        let evicted = CancellationToken::new();
        let mut usage = self.limiter.usage();
        if let Some(own) = self
            .address
            .and_then(|address| usage.by_address.get_mut(&address))
        {
            if own.authenticated.len() >= self.limiter.max_per_address {
                let older = own
                    .authenticated
                    .iter()
                    .position(|socket| socket.token == *token);
                let older = older.ok_or_else(|| self.limiter.too_many_connections())?;
                own.authenticated.remove(older).evicted.cancel();
            }
            own.open[self.kind as usize] -= 1;
            own.authenticated.push(AuthenticatedSocket {
                token: token.clone(),
                evicted: evicted.clone(),
            });
            self.evicted = Some(evicted.clone());
        }
        Ok(evicted)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut usage = self.limiter.usage();
        usage.open[self.kind as usize] -= 1;
        self.limiter.update_metrics(&usage);
        if let Some(own) = self
            .address
            .and_then(|address| usage.by_address.get_mut(&address))
        {
            match &self.evicted {
                Some(evicted) => {
                    evicted.cancel();
                    own.authenticated
                        .retain(|socket| !socket.evicted.is_cancelled());
                }
                None => own.open[self.kind as usize] -= 1,
            }
        }
    }
}
