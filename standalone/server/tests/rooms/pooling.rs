//! PgBouncer in front of PostgreSQL.

use std::io::Read;
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use serde_json::json;

use crate::backup::back_up;
use crate::support::postgres::{free_port, sql};
use crate::support::{BINARY, Postgres, TestServer, TestTable, TestWorld, poll_until};

/// Whether a pool lends the connection that was used last, or each in turn.
const ORDERS: [&str; 2] = ["server_round_robin = 0", "server_round_robin = 1"];

struct PgBouncer {
    child: Child,
    url: String,
    pool_size: usize,
}

impl PgBouncer {
    /// Pools the database at `url`, with all its connections open.
    async fn start(postgres: &Postgres, url: &str, pool_size: usize, settings: &str) -> Self {
        let port = free_port();
        let (_, database) = url.rsplit_once('/').unwrap();
        let file = postgres.dir.path().join(format!("{port}.ini"));
        let config = format!(
            "[databases]\npooled = host=127.0.0.1 port={} user=dominoes dbname={database}\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = any\ndefault_pool_size = {pool_size}\nmin_pool_size = {pool_size}\n{settings}\n",
            postgres.port
        );
        std::fs::write(&file, config).unwrap();
        let child = postgres
            .command("pgbouncer")
            .arg("--quiet")
            .arg(file)
            .spawn();
        let pool = Self {
            child: child.expect("pgbouncer on the PATH"),
            url: format!("postgres://dominoes@127.0.0.1:{port}/pooled"),
            pool_size,
        };
        poll_until(async || TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
        // PgBouncer fills a pool only while the pool has a client.
        let client = tokio_postgres::connect(&pool.url, tokio_postgres::NoTls)
            .await
            .unwrap();
        let count = "SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()";
        poll_until(async || sql(url, count) == pool_size.to_string()).await;
        drop(client);
        pool
    }

    /// Checks what `select` returns to other clients, once for each connection in the pool.
    fn assert_gives(&self, select: &str, wanted: &str) {
        for _ in 0..self.pool_size {
            assert_eq!(sql(&self.url, select), wanted);
        }
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn refusal_to_serve(url: &str) -> String {
    let mut serve = Command::new(BINARY);
    serve.args(["serve", "--addr", "127.0.0.1:0", "--database", url]);
    let mut server = serve
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A server that starts prints its address, and would never exit.
    if server.stdout.as_mut().unwrap().read(&mut [0]).unwrap() > 0 {
        server.kill().unwrap();
    }
    let done = server.wait_with_output().unwrap();
    assert_eq!(done.status.code(), Some(2), "it started");
    String::from_utf8(done.stderr).unwrap()
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn pooling_by_transaction_or_statement_is_refused_and_leaves_nothing_behind() {
    let postgres = Postgres::start();
    let left =
        "SELECT name FROM pg_settings WHERE source = 'session' AND name <> 'application_name'
                UNION SELECT name FROM pg_prepared_statements
                UNION SELECT pg_listening_channels()
                UNION SELECT tablename FROM pg_tables WHERE schemaname IN ('public', 'dominoes')";
    for mode in ["transaction", "statement"] {
        for (order, pool_size) in [(ORDERS[0], 3), (ORDERS[1], 2)] {
            let settings = format!("pool_mode = {mode}\n{order}");
            let pool =
                PgBouncer::start(&postgres, &postgres.database(), pool_size, &settings).await;
            let stderr = refusal_to_serve(&pool.url);
            assert!(
                stderr.contains("pool_mode = session"),
                "{settings}: {stderr}"
            );
            pool.assert_gives(left, "");
        }
    }

    let url = postgres.database_with_rooms();
    let pool = PgBouncer::start(&postgres, &url, 1, "pool_mode = transaction").await;
    let before = sql(&pool.url, left);
    back_up("--database", &pool.url).unwrap();
    pool.assert_gives(left, &before);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn two_servers_play_through_pooling_by_session() {
    let postgres = Postgres::start();
    // With the second settings, PgBouncer does not reset a connection between clients.
    for settings in [ORDERS[0], &format!("{}\nserver_reset_query =", ORDERS[1])] {
        let settings = format!("pool_mode = session\n{settings}");
        let pool = PgBouncer::start(&postgres, &postgres.database(), 8, &settings).await;
        let data = tempfile::tempdir().unwrap();
        let mut world = TestWorld::seeded(1);
        world.deployment.is_relayed = true;
        let server = TestServer::bind(Arc::new(data), Some(pool.url.clone()), Arc::new(world), &[]);
        let table = TestTable::open(server.await.unwrap(), json!({"style": "dominican"}), 2);
        let mut table = table.await.dealt().await;
        table.play_until(|table| table.view().version == 4).await;
        table.server.stop().await;
        table.holder.unwrap().stop().await;
        pool.assert_gives("SHOW synchronous_commit", "on");
    }
}
