//! The server under load, on loopback: `cargo bench -p dominoes --bench load [-- TABLES...]`.
//!
//! Each table has four sockets and makes a move a second. A move is timed from just before it is
//! sent until all four sockets have read the update, so the time includes the flush to disk.

#[allow(dead_code)]
#[path = "../tests/rooms/support/wire.rs"]
mod wire;

use std::process::{ExitCode, Stdio};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt, future, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until, timeout};
use wire::{Caller, Process, Socket};

const MEASURED_SECONDS: u32 = 20;
/// Tables start up to this many moves into their match, as views grow with it.
const HEAD_START: usize = 100;
const TIME_LIMIT: Duration = Duration::from_secs(300);
const P99_TARGET: Duration = Duration::from_millis(50);
const MEGABYTES_TARGET: f64 = 500.0;

#[derive(Deserialize)]
struct Frame {
    update: Update,
}

#[derive(Default, Deserialize)]
struct Update {
    room: Room,
    you: You,
    view: Option<View>,
}

#[derive(Default, Deserialize)]
struct Room {
    commitment: Option<String>,
}

#[derive(Default, Deserialize)]
struct You {
    duty: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    version: u32,
    hand_number: u32,
    active_player_index: Option<usize>,
    legal_actions: Vec<Value>,
}

struct Player {
    socket: Socket,
    latest: Update,
    bytes: usize,
}

impl Player {
    async fn send(&mut self, message: Value) {
        self.socket.send(message.to_string().into()).await.unwrap();
    }

    async fn until(&mut self, wanted: impl Fn(&Update) -> bool) {
        while !wanted(&self.latest) {
            let frame = self.socket.next().await.expect("an open socket").unwrap();
            if frame.is_text() {
                let text = frame.to_text().unwrap();
                self.bytes += text.len();
                self.latest = serde_json::from_str::<Frame>(text).expect(text).update;
            }
        }
    }

    /// A table that is waiting for the others to be set up must still answer the heartbeat.
    async fn idle_until(&mut self, time: Instant) {
        let _ = tokio::time::timeout_at(time, self.until(|_| false)).await;
    }
}

struct Table(Vec<Player>);

impl Table {
    async fn open(caller: Caller) -> Self {
        let new_room = json!({"name": "Player", "style": "dominican"});
        let mut ticket = caller.post("/api/rooms", new_room).await.body;
        let code = ticket["code"].as_str().expect("a code").to_owned();
        let mut players = Vec::new();
        for seat in 0..4 {
            if seat > 0 {
                let path = format!("/api/rooms/{code}/join");
                ticket = caller.post(&path, json!({"name": "Player"})).await.body;
            }
            let mut player = Player {
                socket: caller.socket(&code).await.unwrap(),
                latest: Update::default(),
                bytes: 0,
            };
            let hello = json!({"hello": {"token": ticket["token"]}});
            player.send(hello).await;
            players.push(player);
        }
        let mut table = Self(players);
        table.start_match().await;
        table
    }

    async fn start_match(&mut self) {
        self.0[0].send(json!({"start": {}})).await;
        for player in &mut self.0 {
            let dealing = |it: &Update| it.you.duty.as_deref() == Some("contribute");
            player.until(dealing).await;
            let commitment = &player.latest.room.commitment;
            let message = json!({"contribute": {"commitment": commitment, "randomness": "load"}});
            player.send(message).await;
        }
        for player in &mut self.0 {
            player.until(|it| it.view.is_some()).await;
        }
    }

    fn view(&self, seat: usize) -> &View {
        self.0[seat].latest.view.as_ref().expect("a match")
    }

    /// Makes one move and times it. It then does what browsers do at the end of a hand or match.
    async fn play(&mut self) -> Duration {
        let seat = self.view(0).active_player_index.expect("a turn");
        let view = self.view(seat);
        let (version, hand) = (view.version, view.hand_number);
        let act = json!({"act": {"version": version, "action": view.legal_actions[0]}});
        let sent = Instant::now();
        self.0[seat].send(act).await;
        for player in &mut self.0 {
            let moved = |it: &Update| it.view.as_ref().is_some_and(|it| it.version > version);
            player.until(moved).await;
        }
        let took = sent.elapsed();
        if self.view(0).active_player_index.is_none() {
            self.start_match().await;
        } else if self.view(0).hand_number > hand {
            for player in &mut self.0 {
                player.send(json!({"read": {"hand": hand}})).await;
            }
        }
        took
    }

