//! The server's costs, on loopback. `docs/contributing/benchmarks.md` says what each measure is.

#[allow(dead_code)]
#[path = "../../tests/rooms/support/postgres.rs"]
mod postgres;
mod servers;
mod table;
#[allow(dead_code)]
#[path = "../../tests/rooms/support/wire.rs"]
mod wire;

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use futures_util::{StreamExt, future, stream};
use serde_json::{Value, json};
use servers::{Servers, Setup};
use table::Table;
use tokio::time::{Instant, sleep, sleep_until, timeout};

const MEASURED: Duration = Duration::from_secs(20);
const SECOND: Duration = Duration::from_secs(1);
const BEAT: Duration = Duration::from_millis(1200);
/// Tables start up to this many moves into their match, so that their hands end at different times.
const HEAD_START: usize = 30;
const TIME_LIMIT: Duration = Duration::from_secs(180);

#[derive(Parser)]
struct Args {
    /// Any of `flat`, `start=ROOMS`, `tables=COUNT`, `hard=TABLES` and `master=TABLES`
    #[arg(default_values = ["flat", "start=10000", "tables=1000", "tables=4000", "hard=1000", "master=200"])]
    measures: Vec<String>,
    /// Measure this other build of `dominoes` too
    #[arg(long)]
    beside: Option<PathBuf>,
    /// Measure `tables` on one and on two PostgreSQL servers too
    #[arg(long)]
    postgres: bool,
    /// What `tables` plays. It must seat four by default
    #[arg(long, default_value = "dominican")]
    style: String,
    /// Cargo passes this flag
    #[arg(long, hide = true)]
    bench: bool,
}

fn percentile<T: Copy + PartialOrd>(values: &mut [T], percent: usize) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[(values.len() - 1) * percent / 100]
}

async fn open_tables(
    servers: &Servers,
    count: usize,
    room: &Value,
    level: Option<&str>,
) -> Vec<Table> {
    let open = async |table| Table::open(&servers.callers(table), room.clone(), level).await;
    stream::iter(0..count)
        .map(open)
        .buffered(64)
        .filter_map(future::ready)
        .collect()
        .await
}

/// Plays until a match reaches move 1,020. Gives the bytes sent and written for each of its moves.
async fn long_match(servers: &Servers) -> (Vec<usize>, Vec<f64>) {
    let room = json!({"style": "dominican", "options": {"target": 500, "opening-pass": 0, "all-pass": 0, "capicua": "off", "pips": "difference"}});
    let mut table = open_tables(servers, 1, &room, None).await.remove(0);
    let (mut sent, mut written) = (Vec::new(), Vec::new());
    while table.view().version < 1020 {
        sent.truncate(table.view().version as usize);
        written.truncate(sent.len());
        let before = servers.usage().bytes_written;
        table.play_on().await;
        sent.push(
            table
                .0
                .iter()
                .map(|player| player.last_bytes)
                .max()
                .unwrap(),
        );
        // This wait keeps each socket within its rate of messages.
        table
            .idle_until(Instant::now() + Duration::from_millis(11))
            .await;
        written.push(servers.usage().bytes_written - before);
    }
    (sent, written)
}

async fn flat(setup: Setup) -> String {
    let (mut sent, mut written) = long_match(&Servers::start(&setup)).await;
    let about = |at: usize| {
        let (sent, written) = (&mut sent[at - 20..at + 20], &mut written[at - 20..at + 20]);
        let (median, most) = (percentile(sent, 50), percentile(sent, 100));
        format!(
            "about move {at}: {median} B sent, {most} at most, {} B written",
            percentile(written, 50)
        )
    };
    [20, 1000].map(about).join("; ")
}

async fn start(setup: Setup, rooms: usize) -> String {
    let (mut servers, Setup::Sqlite(binary)) = (Servers::start(&setup), &setup) else {
        unreachable!()
    };
    let mut table = open_tables(
        &servers,
        1,
        &json!({"style": "dominican", "options": {"target": 500}}),
        None,
    )
    .await
    .remove(0);
    while table.view().version < 300 {
        table.play_on().await;
        sleep(Duration::from_millis(11)).await;
    }
    servers.processes.clear();
    let db = rusqlite::Connection::open(servers.data.path().join("rooms.sqlite")).unwrap();
    db.execute_batch("BEGIN").unwrap();
    for name in ["rooms", "moves"] {
        db.execute_batch(&format!("CREATE TEMP TABLE copy AS SELECT * FROM {name}"))
            .unwrap();
        let state = if name == "rooms" {
            ", state = replace(state, code, ?1)"
        } else {
            ""
        };
        for room in 1..rooms {
            let letter = |digit: u8| char::from(b"ACDEFGHJKM"[usize::from(digit - b'0')]);
            let code: String = format!("{room:06}").bytes().map(letter).collect();
            db.execute(&format!("UPDATE copy SET code = ?1 {state}"), [code])
                .unwrap();
            db.execute_batch(&format!("INSERT INTO {name} SELECT * FROM copy"))
                .unwrap();
        }
        db.execute_batch("DROP TABLE copy").unwrap();
    }
    db.execute_batch("COMMIT").unwrap();
    drop(db);
    let began = Instant::now();
    servers
        .processes
        .push(servers::on_sqlite(binary, servers.data.path()));
    assert_eq!(
        servers.callers(0)[0]
            .request("GET", "/api/rooms/AAAAAC", "")
            .await
            .status,
        200
    );
    let took = began.elapsed();
    sleep(5 * SECOND).await;
    format!(
        "{:.0} MB, serving after {took:.1?}",
        servers.usage().peak_megabytes
    )
}

