//! Two real servers on one PostgreSQL, with people playing, while things break. `SEED` changes the
//! moves, the servers that people call, and the moments.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::error::Error;
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use dominoes_engine::LogEntry;
use dominoes_protocol::{Duty, ErrorCode, Reader, ServerMessage, Update};
use futures_util::{SinkExt, StreamExt, TryFutureExt};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use crate::support::{Caller, Postgres, Process, poll_until};

const TABLES: usize = 6;
const FLAGS: &[&str] = &["--behind-proxy", "--drain-ms", "300"];
const RESUMES_WITHIN: Duration = Duration::from_secs(15);

/// Every move that anybody at a table has been told of, by match and number.
type SeenMoves = Arc<Mutex<BTreeMap<(u32, u32), LogEntry>>>;

struct SeededRng([u8; 32]);

impl SeededRng {
    fn new(name: &str) -> Self {
        Self(
            Sha256::digest(format!(
                "{} {name}",
                std::env::var("SEED").unwrap_or_default()
            ))
            .into(),
        )
    }

    fn below(&mut self, count: usize) -> usize {
        self.0 = Sha256::digest(self.0).into();
        usize::from(self.0[0]) % count
    }
}

/// A client with the app's heartbeat, timeouts and retries.
struct Player {
    ticket: Value,
    callers: [Caller; 2],
    seen: SeenMoves,
    rng: SeededRng,
}

impl Player {
    async fn play_forever(mut self) {
        let mut retry = 250;
        loop {
            let mut was_connected = false;
            // Whatever ends a socket, the app opens another.
            let _ = self.play_on_one_socket(&mut was_connected).await;
            retry = if was_connected {
                250
            } else {
                4000.min(2 * retry)
            };
            sleep(Duration::from_millis(retry)).await;
        }
    }

    async fn play_on_one_socket(
        &mut self,
        was_connected: &mut bool,
    ) -> Result<Infallible, Box<dyn Error + Send + Sync>> {
        let ping_after = Duration::from_secs(5);
        let reply_timeout = Duration::from_secs(8);
        let known = self
            .seen
            .lock()
            .unwrap()
            .keys()
            .last()
            .copied()
            .unwrap_or_default();
        // Like a load balancer, the player tries the other server if one refuses the connection.
        let first = self.rng.below(2);
        let code = self.ticket["code"].as_str().unwrap();
        let opening = self.callers[first]
            .socket(code)
            .or_else(|_| self.callers[1 - first].socket(code));
        let mut socket = timeout(reply_timeout, opening).await??;
        let mut reader = Reader::default();
        let mut answer = Some(json!({"hello": {"token": self.ticket["token"], "changes": true}}));
        loop {
            if let Some(message) = answer.take() {
                socket.send(message.to_string().into()).await?;
            }
            let frame = match timeout(ping_after, socket.next()).await {
                Ok(frame) => frame,
                Err(_) => {
                    socket.send(r#"{"ping":{}}"#.into()).await?;
                    timeout(reply_timeout, socket.next()).await?
                }
            };
            let text = frame.ok_or("the socket closed")??;
            if !text.is_text() {
                continue;
            }
            let message = reader.read(text.to_text().unwrap()).unwrap();
            if let ServerMessage::Update(update) = message {
                let version = update.view.as_ref().map_or(0, |view| view.version);
                assert!(
                    (update.room.match_number, version) >= known,
                    "a move was lost"
                );
                *was_connected = true;
                answer = self.respond_to(&update).await;
            } else if let ServerMessage::Error(error) = message {
                let is_final = [
                    ErrorCode::BadToken,
                    ErrorCode::RoomNotFound,
                    ErrorCode::Replaced,
                ];
                assert!(!is_final.contains(&error.code), "{error:?}");
            }
        }
    }

    async fn respond_to(&mut self, update: &Update) -> Option<Value> {
        for entry in update.view.iter().flat_map(|view| &view.log) {
            let mut seen = self.seen.lock().unwrap();
            let first_seen = seen
                .entry((update.room.match_number, entry.seq))
                .or_insert(entry.clone());
            assert_eq!(first_seen, entry, "there are two histories");
        }
        match (update.you.duty, &update.view) {
            (Some(Duty::Contribute), _) if update.room.seals.is_none() => Some(
                json!({"seal": {"commitment": update.room.commitment, "seal": dominoes_engine::Seal::of("a")}}),
            ),
            (Some(Duty::Contribute), _) => Some(
                json!({"contribute": {"commitment": update.room.commitment, "randomness": "a"}}),
            ),
            (Some(Duty::PlayAgain), _) => Some(json!({"playAgain": {}})),
            (_, None) if update.is_host() && update.room.match_number == 0 => {
                Some(json!({"start": {}}))
            }
            (_, Some(view)) if !view.legal_actions.is_empty() => {
                sleep(Duration::from_millis(50)).await;
                let action = view.legal_actions[self.rng.below(view.legal_actions.len())];
                Some(json!({"act": {"version": view.version, "action": action}}))
            }
            _ => None,
        }
    }
}

struct Cluster {
    postgres: Postgres,
    url: String,
    servers: [Process; 2],
    seen_by_table: Vec<SeenMoves>,
    players: Vec<JoinHandle<()>>,
    rng: SeededRng,
}

impl Cluster {
    async fn start(name: &str) -> Self {
        let postgres = Postgres::start();
        let url = postgres.database();
        let servers =
            [(); 2].map(|()| Process::on_postgres(&url, "127.0.0.1:0", FLAGS, Stdio::null()));
        let mut seen_by_table = Vec::new();
        let mut players = Vec::new();
        for table in 0..TABLES {
            let callers = servers
                .each_ref()
                .map(|server| server.caller.as_client(table));
            let seen = SeenMoves::default();
            let first = callers[0]
                .post("/api/rooms", json!({"name": "A", "style": "dominican-1v1"}))
                .await
                .body;
            let path = format!("/api/rooms/{}/join", first["code"].as_str().unwrap());
            // This visit makes each server the holder of half the tables.
            let second = callers[table % 2]
                .post(&path, json!({"name": "B"}))
                .await
                .body;
            for ticket in [first, second] {
                let rng = SeededRng::new(&format!("{name} {}", players.len()));
                let player = Player {
                    ticket,
                    callers: callers.clone(),
                    seen: seen.clone(),
                    rng,
                };
                players.push(tokio::spawn(player.play_forever()));
            }
            seen_by_table.push(seen);
        }
        let mut cluster = Self {
            postgres,
            url,
            servers,
            seen_by_table,
            players,
            rng: SeededRng::new(name),
        };
        cluster.resumes("the start").await;
        cluster
    }

