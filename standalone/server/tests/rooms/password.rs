//! `serve --password`: only those who know it open a table, and an invitation needs none.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use dominoes_engine::Record;
use dominoes_leak_scan::dominoes::check_capture;
use dominoes_leak_scan::{Capture, Secret, Verdict, Viewer};
use dominoes_server::rooms::Password;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{BINARY, Caller, Change, Host, Party, Process, Reply, SECOND};

const PASSWORD: &str = "la señora del doble seis";
const GUARDED: &[Change] = &[|config| {
    config.password = Password::new(PASSWORD).ok();
    config.behind_proxy = true;
}];
const REFUSED: (u16, &str) = (403, "BAD_PASSWORD");

fn table(password: impl Into<Value>) -> Value {
    let password = password.into();
    json!({"name": "A", "style": "dominican", "options": {"target": 100}, "password": password})
}

async fn open(caller: &Caller, password: impl Into<Value>) -> Reply {
    caller.post("/api/rooms", table(password)).await
}

#[tokio::test]
async fn nothing_is_made_without_it_and_it_may_be_typed_as_keyboards_do() {
    let host = Host::start(GUARDED).await;
    assert_eq!(open(&host.caller, Value::Null).await.refusal(), REFUSED);
    for wrong in ["", " ", "la señora", &PASSWORD.to_uppercase()] {
        assert_eq!(open(&host.caller, wrong).await.refusal(), REFUSED);
    }
    assert_eq!((host.rows("rooms"), host.metric("rooms").await), (0, 0));
    for right in [PASSWORD, " la sen\u{303}ora del doble seis "] {
        assert_eq!(open(&host.caller, right).await.status, 201);
    }
}

#[tokio::test]
async fn curly_and_straight_quotation_marks_are_the_same() {
    let host =
        Host::start(&[|config| config.password = Password::new("mom's “big” table").ok()]).await;
    assert_eq!(open(&host.caller, "mom’s \"big\" table").await.status, 201);
    assert_eq!(
        open(&host.caller, "moms big table").await.refusal(),
        REFUSED
    );
}

#[tokio::test]
async fn a_server_without_one_takes_a_table_with_or_without() {
    let host = Host::start(&[]).await;
    for password in [Value::Null, PASSWORD.into()] {
        assert_eq!(open(&host.caller, password).await.status, 201);
    }
}

#[tokio::test]
async fn a_guesser_is_stopped_and_cannot_then_tell_the_right_one() {
    let host = Host::start(GUARDED).await;
    let (guesser, other) = (host.caller.as_client(1), host.caller.as_client(2));
    for guess in 0..20 {
        assert_eq!(open(&guesser, Value::Null).await.refusal(), REFUSED);
        assert_eq!(open(&guesser, guess.to_string()).await.refusal(), REFUSED);
    }
    let wrong = open(&guesser, "one more").await;
    assert_eq!(wrong.refusal(), (429, "TOO_MANY_GUESSES"));
    assert_eq!(open(&guesser, PASSWORD).await.body, wrong.body);
    assert_eq!(open(&other, PASSWORD).await.status, 201);
    host.world.advance(30 * SECOND);
    assert_eq!(open(&guesser, PASSWORD).await.status, 201);
}

#[tokio::test]
async fn an_invited_player_needs_none_and_by_leak_scan_is_never_sent_it() {
    let host = Host::start(GUARDED).await;
    let mut party = Party::gather(host, table(PASSWORD), 2).await.dealt().await;
    party.finish().await;

    let mut heard = party.people[1].heard.clone();
    for password in [Value::Null, "wrong".into()] {
        heard.push(open(&party.host.caller, password).await.body.to_string());
    }
    let record = Record::deserialize(&party.people[1].latest["reveal"]["record"]).unwrap();
    let mut capture = Capture::new(Viewer::of([1]));
    capture
        .secrets
        .push(Secret::new("the password", PASSWORD.as_bytes()));
    let scan = |heard: String| check_capture(&record, &capture, heard.as_bytes()).unwrap();
    let (heard, planted) = (
        heard.join("\n"),
        heard.join("\n").replacen("Person 1", PASSWORD, 1),
    );
    let report = scan(heard);
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
    assert_eq!(scan(planted).verdict, Verdict::Leak);
}

#[tokio::test]
async fn the_variable_sets_it_and_it_is_in_no_file_log_or_help() {
    let (data, logs) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut command, log) = (Command::new(BINARY), logs.path().join("log"));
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

/// A variable that was meant to hold one, and is empty, must not leave the server open.
#[test]
fn one_that_is_blank_too_long_or_on_two_lines_stops_the_server_from_starting() {
    let data = tempfile::tempdir().unwrap();
    for unfit in ["", "  ", "two\nlines", &"long".repeat(51)] {
        let mut serve = Command::new(BINARY);
        serve.env("DOMINOES_PASSWORD", unfit).stdin(Stdio::null());
        serve
            .env("DOMINOES_ADDR", "127.0.0.1:0")
            .env("XDG_DATA_HOME", data.path());
        let output = serve.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(
            said,
            "dominoes: the password must have from 1 to 200 characters, and be on one line\n"
        );
    }
}