async fn tables(setup: Setup, count: usize, style: &str) -> String {
    let servers = Servers::start(&setup);
    let mut tables = open_tables(&servers, count, &json!({"style": style}), None).await;
    for round in 0..HEAD_START {
        let turns = stream::iter(tables.iter_mut().enumerate());
        let turn = async |(index, table): (usize, &mut Table)| match round < index % HEAD_START {
            true => drop(table.play_on().await),
            false => table.idle_until(Instant::now()).await,
        };
        turns.for_each_concurrent(256, turn).await;
    }
    let start = Instant::now() + SECOND;
    let runs = tables.into_iter().enumerate().map(|(index, mut table)| {
        let first = start + SECOND.mul_f64(index as f64 / count as f64);
        tokio::spawn(async move {
            let mut times = Vec::new();
            for second in 0..MEASURED.as_secs() as u32 {
                sleep_until(first + second * SECOND).await;
                times.push(table.play_on().await);
            }
            (times, table)
        })
    });
    let runs: Vec<_> = runs.collect();
    let before = servers.usage();
    let results = future::try_join_all(runs).await.unwrap();
    let (seconds, after) = (start.elapsed().as_secs_f64(), servers.usage());
    let mut times: Vec<Duration> = results
        .iter()
        .flat_map(|(times, _)| times.clone())
        .collect();
    let each =
        |total: fn(&servers::Usage) -> f64| (total(&after) - total(&before)) / times.len() as f64;
    let costs = format!(
        "{:.0} MB; for a move {:.0} µs of server, {:.0} µs of PostgreSQL, {:.0} B written",
        after.peak_megabytes,
        each(|usage| usage.cpu_seconds) * 1e6,
        each(|usage| usage.database_cpu_seconds).abs() * 1e6,
        each(|usage| usage.bytes_written),
    );
    let [median, slow] = [50, 99].map(|percent| percentile(&mut times, percent));
    format!(
        "{:.0} moves/s, p50 {median:.1?}, p99 {slow:.1?}, {costs}",
        times.len() as f64 / seconds
    )
}

async fn bots(setup: Setup, level: &str, count: usize) -> String {
    let servers = Servers::start(&setup);
    let tables = open_tables(&servers, count, &json!({"style": "cuban"}), Some(level)).await;
    let refused = count - tables.len();
    let start = Instant::now() + 5 * SECOND;
    let runs = tables.into_iter().map(|mut table| {
        tokio::spawn(async move {
            let mut late = Vec::new();
            while Instant::now() < start + MEASURED {
                let is_timed =
                    table.view().active_player_index != Some(0) && Instant::now() > start;
                let took = table.play_on().await;
                late.extend(is_timed.then(|| took.saturating_sub(BEAT)));
            }
            (late, table)
        })
    });
    let results = future::try_join_all(runs).await.unwrap();
    let mut late: Vec<Duration> = results
        .iter()
        .flat_map(|(times, _)| times.clone())
        .collect();
    let [median, slow, worst] = [50, 99, 100].map(|percent| percentile(&mut late, percent));
    format!(
        "{refused} tables told that it is busy; {} moves, past the beat by p50 {median:.1?}, p99 {slow:.1?}, at most {worst:.1?}",
        late.len()
    )
}

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let args = Args::parse();
    for measure in &args.measures {
        let (name, count) = measure.split_once('=').unwrap_or((measure, "0"));
        let count = count.parse().expect("a number after `=`");
        let builds = [
            ("this build", Some(wire::BINARY.into())),
            ("the other build", args.beside.clone()),
        ];
        let on_postgres = [1, 2]
            .into_iter()
            .filter(|_| args.postgres && name == "tables");
        // The two builds take turns at each setup, because the machine's speed drifts.
        let mut setups = Vec::new();
        for servers in [None].into_iter().chain(on_postgres.map(Some)) {
            for (build, binary) in builds.clone() {
                setups.extend(binary.map(|binary| match servers {
                    None => (build.to_owned(), Setup::Sqlite(binary)),
                    Some(count) => (
                        format!("{build}, {count} on PostgreSQL"),
                        Setup::Postgres(binary, count),
                    ),
                }));
            }
        }
        for (label, setup) in setups {
            let measuring = async {
                match name {
                    "flat" => flat(setup).await,
                    "start" => start(setup, count).await,
                    "tables" => tables(setup, count, &args.style).await,
                    "hard" | "master" => bots(setup, name, count).await,
                    _ => panic!("there is no measure called {name}"),
                }
            };
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
                .unwrap();
            let run = || runtime.block_on(async { timeout(TIME_LIMIT, measuring).await.ok() });
            let found = std::panic::catch_unwind(std::panic::AssertUnwindSafe(run))
                .ok()
                .flatten();
            println!(
                "{measure}, {label}: {}",
                found.unwrap_or("it did not hold".to_owned())
            );
        }
    }
}
