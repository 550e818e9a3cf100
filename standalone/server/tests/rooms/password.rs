//! With `serve --password`, opening a table needs the password, and joining one does not.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use dominoes_engine::Record;
use dominoes_leak_scan::dominoes::check_capture;
use dominoes_leak_scan::{Capture, Secret, Verdict, Viewer};
use dominoes_server::rooms::Password;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{BINARY, Caller, ConfigEdit, Process, Reply, SECOND, TestServer, TestTable};

const PASSWORD: &str = "la señora del doble seis";
const GUARDED: &[ConfigEdit] = &[|config| {
    config.password = Password::new(PASSWORD).ok();
    config.behind_proxy = true;
}];
const REFUSED: (u16, &str) = (403, "BAD_PASSWORD");

fn new_room(password: impl Into<Value>) -> Value {
    let password = password.into();
    json!({"name": "A", "style": "dominican", "options": {"target": 100}, "password": password})
}

async fn open(caller: &Caller, password: impl Into<Value>) -> Reply {
    caller.post("/api/rooms", new_room(password)).await
}

#[tokio::test]
async fn no_table_opens_without_the_password_which_may_be_typed_as_keyboards_do() {
    let server = TestServer::start(GUARDED).await;
    assert_eq!(open(&server.caller, Value::Null).await.refusal(), REFUSED);
    for wrong in ["", " ", "la señora", &PASSWORD.to_uppercase()] {
        assert_eq!(open(&server.caller, wrong).await.refusal(), REFUSED);
    }
    assert_eq!((server.rows("rooms"), server.metric("rooms").await), (0, 0));
    for right in [PASSWORD, " la sen\u{303}ora del doble seis "] {
        assert_eq!(open(&server.caller, right).await.status, 201);
    }
}

#[tokio::test]
async fn curly_and_straight_quotation_marks_are_the_same() {
    let server =
        TestServer::start(&[|config| config.password = Password::new("mom's “big” table").ok()])
            .await;
    assert_eq!(
        open(&server.caller, "mom’s \"big\" table").await.status,
        201
    );
    assert_eq!(
        open(&server.caller, "moms big table").await.refusal(),
        REFUSED
    );
}

#[tokio::test]
async fn a_server_without_a_password_ignores_one_that_is_sent() {
    let server = TestServer::start(&[]).await;
    for password in [Value::Null, PASSWORD.into()] {
        assert_eq!(open(&server.caller, password).await.status, 201);
    }
}

#[tokio::test]
async fn a_guesser_is_stopped_and_cannot_then_tell_the_right_one() {
    let server = TestServer::start(GUARDED).await;
    let guesser = server.caller.as_client(1);
    let other = server.caller.as_client(2);
    for guess in 0..20 {
        assert_eq!(open(&guesser, Value::Null).await.refusal(), REFUSED);
        assert_eq!(open(&guesser, guess.to_string()).await.refusal(), REFUSED);
    }
    let wrong = open(&guesser, "one more").await;
    assert_eq!(wrong.refusal(), (429, "TOO_MANY_GUESSES"));
    assert_eq!(open(&guesser, PASSWORD).await.body, wrong.body);
    assert_eq!(open(&other, PASSWORD).await.status, 201);
    server.world.advance(30 * SECOND);
    assert_eq!(open(&guesser, PASSWORD).await.status, 201);
}

#[tokio::test]
async fn an_invited_player_needs_no_password_and_is_never_sent_it() {
    let server = TestServer::start(GUARDED).await;
    let mut table = TestTable::open(server, new_room(PASSWORD), 2)
        .await
        .dealt()
        .await;
    table.finish().await;

    let mut received = table.people[1].received.clone();
    for password in [Value::Null, "wrong".into()] {
        received.push(open(&table.server.caller, password).await.body.to_string());
    }
    let record = Record::deserialize(&table.people[1].latest["reveal"]["record"]).unwrap();
    let mut capture = Capture::new(Viewer::of([1]));
    capture
        .secrets
        .push(Secret::new("the password", PASSWORD.as_bytes()));
    let scan = |received: String| check_capture(&record, &capture, received.as_bytes()).unwrap();
    let received = received.join("\n");
    let planted = received.replacen("Person 1", PASSWORD, 1);
    let report = scan(received);
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
    assert_eq!(scan(planted).verdict, Verdict::Leak);
}

#[tokio::test]
async fn the_variable_sets_the_password_which_is_in_no_file_log_or_help() {
    let data = tempfile::tempdir().unwrap();
    let logs = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    let log = logs.path().join("log");
    command.env("DOMINOES_PASSWORD", PASSWORD);
    let mut server = Process::start_with(command, data.path(), &[], File::create(&log).unwrap());
    assert_eq!(open(&server.caller, Value::Null).await.refusal(), REFUSED);
    assert_eq!(open(&server.caller, PASSWORD).await.status, 201);
    server.signal("TERM");
    assert!(server.child.wait().unwrap().success());

    let mut help = Command::new(BINARY);
    help.args(["serve", "--help"])
        .env("DOMINOES_PASSWORD", PASSWORD);
    let files = [log, data.path().join("rooms.sqlite")].map(|file| fs::read(file).unwrap());
    let written = [files.concat(), help.output().unwrap().stdout].concat();
    let written = String::from_utf8_lossy(&written);
    assert!(written.contains("needs the password") && !written.contains(PASSWORD));
}

/// A variable that was meant to hold a password, and is empty, must not leave the server open.
#[test]
fn a_password_that_is_blank_too_long_or_on_two_lines_stops_the_server_from_starting() {
    let data = tempfile::tempdir().unwrap();
    for unfit in ["", "  ", "two\nlines", &"long".repeat(51)] {
        let mut serve = Command::new(BINARY);
        serve.env("DOMINOES_PASSWORD", unfit).stdin(Stdio::null());
        serve
            .env("DOMINOES_ADDR", "127.0.0.1:0")
            .env("XDG_DATA_HOME", data.path());
        let output = serve.output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(
            stderr,
            "dominoes: the password must have from 1 to 200 characters, and be on one line\n"
        );
    }
}
