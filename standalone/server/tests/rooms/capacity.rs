//! The bound on the database's size. `stores` runs the public tests here on both kinds.

use std::fs::{self, File};

use dominoes_engine::Record;
use dominoes_leak_scan::dominoes::check_capture;
use dominoes_leak_scan::{Capture, Verdict, Viewer};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{
    ConfigEdit, Deployment, Process, SECOND, TestServer, TestTable, TestWorld, poll_until,
};

const MEGABYTE: u64 = 1_000_000;
const SMALL: &[ConfigEdit] = &[|config| config.max_database_mb = 1];
const FULL: (u16, &str) = (503, "SERVER_FULL");

fn named_table() -> Value {
    json!({"name": "A", "style": "cuban", "table": {"name": "Mine"}})
}

/// Returns a statement that adds about so many kilobytes of rooms.
fn insert_filler(prefix: &str, kilobytes: u32) -> String {
    let state = "x".repeat(900);
    format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {kilobytes})
         INSERT INTO rooms (code, touched, state, is_lasting)
         SELECT '{prefix}' || n, 0, '{state}', 1 FROM numbers"
    )
}

async fn small_server(deployment: &Deployment) -> TestServer {
    TestServer::start_in(TestWorld::seeded(1).with_deployment(deployment), SMALL).await
}

/// Advances the clock, with nobody connected, until the server measures a size that is `wanted`.
async fn wait_for_size(server: &TestServer, wanted: impl Fn(u64) -> bool) {
    poll_until(async || {
        server.world.advance(10 * SECOND);
        wanted(server.metric("database_bytes").await)
    })
    .await;
}

/// Runs `statement` while the one person is disconnected, and waits for the new size.
async fn change_size(table: &mut TestTable, statement: &str, wanted: impl Fn(u64) -> bool) {
    table.people[0].socket = None;
    table.server.execute(statement);
    wait_for_size(&table.server, wanted).await;
    table.reconnect(0).await;
}

pub async fn a_full_database_refuses_new_tables_deletes_none_and_recovers(deployment: &Deployment) {
    let mut server = small_server(deployment).await;
    server.execute(&insert_filler("filler", 850));
    let mut rooms = 850;
    loop {
        server.world.advance(60 * SECOND);
        let reply = server.caller.post("/api/rooms", named_table()).await;
        if reply.status != 201 {
            assert_eq!(reply.refusal(), FULL);
            break;
        }
        rooms += 1;
        assert!(rooms < 1300, "no table was refused");
    }
    assert!(rooms > 870, "{rooms}");
    assert_eq!(server.metric("turned_away_total").await, 1);

    // A server that has opened none of these rooms refuses from its first request.
    if server.url.is_none() {
        server.stop().await;
    }
    let other = TestServer::bind(
        server.data.clone(),
        server.url.clone(),
        server.world.clone(),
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
    wait_for_size(&other, |size| size < MEGABYTE / 2).await;
    assert_eq!(
        other.caller.post("/api/rooms", named_table()).await.status,
        201
    );
}

pub async fn tables_in_a_full_database_play_on_but_cannot_grow_without_end(
    deployment: &Deployment,
) {
    let new_room = json!({"style": "dominican", "options": {"target": 100}});
    let mut table = TestTable::open(small_server(deployment).await, new_room, 1).await;
    change_size(&mut table, &insert_filler("first", 1100), |size| {
        size > MEGABYTE
    })
    .await;
    let mut table = table.dealt().await;

    let again = json!({"playAgain": {}});
    let refusal = loop {
        table.wait(3 * SECOND).await;
        table.concede(&[0]).await;
        let refusal = table.people[0].refusal(&again).await;
        if !refusal.is_empty() || table.room()["matchNumber"] == 100 {
            break refusal;
        }
        table.contribute().await;
    };
    assert_eq!(refusal, "SERVER_FULL");
    assert!((60..70).contains(&table.server.rows("matches")));
    table.wait(60 * SECOND).await;
    table.rematch().await;

    // The leak scanner is given the refusals, and this match.
    table.people[0]
        .received
        .retain(|message| message.contains("SERVER_FULL"));
    change_size(&mut table, &insert_filler("second", 1000), |size| {
        size > 2 * MEGABYTE
    })
    .await;
    table.finish().await;
    table.wait(120 * SECOND).await;
    assert_eq!(table.people[0].refusal(&again).await, "SERVER_FULL");
    assert_eq!(
        table
            .server
            .caller
            .get(&table.path("/matches/1"))
            .await
            .status,
        200
    );

    let no_table = table.server.caller.post("/api/rooms", named_table()).await;
    let person = &table.people[0];
    let received = format!("{}\n{}", person.received.join("\n"), no_table.body);
    let record = Record::deserialize(&person.latest["reveal"]["record"]).unwrap();
    let report =
        check_capture(&record, &Capture::new(Viewer::of([0])), received.as_bytes()).unwrap();
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
}

pub async fn a_large_database_is_measured_to_within_a_fifth(deployment: &Deployment) {
    let server = small_server(deployment).await;
    server.execute(&insert_filler("filler", 20_000));
    wait_for_size(&server, |size| size > MEGABYTE).await;
    let size = server.metric("database_bytes").await;
    assert!(size.abs_diff(20 * MEGABYTE) < 4 * MEGABYTE, "{size}");
}

#[tokio::test]
async fn there_is_a_bound_by_default_and_the_log_says_when_one_is_reached() {
    let mut server = TestServer::start(&[]).await;
    assert_eq!(server.metric("max_database_bytes").await, 1000 * MEGABYTE);
    server.stop().await;
    server.execute(&insert_filler("filler", 1100));
    let log = server.data.path().join("log");
    let flags = ["--max-database-mb", "1"];
    let process = Process::start(server.data.path(), &flags, File::create(&log).unwrap());
    assert_eq!(
        process
            .caller
            .post("/api/rooms", named_table())
            .await
            .refusal(),
        FULL
    );
    poll_until(async || {
        fs::read_to_string(&log)
            .unwrap()
            .contains("raise --max-database-mb")
    })
    .await;
}