    fn counts(&self) -> Vec<usize> {
        self.seen_by_table
            .iter()
            .map(|seen| seen.lock().unwrap().len())
            .collect()
    }

    /// Waits until every table has made three moves, of which at most one was already in flight,
    /// and then sleeps for a random time.
    async fn resumes(&mut self, after: &str) {
        let began = Instant::now();
        let before = self.counts();
        poll_until(async || {
            assert!(
                self.players.iter().all(|player| !player.is_finished()),
                "a player saw a fault after {after}"
            );
            self.counts()
                .iter()
                .zip(&before)
                .all(|(now, then)| *now >= then + 3)
        })
        .await;
        println!("play resumed {:.1?} after {after}", began.elapsed());
        assert!(began.elapsed() < RESUMES_WITHIN);
        sleep(Duration::from_millis(2 * self.rng.below(256) as u64)).await;
    }

    fn start_again(&mut self, server: usize) {
        let addr = self.servers[server].caller.addr.to_string();
        self.servers[server] = Process::on_postgres(&self.url, &addr, FLAGS, Stdio::null());
    }

    async fn wait_for_health(&self, status: u16) {
        for server in &self.servers {
            poll_until(async || server.caller.get("/healthz").await.status == status).await;
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn either_server_is_killed_or_upgraded() {
    let mut cluster = Cluster::start("kill").await;
    for (signal, server) in [("KILL", 0), ("KILL", 1), ("TERM", 0), ("TERM", 1)] {
        cluster.servers[server].signal(signal);
        assert_eq!(
            cluster.servers[server].child.wait().unwrap().success(),
            signal == "TERM"
        );
        cluster.resumes(signal).await;
        cluster.start_again(server);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_holder_is_paused_past_its_lease() {
    let mut cluster = Cluster::start("pause").await;
    for server in [0, 1] {
        cluster.servers[server].signal("STOP");
        sleep(Duration::from_secs(8)).await;
        cluster.servers[server].signal("CONT");
        cluster.resumes("a pause").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn postgres_is_restarted_and_crashes() {
    let mut cluster = Cluster::start("restart").await;
    for mode in ["--mode=fast", "--mode=immediate"] {
        assert!(cluster.postgres.control(&["stop", mode]));
        cluster.wait_for_health(503).await;
        assert!(cluster.postgres.control(&["start"]));
        cluster.resumes(mode).await;
        cluster.wait_for_health(200).await;
    }
}

/// With no room for its log PostgreSQL stops itself, so the test restarts it as a supervisor would.
#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn the_disk_is_filled_and_freed() {
    let mut cluster = Cluster::start("disk").await;
    let limit_files = |postgres: &Postgres, bytes| {
        for process in postgres.processes() {
            postgres
                .command("prlimit")
                .args(["--pid", &process, bytes])
                .output()
                .unwrap();
        }
    };
    limit_files(&cluster.postgres, "--fsize=0:");
    cluster.wait_for_health(503).await;
    let stalled = cluster.counts();
    sleep(Duration::from_secs(3)).await;
    assert_eq!(cluster.counts(), stalled);
    limit_files(&cluster.postgres, "--fsize=unlimited:");
    assert!(cluster.postgres.control(&["status"]) || cluster.postgres.control(&["start"]));
    cluster.resumes("a full disk").await;
}
