//! The server from start to stop.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::net::TcpListener;

use super::config::Config;
use super::metrics;
use super::net::{self, Gate, Shared};
use super::relay::Relay;
use super::retention;
use super::store::{Postgres, Sqlite};
use super::tables::Tables;
use super::world::World;
use crate::Site;

/// How long a stopping server waits for its connections to close.
const LAST_CALL: Duration = Duration::from_secs(5);

/// A server that is listening.
pub struct Server {
    listener: TcpListener,
    addr: SocketAddr,
    metrics_listener: Option<TcpListener>,
    shared: Shared,
    drain: u64,
    database: Database,
}

enum Database {
    Sqlite(JoinHandle<()>),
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
        let (tables, database, shared_guesses) = if let Some(url) = &config.database {
            let (postgres, news) = Postgres::open(&url.0).await?;
            let postgres = Arc::new(postgres);
            let (relay, queues) = Relay::new();
            let tables = Tables::new(world, postgres.clone(), Some(relay), config)?;
            queues.work(&tables, postgres.clone(), news);
            (tables, Database::Postgres(postgres.clone()), Some(postgres))
        } else {
            let (sqlite, thread) = Sqlite::open(&config.data_dir()?)?;
            let tables = Tables::new(world, Arc::new(sqlite), None, config)?;
            (tables, Database::Sqlite(thread), None)
        };
        tables.capacity.measure(&*tables.store).await;
        Ok(Self {
            addr: listener.local_addr()?,
            listener,
            metrics_listener,
            shared: Shared {
                gate: Arc::new(Gate::new(&tables, shared_guesses, config)),
                tables,
                behind_proxy: config.behind_proxy,
                password: config.password.clone(),
                site,
            },
            drain: config.drain(),
            database,
        })
    }

    /// Where it listens.
    pub fn addr(&self) -> SocketAddr {
        self.addr
    }

    /// Where it serves its metrics.
    pub fn metrics_addr(&self) -> Option<SocketAddr> {
        self.metrics_listener.as_ref()?.local_addr().ok()
    }

    /// Serves until `stop` is done. It then tells every client, and lets go of the database.
    pub async fn run(self, stop: impl Future<Output = Stop>) {
        let (tables, gate) = (
            Arc::clone(&self.shared.tables),
            Arc::clone(&self.shared.gate),
        );
        let stop = async {
            if let Stop::AfterDraining = stop.await {
                tables.health.drain();
                tables
                    .world
                    .sleep_until(tables.world.now() + self.drain)
                    .await;
            }
        };
        tokio::select! {
            () = net::listen(self.listener, self.shared) => {}
            () = metrics::serve(self.metrics_listener, Arc::clone(&tables.metrics)) => {}
            () = retention::sweep(&tables) => {}
            () = tables.capacity.watch(&*tables.store) => {}
            () = gate.sweep() => {}
            () = stop => {}
        }
        tables.stopping.cancel();
        tables.tasks.close();
        // Other servers can take the rooms while this one's sockets are still closing.
        if let Database::Postgres(postgres) = &self.database {
            let _ = tokio::time::timeout(LAST_CALL, tables.all_stopped()).await;
            postgres.leave().await;
        }
        let finished = tokio::time::timeout(LAST_CALL, tables.tasks.wait()).await;
        drop((tables, gate));
        // Everything acknowledged is on disk already: closing only folds the log into the file.
        if let (Database::Sqlite(thread), Ok(())) = (self.database, finished) {
            let _ = tokio::task::spawn_blocking(|| thread.join()).await;
        }
    }
}

async fn listen_on(addr: &str, flag: &str) -> io::Result<TcpListener> {
    TcpListener::bind(addr).await.map_err(|cause| {
        let message = format!("cannot listen on {addr}: {cause}; choose with {flag} HOST:PORT");
        io::Error::new(cause.kind(), message)
    })
}
