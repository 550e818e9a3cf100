//! The server from start to stop.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::net::TcpListener;

use super::config::Config;
use super::net::{self, Gate, Shared};
use super::store::Store;
use super::tables::Tables;
use super::world::World;

/// How long a stopping server waits for its connections to close.
const LAST_CALL: Duration = Duration::from_secs(5);

/// A server that is listening.
pub struct Server {
    listener: TcpListener,
    addr: SocketAddr,
    shared: Shared,
    store_thread: JoinHandle<()>,
}

impl Server {
    /// Listens, and resumes every stored table.
    ///
    /// # Errors
    /// The address cannot be listened on, the database cannot be opened, or another server has it.
    pub async fn bind(config: &Config, world: Arc<dyn World>) -> io::Result<Self> {
        let listener = TcpListener::bind(&config.addr).await.map_err(|cause| {
            let addr = &config.addr;
            let message = format!("cannot listen on {addr}: {cause}; choose with --addr HOST:PORT");
            io::Error::new(cause.kind(), message)
        })?;
        let (store, store_thread) = Store::open(&config.data_dir()?)?;
        let gate = Gate::new(Arc::clone(&world), config.max_connections);
        let tables = Tables::resume(world, store, config)
            .await
            .map_err(|cause| io::Error::other(format!("cannot read the tables: {cause}")))?;
        Ok(Self {
            addr: listener.local_addr()?,
            listener,
            shared: Shared {
                tables,
                gate: Arc::new(gate),
                behind_proxy: config.behind_proxy,
            },
            store_thread,
        })
    }

    /// Where it listens.
    pub fn addr(&self) -> SocketAddr {
        self.addr
    }

    /// Serves until `stop` is done. It then tells every client, and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let tables = Arc::clone(&self.shared.tables);
        tokio::select! {
            () = net::listen(self.listener, self.shared) => {}
            () = stop => {}
        }
        tables.stopping.cancel();
        tables.tasks.close();
        let finished = tokio::time::timeout(LAST_CALL, tables.tasks.wait()).await;
        drop(tables);
        // Everything acknowledged is on disk already: closing only folds the log into the file.
        if finished.is_ok() {
            let _ = tokio::task::spawn_blocking(|| self.store_thread.join()).await;
        }
    }
}