    async fn idle_until(&mut self, time: Instant) {
        future::join_all(self.0.iter_mut().map(|player| player.idle_until(time))).await;
    }

    /// Gives each move's time, and the bytes read.
    async fn measure(mut self, first_move: Instant) -> (Vec<Duration>, usize, Self) {
        self.idle_until(first_move).await;
        self.0.iter_mut().for_each(|player| player.bytes = 0);
        let mut times = Vec::new();
        for second in 0..MEASURED_SECONDS {
            sleep_until(first_move + Duration::from_secs(second.into())).await;
            times.push(self.play().await);
        }
        let bytes = self.0.iter().map(|player| player.bytes).sum();
        (times, bytes, self)
    }
}

async fn set_up(caller: &Caller, count: usize) -> Vec<Table> {
    let mut tables: Vec<Table> = stream::iter(0..count)
        .map(|table| Table::open(caller.as_client(table)))
        .buffered(64)
        .collect()
        .await;
    for round in 0..HEAD_START {
        let turns = tables.iter_mut().enumerate().map(async |(index, table)| {
            if round < index * 37 % HEAD_START {
                table.play().await;
            } else {
                table.idle_until(Instant::now()).await;
            }
        });
        future::join_all(turns).await;
    }
    tables
}

/// The process's peak resident memory in MB, and its CPU time in seconds, as Linux reports them.
fn usage(process: &Process) -> (f64, f64) {
    let read = |file| std::fs::read_to_string(format!("/proc/{}/{file}", process.child.id()));
    let number = |text: &str| text.parse::<f64>().unwrap();
    let (status, stat) = (read("status").expect("Linux"), read("stat").unwrap());
    let mut peak = status.split_whitespace().skip_while(|it| *it != "VmHWM:");
    let ticks: f64 = stat.split(' ').skip(13).take(2).map(number).sum();
    (number(peak.nth(1).unwrap()) * 1024e-6, ticks / 100.0)
}

/// Prints one row, and tells whether it meets the targets.
async fn run(count: usize) -> bool {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    // Each table has an address of its own, so that every limit is in force as it ships.
    let server = Process::start(data.path(), &["--behind-proxy"], Stdio::null());
    let tables = set_up(&server.caller, count).await;

    let start = Instant::now() + Duration::from_secs(1);
    let runs = tables.into_iter().enumerate().map(|(index, table)| {
        let offset = Duration::from_secs_f64(index as f64 / count as f64);
        tokio::spawn(table.measure(start + offset))
    });
    let runs: Vec<_> = runs.collect();
    sleep_until(start).await;
    let (_, cpu_before) = usage(&server);
    let results = future::try_join_all(runs).await.unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let (megabytes, cpu) = usage(&server);

    let mut times: Vec<Duration> = results.iter().flat_map(|it| it.0.clone()).collect();
    times.sort();
    let bytes: usize = results.iter().map(|it| it.1).sum();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "{count:>6} {:>8.0} {:>9.1?} {:>9.1?} {:>9.1?} {megabytes:>8.0} {:>9.0}% {:>8.1}",
        times.len() as f64 / seconds,
        at(50),
        at(99),
        at(100),
        (cpu - cpu_before) / seconds * 100.0,
        bytes as f64 / seconds / 1e6,
    );
    at(99) < P99_TARGET && megabytes < MEGABYTES_TARGET
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let asked = std::env::args().filter_map(|count| count.parse().ok());
    let mut counts: Vec<usize> = asked.filter(|count| (1..=2500).contains(count)).collect();
    if counts.is_empty() {
        counts = vec![100, 1000];
    }
    println!("tables  moves/s       p50       p99       max  peak MB  of a core     MB/s");
    let mut all_met = true;
    for count in counts {
        all_met &= timeout(TIME_LIMIT, run(count)).await.expect("time enough");
    }
    if !all_met {
        eprintln!("missed: p99 under {P99_TARGET:?}, and under {MEGABYTES_TARGET} MB");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
