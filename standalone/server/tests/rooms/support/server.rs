//! A server inside the test's own process.

use std::path::PathBuf;
use std::sync::Arc;

use dominoes_server::rooms::testing::{Server, Stop};
use dominoes_server::rooms::{Config, DatabaseUrl};
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use super::postgres::sql;
use super::{Caller, Postgres, TestWorld, with_timeout};

/// One edit to the default configuration.
pub type ConfigEdit = fn(&mut Config);

/// The database that a test's servers use, and how clients reach them.
#[derive(Clone, Default)]
pub struct Deployment {
    /// Whether clients ask for changes in place of snapshots.
    pub changes: bool,
    pub postgres: Option<Arc<Postgres>>,
    /// Whether a table is held by another server than the one that its people call.
    pub is_relayed: bool,
}

pub struct TestServer {
    pub caller: Caller,
    pub metrics: Caller,
    pub world: Arc<TestWorld>,
    pub data: Arc<TempDir>,
    /// The URL of the server's database, if that is PostgreSQL.
    pub url: Option<String>,
    running: Option<(oneshot::Sender<Stop>, JoinHandle<()>)>,
}

impl Deployment {
    pub fn on_postgres() -> Self {
        Self {
            postgres: Some(Arc::new(Postgres::start())),
            ..Self::default()
        }
    }
}

impl TestServer {
    pub async fn start(edits: &[ConfigEdit]) -> Self {
        Self::start_in(TestWorld::seeded(1), edits).await
    }

    pub async fn start_in(world: TestWorld, edits: &[ConfigEdit]) -> Self {
        let data = Arc::new(tempfile::tempdir().unwrap());
        let url = world
            .deployment
            .postgres
            .as_ref()
            .map(|postgres| postgres.database());
        Self::bind(data, url, Arc::new(world), edits).await.unwrap()
    }

    pub async fn start_on(
        data: Arc<TempDir>,
        world: Arc<TestWorld>,
        edits: &[ConfigEdit],
    ) -> std::io::Result<Self> {
        Self::bind(data, None, world, edits).await
    }

    pub async fn bind(
        data: Arc<TempDir>,
        url: Option<String>,
        world: Arc<TestWorld>,
        edits: &[ConfigEdit],
    ) -> std::io::Result<Self> {
        let mut config = Config {
            addr: "127.0.0.1:0".into(),
            metrics_addr: Some("127.0.0.1:0".into()),
            data: Some(data.path().into()),
            database: url.clone().map(DatabaseUrl),
            ..Config::default()
        };
        edits.iter().for_each(|edit| edit(&mut config));
        let server = Server::bind(&config, &dominoes::EmbeddedSite, world.clone()).await?;
        let (stop, stopped) = oneshot::channel();
        Ok(Self {
            caller: Caller {
                changes: world.deployment.changes,
                ..Caller::new(server.addr())
            },
            metrics: Caller::new(server.metrics_addr().unwrap()),
            world,
            data,
            url,
            running: Some((
                stop,
                tokio::spawn(server.run(async { stopped.await.unwrap_or(Stop::Now) })),
            )),
        })
    }

    /// Starts another server on the same database.
    pub async fn start_another(&self) -> std::io::Result<Self> {
        Self::bind(self.data.clone(), self.url.clone(), self.world.clone(), &[]).await
    }

    /// Starts to drain the server, as SIGTERM does. The returned task ends when the server stops.
    pub fn drain(&mut self) -> JoinHandle<()> {
        let (stop, running) = self.running.take().unwrap();
        assert!(stop.send(Stop::AfterDraining).is_ok());
        running
    }

    pub async fn metric(&self, name: &str) -> u64 {
        let page = self.metrics.get("/metrics").await.body;
        let mut lines = page.as_str().unwrap().lines();
        let value = lines.find_map(|line| line.strip_prefix(&format!("dominoes_{name} ")));
        value.expect(name).parse().unwrap()
    }

    /// Makes every write to a database table fail, or lets the writes work again.
    pub fn set_broken(&self, table: &str, is_broken: bool) {
        for event in ["INSERT", "UPDATE"] {
            let make = format!("CREATE TRIGGER {table}_{event} BEFORE {event} ON {table}");
            self.execute(&match (is_broken, self.url.is_some()) {
                (true, false) => format!("{make} BEGIN SELECT RAISE(FAIL, 'the disk is full'); END"),
                (true, true) => format!(
                    "CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
                     {make} FOR EACH ROW EXECUTE FUNCTION fail()"
                ),
                (false, false) => format!("DROP TRIGGER {table}_{event}"),
                (false, true) => format!("DROP TRIGGER {table}_{event} ON {table}"),
            });
        }
    }

    pub fn execute(&self, statements: &str) {
        match &self.url {
            Some(url) => drop(sql(url, statements)),
            None => self.database().execute_batch(statements).unwrap(),
        }
    }

    pub async fn stop(&mut self) {
        if let Some((stop, running)) = self.running.take() {
            drop(stop);
            with_timeout(running).await.unwrap();
        }
    }

    pub async fn restart(&mut self) {
        self.stop().await;
        *self = self.start_another().await.unwrap();
    }

    pub fn database_file(&self) -> PathBuf {
        self.data.path().join("rooms.sqlite")
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database_file()).unwrap()
    }

    pub fn is_on_disk(&self, text: &str) -> bool {
        // Closing a file would drop this process's locks on it, so `grep` reads the files.
        let mut grep = std::process::Command::new("grep");
        let found = grep.args(["-rqF", text]).arg(self.data.path()).status();
        found.unwrap().success()
    }

    pub fn rows(&self, table: &str) -> usize {
        let count = format!("SELECT count(*) FROM {table}");
        match &self.url {
            Some(url) => sql(url, &count).parse().unwrap(),
            None => self
                .database()
                .query_row(&count, [], |row| row.get(0))
                .unwrap(),
        }
    }
}
