//! A server inside the test's own process.

use std::path::PathBuf;
use std::sync::Arc;

use dominoes::rooms::Config;
use dominoes::rooms::testing::Server;
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use super::{Caller, TestWorld, soon};

/// One change to the usual configuration.
pub type Change = fn(&mut Config);

pub struct Host {
    pub caller: Caller,
    pub world: Arc<TestWorld>,
    pub data: Arc<TempDir>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Host {
    pub async fn start(changes: &[Change]) -> Self {
        Self::in_world(TestWorld::seeded(1), changes).await
    }

    pub async fn in_world(world: TestWorld, changes: &[Change]) -> Self {
        let data = Arc::new(tempfile::tempdir().unwrap());
        Self::on(data, Arc::new(world), changes).await.unwrap()
    }

    pub async fn on(
        data: Arc<TempDir>,
        world: Arc<TestWorld>,
        changes: &[Change],
    ) -> std::io::Result<Self> {
        let mut config = Config {
            addr: "127.0.0.1:0".into(),
            data: Some(data.path().into()),
            ..Config::default()
        };
        changes.iter().for_each(|change| change(&mut config));
        let server = Server::bind(&config, world.clone()).await?;
        let (stop, stopped) = oneshot::channel();
        Ok(Self {
            caller: Caller::new(server.addr()),
            world,
            data,
            running: Some((
                stop,
                tokio::spawn(server.run(async { drop(stopped.await) })),
            )),
        })
    }

    /// Another server on the same database.
    pub async fn beside(&self) -> std::io::Result<Self> {
        Self::on(self.data.clone(), self.world.clone(), &[]).await
    }

    pub async fn stop(&mut self) {
        if let Some((stop, running)) = self.running.take() {
            drop(stop);
            soon(running).await.unwrap();
        }
    }

    pub async fn restart(&mut self) {
        self.stop().await;
        *self = self.beside().await.unwrap();
    }

    pub fn database_file(&self) -> PathBuf {
        self.data.path().join("rooms.sqlite")
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database_file()).unwrap()
    }

    pub fn is_on_disk(&self, text: &str) -> bool {
        // Closing a file would drop the locks that this process has on it, so another reads them.
        let mut grep = std::process::Command::new("grep");
        let found = grep.args(["-rqF", text]).arg(self.data.path()).status();
        found.unwrap().success()
    }

    pub fn rows(&self, table: &str) -> usize {
        let count = format!("SELECT count(*) FROM {table}");
        self.database()
            .query_row(&count, [], |row| row.get(0))
            .unwrap()
    }
}
