//! The real binary: killed, stopped, and started wrongly.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Duration;

use dominoes_engine::{LogEntry, View};
use futures_util::future::join_all;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::{BINARY, Caller, Client, Process, poll_until};

const TABLES: usize = 6;
const KILLS: u8 = 12;

/// Two people who play as fast as they can, and every move that either has been told of.
struct Pair {
    people: [Client; 2],
    acknowledged: Vec<LogEntry>,
}

impl Pair {
    async fn sit_down(caller: &Caller) -> Self {
        let new_room = json!({"name": "A", "style": "dominican-1v1", "options": {"target": 500}});
        let mut first = Client::open(caller, new_room).await;
        let second = Client::join(caller, &first.code, json!({"name": "B"})).await;
        first.send_ok(json!({"start": {}})).await;
        let mut people = [first, second];
        for step in [Client::seal, Client::contribution] {
            for person in &mut people {
                person.sync().await;
                person.send_ok(step(person, "pair")).await;
            }
        }
        people[0].sync().await;
        let acknowledged = Vec::new();
        Self {
            people,
            acknowledged,
        }
    }

    /// Makes a move, unless the match or the server ends first, and tells whether it did.
    async fn play(&mut self) -> bool {
        let mut people = self.people.iter_mut();
        let Some((message, mover)) = people.find_map(|person| Some((person.first_move()?, person)))
        else {
            return false;
        };
        mover.send(message).await;
        let version = self.acknowledged.len() + 1;
        for person in 0..2 {
            while self.people[person].latest["view"]["version"] != version {
                let message = self.people[person].next().await;
                if message.is_none_or(|message| message.get("update").is_none()) {
                    return false;
                }
            }
            self.acknowledge(&self.people[person].view());
        }
        true
    }

    fn acknowledge(&mut self, view: &View) {
        for entry in &view.log {
            match self.acknowledged.get(entry.seq as usize - 1) {
                Some(known) => assert_eq!(entry, known),
                None => self.acknowledged.push(entry.clone()),
            }
        }
    }

    async fn reconnect(&mut self, caller: &Caller) {
        for person in 0..2 {
            self.people[person].errors_until_closed().await;
            self.acknowledge(&self.people[person].view());
        }
        // One more move may have been stored, and not yet acknowledged.
        let known = self.acknowledged.len() as u32;
        for person in 0..2 {
            self.people[person].connect(caller).await.unwrap();
            let view = self.people[person].view();
            assert!((known..=known + 1).contains(&view.version));
            self.acknowledge(&view);
        }
    }
}

#[tokio::test]
async fn no_acknowledged_move_is_lost_to_a_kill_at_any_moment() {
    let data = tempfile::tempdir().unwrap();
    let start = || Process::start(data.path(), &[], Stdio::null());
    let mut server = start();
    let mut pairs = join_all([(); TABLES].map(|()| Pair::sit_down(&server.caller))).await;
    for kill in 0..KILLS {
        join_all(pairs.iter_mut().map(Pair::play)).await;
        let play_on = async |pair: &mut Pair| while pair.play().await {};
        let killing = async {
            let moment = u64::from(Sha256::digest([kill])[0]) * 200;
            tokio::time::sleep(Duration::from_micros(moment)).await;
            drop(server);
        };
        tokio::join!(join_all(pairs.iter_mut().map(play_on)), killing);
        server = start();
        join_all(pairs.iter_mut().map(|pair| pair.reconnect(&server.caller))).await;
    }
    assert!(
        pairs
            .iter()
            .all(|pair| pair.acknowledged.len() >= KILLS.into())
    );
}

