//! A server inside the test's own process.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
use dominoes::rooms::{ServeArgs, Server};
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use super::{Caller, TestWorld, soon};

pub struct Host {
    pub caller: Caller,
    pub world: Arc<TestWorld>,
    pub data: Arc<TempDir>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Host {
    pub async fn start(flags: &[&str]) -> Self {
        Self::in_world(TestWorld::seeded(1), flags).await
    }

    pub async fn in_world(world: TestWorld, flags: &[&str]) -> Self {
        let data = Arc::new(tempfile::tempdir().unwrap());
        Self::on(data, Arc::new(world), flags).await.unwrap()
    }

    pub async fn on(
        data: Arc<TempDir>,
        world: Arc<TestWorld>,
        flags: &[&str],
    ) -> std::io::Result<Self> {
        let dir = data.path().to_str().unwrap();
        let usual = ["serve", "--addr", "127.0.0.1:0", "--data", dir];
        let args = ServeArgs::parse_from(usual.iter().chain(flags));
        let server = Server::bind(&args, world.clone()).await?;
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

    pub fn rows(&self, table: &str) -> usize {
        let count = format!("SELECT count(*) FROM {table}");
        self.database()
            .query_row(&count, [], |row| row.get(0))
            .unwrap()
    }
}
