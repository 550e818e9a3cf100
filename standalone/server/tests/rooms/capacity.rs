//! The bound on the database's size. `stores` runs the public tests here on both kinds.

use std::fs::{self, File};

use dominoes_engine::Record;
use dominoes_leak_scan::dominoes::check_capture;
use dominoes_leak_scan::{Capture, Verdict, Viewer};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Change, Host, Party, Process, SECOND, TestWorld, Wiring, until};

const MEGABYTE: u64 = 1_000_000;
const SMALL: &[Change] = &[|config| config.max_database_mb = 1];
const FULL: (u16, &str) = (503, "SERVER_FULL");

fn named_table() -> Value {
    json!({"name": "A", "style": "cuban", "table": {"name": "Mine"}})
}

/// The statement that adds about so many kilobytes of rooms.
fn filling(prefix: &str, kilobytes: u32) -> String {
    let state = "x".repeat(900);
    format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {kilobytes})
         INSERT INTO rooms (code, touched, state, is_lasting)
         SELECT '{prefix}' || n, 0, '{state}', 1 FROM numbers"
    )
}

async fn small_host(wiring: &Wiring) -> Host {
    Host::in_world(TestWorld::seeded(1).wired(wiring), SMALL).await
}

/// Lets time go by, with nobody connected, until the server has measured such a size.
async fn size_comes_to(host: &Host, wanted: impl Fn(u64) -> bool) {
    until(async || {
        host.world.advance(10 * SECOND);
        wanted(host.metric("database_bytes").await)
    })
    .await;
}

/// The one person is away while the database changes.
async fn change_size(party: &mut Party, statement: &str, wanted: impl Fn(u64) -> bool) {
    party.people[0].socket = None;
    party.host.execute(statement);
    size_comes_to(&party.host, wanted).await;
    party.reconnect(0).await;
}

pub async fn a_full_database_refuses_new_tables_deletes_none_and_recovers(wiring: &Wiring) {
    let mut host = small_host(wiring).await;
    host.execute(&filling("filler", 850));
    let mut rooms = 850;
    loop {
        host.world.advance(60 * SECOND);
        let reply = host.caller.post("/api/rooms", named_table()).await;
        if reply.status != 201 {
            assert_eq!(reply.refusal(), FULL);
            break;
        }
        rooms += 1;
        assert!(rooms < 1300, "no table was refused");
    }
    assert!(rooms > 870, "{rooms}");
    assert_eq!(host.metric("turned_away_total").await, 1);

    // A server that has opened none of them refuses from its first request.
    if host.url.is_none() {
        host.stop().await;
    }
    let other = Host::bind(
        host.data.clone(),
        host.url.clone(),
        host.world.clone(),
        SMALL,
    );
    let other = other.await.unwrap();
    assert_eq!(
        other
            .caller
            .post("/api/rooms", named_table())
            .await
            .refusal(),
        FULL
    );
    assert_eq!(other.caller.get("/healthz").await.status, 200);
    assert_eq!(other.rows("rooms"), rooms);

    // These rows came first, so deleting them shortens no file.
    other.execute("DELETE FROM rooms WHERE code LIKE 'filler%'");
    size_comes_to(&other, |size| size < MEGABYTE / 2).await;
    assert_eq!(
        other.caller.post("/api/rooms", named_table()).await.status,
        201
    );
}

pub async fn tables_in_a_full_database_play_on_but_cannot_grow_without_end(wiring: &Wiring) {
    let table = json!({"style": "dominican", "options": {"target": 100}});
    let mut party = Party::gather(small_host(wiring).await, table, 1).await;
    change_size(&mut party, &filling("first", 1100), |size| size > MEGABYTE).await;
    let mut party = party.dealt().await;

    let again = json!({"playAgain": {}});
    let refusal = loop {
        party.wait(3 * SECOND).await;
        party.concede(&[0]).await;
        let refusal = party.people[0].refusal(&again).await;
        if !refusal.is_empty() || party.room()["matchNumber"] == 100 {
            break refusal;
        }
        party.contribute().await;
    };
    assert_eq!(refusal, "SERVER_FULL");
    assert!((60..70).contains(&party.host.rows("matches")));
    party.wait(60 * SECOND).await;
    party.rematch().await;

    // The leak scanner is given the refusals, and this match.
    party.people[0]
        .heard
        .retain(|message| message.contains("SERVER_FULL"));
    change_size(&mut party, &filling("second", 1000), |size| {
        size > 2 * MEGABYTE
    })
    .await;
    party.finish().await;
    party.wait(120 * SECOND).await;
    assert_eq!(party.people[0].refusal(&again).await, "SERVER_FULL");
    assert_eq!(
        party
            .host
            .caller
            .get(&party.path("/matches/1"))
            .await
            .status,
        200
    );

    let no_table = party.host.caller.post("/api/rooms", named_table()).await;
    let person = &party.people[0];
    let heard = format!("{}\n{}", person.heard.join("\n"), no_table.body);
    let record = Record::deserialize(&person.latest["reveal"]["record"]).unwrap();
    let report = check_capture(&record, &Capture::new(Viewer::of([0])), heard.as_bytes()).unwrap();
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
}

pub async fn a_large_database_is_measured_to_within_a_fifth(wiring: &Wiring) {
    let host = small_host(wiring).await;
    host.execute(&filling("filler", 20_000));
    size_comes_to(&host, |size| size > MEGABYTE).await;
    let size = host.metric("database_bytes").await;
    assert!(size.abs_diff(20 * MEGABYTE) < 4 * MEGABYTE, "{size}");
}

#[tokio::test]
async fn there_is_a_bound_by_default_and_the_log_says_when_one_is_reached() {
    let mut host = Host::start(&[]).await;
    assert_eq!(host.metric("max_database_bytes").await, 1000 * MEGABYTE);
    host.stop().await;
    host.execute(&filling("filler", 1100));
    let (log, flags) = (host.data.path().join("log"), ["--max-database-mb", "1"]);
    let server = Process::start(host.data.path(), &flags, File::create(&log).unwrap());
    assert_eq!(
        server
            .caller
            .post("/api/rooms", named_table())
            .await
            .refusal(),
        FULL
    );
    until(async || {
        fs::read_to_string(&log)
            .unwrap()
            .contains("raise --max-database-mb")
    })
    .await;
}
