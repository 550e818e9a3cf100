//! What an operator sees and runs: metrics, the log, and commands that fail.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{BINARY, Client, Process, TestTable};

#[tokio::test]
async fn metrics_are_on_their_own_address_and_name_nobody() {
    let mut table = TestTable::playing(2).await;
    table.play_until(|table| table.view().version == 4).await;
    for (name, value) in [
        ("rooms", 1),
        ("sockets", 2),
        ("moves_total", 4),
        ("failed_writes_total", 0),
    ] {
        assert_eq!(table.server.metric(name).await, value, "{name}");
    }
    let page = table.server.metrics.get("/metrics").await.body.to_string();
    assert!(!page.contains(&table.people[0].code) && !page.contains("Person"));
    assert_eq!(table.server.caller.get("/metrics").await.status, 404);
}

#[tokio::test]
async fn a_log_that_nobody_reads_stops_nothing() {
    let data = tempfile::tempdir().unwrap();
    let server = Process::start(data.path(), &["--behind-proxy"], Stdio::piped());
    let database = rusqlite::Connection::open(data.path().join("rooms.sqlite")).unwrap();
    database
        .execute_batch("INSERT INTO rooms VALUES ('AAAAAA', 0, 'damaged', 1)")
        .unwrap();
    // Each request adds a line to the log, and together the lines are more than a pipe holds.
    for client in 0..1500 {
        assert_eq!(
            server
                .caller
                .as_client(client)
                .get("/api/rooms/AAAAAA")
                .await
                .status,
            503
        );
    }
    Client::open(&server.caller, json!({"name": "A", "style": "cuban"})).await;
}

#[test]
fn a_backup_or_a_restore_that_cannot_be_made_says_why_and_leaves_nothing() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(
        dir.path().join("letter"),
        "Not a database at all, but somebody's letter.",
    )
    .unwrap();
    let cases = [
        (
            "backup copy --data nowhere",
            "cannot copy nowhere/rooms.sqlite",
        ),
        (
            "backup copy --database mysql://u:hunter2@localhost/d",
            "postgres://",
        ),
        ("restore letter --data new", "not a database"),
        (
            "restore missing --database postgres://u:hunter2@localhost/d",
            "cannot copy missing",
        ),
    ];
    for (arguments, cause) in cases {
        let done = Command::new(BINARY)
            .args(arguments.split(' '))
            .current_dir(&dir)
            .output()
            .unwrap();
        let stderr = String::from_utf8_lossy(&done.stderr);
        assert!(
            !done.status.success() && stderr.contains(cause) && !stderr.contains("hunter2"),
            "{stderr}"
        );
    }
    assert!(!dir.path().join("copy").exists());
}