#[tokio::test]
async fn sigterm_stops_the_server_cleanly_and_no_token_is_in_a_file_or_the_log() {
    use std::io::read_to_string;
    use std::os::unix::fs::PermissionsExt;

    let dir = tempfile::tempdir().unwrap();
    let data = dir.path().join("new/data");
    let log = dir.path().join("log");
    let mut server = Process::start(&data, &[], File::create(&log).unwrap());
    let mut pair = Pair::sit_down(&server.caller).await;
    assert!(pair.play().await);

    server.signal("TERM");
    for person in &mut pair.people {
        assert_eq!(person.errors_until_closed().await, ["SHUTTING_DOWN"]);
    }
    assert!(server.child.wait().unwrap().success());

    let database = data.join("rooms.sqlite");
    let kept = fs::read_dir(&data).unwrap().count();
    assert_eq!(kept, 2, "only the database and the lock");
    assert_eq!(database.metadata().unwrap().permissions().mode() & 0o077, 0);
    let printed = read_to_string(server.child.stdout.take().unwrap()).unwrap();
    let files = [fs::read(database).unwrap(), fs::read(log).unwrap()];
    let written = [&files.concat(), printed.as_bytes()].concat();
    let holds = |part: &[u8]| written.windows(part.len()).any(|window| window == part);
    for person in &pair.people {
        assert!(holds(person.code.as_bytes()));
        assert!(!holds(person.token.as_bytes()) && !holds(&hex::decode(&person.token).unwrap()));
    }
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let data = tempfile::tempdir().unwrap();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    let file = data.path().join("file");
    fs::write(&file, "").unwrap();
    let cases = [
        (taken.as_str(), data.path(), "cannot listen on 127.0.0.1:"),
        ("8080", data.path(), "--addr HOST:PORT"),
        ("127.0.0.1:0", &file, "cannot open"),
    ];
    for (addr, data, cause) in cases {
        let mut serve = Command::new(BINARY);
        serve.args(["serve", "--addr", addr, "--data"]).arg(data);
        let output = serve.output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && stderr.contains(cause),
            "{stderr}"
        );
    }
}

#[test]
fn a_limit_that_would_refuse_everybody_is_itself_refused() {
    let data = tempfile::tempdir().unwrap();
    for (flags, cause) in [
        ("--max-rooms 0", "at least 1"),
        ("--max-connections 0", "at least 1"),
        ("--max-connections-per-address 0", "at least 1"),
        ("--max-database-mb 0", "--max-database-mb"),
        ("--behind-proxy --proxy-hops 0", "at least 1"),
        ("--proxy-hops 2", "--behind-proxy"),
        ("--max-rooms 1 --max-rooms 2", "multiple times"),
    ] {
        // If the flags were accepted, the server would fail for its address instead.
        let mut serve = Command::new(BINARY);
        serve
            .args(["serve", "--addr", "none", "--data"])
            .arg(data.path());
        let output = serve.args(flags.split(' ')).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && stderr.contains(cause),
            "{flags}: {stderr}"
        );
    }
}

#[tokio::test]
async fn the_seed_of_the_tests_server_means_nothing_to_the_real_one() {
    let mut tickets = Vec::new();
    for _ in 0..2 {
        let data = tempfile::tempdir().unwrap();
        let mut command = Command::new(BINARY);
        command.env("SEED", "1");
        let server = Process::start_with(command, data.path(), &[], Stdio::null());
        let new_room = json!({"name": "A", "style": "cuban"});
        tickets.push(server.caller.post("/api/rooms", new_room).await.body);
    }
    assert_ne!(tickets[0]["token"], tickets[1]["token"]);
}

#[tokio::test]
async fn health_passes_only_while_the_server_takes_players() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Process::start(data.path(), &["--drain-ms", "600000"], Stdio::null());
    let addr = server.caller.addr.to_string();
    let health = || {
        let mut health = Command::new(BINARY);
        let output = health
            .arg("health")
            .env("DOMINOES_ADDR", &addr)
            .output()
            .unwrap();
        (
            output.status.code(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    assert_eq!(health(), (Some(0), String::new()));
    server.signal("TERM");
    poll_until(async || health().0 == Some(1)).await;
    assert!(health().1.contains(" 503"));
    server.child.kill().unwrap();
    server.child.wait().unwrap();
    assert!(matches!(health(), (Some(1), stderr) if stderr.contains("no server answers")));
}
