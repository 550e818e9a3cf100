//! The server from start to stop.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::mpsc::UnboundedReceiver;

use super::config::Config;
use super::metrics;
use super::net::{self, Guesses, Limiter, Proxies, Shared};
use super::registry::Registry;
use super::relay::{self, Relay};
use super::services::Services;
use super::store::{ClusterEvent, Database, Postgres, RoomStore, Sqlite};
use super::world::World;
use crate::Site;

/// How long a stopping server waits for its rooms, and then for its connections.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);
/// How often the limits forget idle addresses, in milliseconds.
const FORGET_INTERVAL: u64 = 60_000;

/// A server that is listening.
pub struct Server {
    listener: TcpListener,
    addr: SocketAddr,
    metrics_listener: Option<TcpListener>,
    shared: Shared,
    drain_time: u64,
    backend: Backend,
}

/// What a server must close as it stops.
enum Backend {
    Sqlite { thread: JoinHandle<()> },
    Postgres(Arc<Postgres>),
}

/// How a server is to stop.
pub enum Stop {
    /// At once.
    Now,
    /// Once a load balancer has had time to see `/healthz` fail.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no SIGTERM"))]
    AfterDraining,
}

impl Server {
    /// Listens, and opens the database.
    ///
    /// # Errors
    /// The address cannot be listened on, the database cannot be opened, or another server has it.
    pub async fn bind(
        config: &Config,
        site: &'static dyn Site,
        world: Arc<dyn World>,
    ) -> io::Result<Self> {
        let listener = listen_on(&config.addr, "--addr").await?;
        let metrics_listener = match &config.metrics_addr {
            Some(addr) => Some(listen_on(addr, "--metrics-addr").await?),
            None => None,
        };
        let (shared, backend) = match &config.database {
            Some(url) => {
                let (postgres, events) = Postgres::open(&url.0).await?;
                let postgres = Arc::new(postgres);
                let transport = Arc::clone(&postgres);
                let relay = Relay::new(move |server, frame| transport.send(server, frame));
                let cluster = (Arc::clone(&postgres), Arc::clone(&relay));
                let shared = assemble(config, site, world, postgres.clone(), Some(cluster))?;
                accept_calls(&shared, relay, events);
                (shared, Backend::Postgres(postgres))
            }
            None => {
                let (sqlite, thread) = Sqlite::open(&config.data_dir()?)?;
                let shared = assemble(config, site, world, Arc::new(sqlite), None)?;
                (shared, Backend::Sqlite { thread })
            }
        };
        shared.services.capacity.measure().await;
        Ok(Self {
            addr: listener.local_addr()?,
            listener,
            metrics_listener,
            shared,
            drain_time: config.drain_time(),
            backend,
        })
    }

    /// Where the server listens.
    pub fn addr(&self) -> SocketAddr {
        self.addr
    }

    /// Where the server serves its metrics.
    pub fn metrics_addr(&self) -> Option<SocketAddr> {
        self.metrics_listener.as_ref()?.local_addr().ok()
    }

    /// Serves until `stop` is done. It then tells every client, and lets go of the database.
    pub async fn run(self, stop: impl Future<Output = Stop>) {
        let Shared {
            services, registry, ..
        } = &self.shared;
        let world = &*services.world;
        let stop = async {
            if let Stop::AfterDraining = stop.await {
                services.health.drain();
                world.sleep_until(world.now() + self.drain_time).await;
            }
        };
        // A room that cannot be loaded logs why.
        let load_room = |code: String| async move { registry.info(&code).await };
        tokio::select! {
            () = net::listen(self.listener, self.shared.clone()) => {}
            () = metrics::serve(self.metrics_listener, Arc::clone(&services.metrics)) => {}
            () = services.retention.sweep(&services.store, world, load_room) => {}
            () = services.capacity.watch() => {}
            () = forget_idle_addresses(&self.shared) => {}
            () = stop => {}
        }
        services.stopping.cancel();
        services.tasks.close();
        // Other servers can take the rooms while this one's sockets are still closing.
        if let Backend::Postgres(postgres) = &self.backend {
            let _ = tokio::time::timeout(SHUTDOWN_TIMEOUT, registry.all_stopped()).await;
            postgres.close().await;
        }
        let finished = tokio::time::timeout(SHUTDOWN_TIMEOUT, services.tasks.wait()).await;
        drop(self.shared);
        // Everything acknowledged is on disk already: closing only folds SQLite's log into its file.
        if let (Backend::Sqlite { thread }, Ok(())) = (self.backend, finished) {
            let _ = tokio::task::spawn_blocking(|| thread.join()).await;
        }
    }
}

/// Puts a server's parts together. It has a `cluster` if other servers may share its database.
fn assemble(
    config: &Config,
    site: &'static dyn Site,
    world: Arc<dyn World>,
    database: Arc<dyn Database>,
    cluster: Option<(Arc<Postgres>, Arc<Relay>)>,
) -> io::Result<Shared> {
    let (postgres, relay) = cluster.unzip();
    let services = Services::new(world, database, config)?;
    Ok(Shared {
        registry: Registry::new(&services, relay, config.max_rooms),
        limiter: Arc::new(Limiter::new(&services.world, &services.metrics, config)),
        guesses: Arc::new(Guesses::new(&services.world, postgres)),
        services,
        proxies: Proxies {
            hops: if config.behind_proxy {
                config.proxy_hops
            } else {
                0
            },
        },
        password: config.password.clone(),
        site,
    })
}

/// Gives each of the other servers' calls to whatever serves its kind of key, until this server stops.
fn accept_calls(shared: &Shared, relay: Arc<Relay>, events: UnboundedReceiver<ClusterEvent>) {
    let registry = Arc::clone(&shared.registry);
    let accepting = relay.run(events, move |key, call| match key.kind.as_str() {
        RoomStore::KIND => registry.accept(key.name, call),
        _ => relay::report_unreadable(),
    });
    let stopping = shared.services.stopping.child_token();
    shared
        .services
        .tasks
        .spawn(stopping.run_until_cancelled_owned(accepting));
}

async fn forget_idle_addresses(shared: &Shared) {
    let world = &shared.services.world;
    loop {
        world.sleep_until(world.now() + FORGET_INTERVAL).await;
        shared.limiter.forget_idle();
        shared.guesses.forget_idle().await;
    }
}

async fn listen_on(addr: &str, flag: &str) -> io::Result<TcpListener> {
    TcpListener::bind(addr).await.map_err(|cause| {
        let message = format!("cannot listen on {addr}: {cause}; choose with {flag} HOST:PORT");
        io::Error::new(cause.kind(), message)
    })
}
