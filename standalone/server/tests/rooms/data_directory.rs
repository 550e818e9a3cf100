//! The real binary and its files: a full disk, a second server, a backup and its restoring.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;
use std::process::{Command, Stdio};

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::postgres::output;
use crate::support::{BINARY, Client, Process, poll_until};

fn new_room() -> Value {
    json!({"name": "A", "style": "dominican"})
}

fn rename(name: &str) -> Value {
    json!({"nameTeam": {"side": 0, "name": name}})
}

/// Puts a room of each phase in `data`, unused since 1970, and gives their tickets.
fn restore_old_backup(data: &Path) -> Value {
    let database = Connection::open(data.join("rooms.sqlite")).unwrap();
    let dump = include_str!("fixtures/schema-1.sql");
    let aged = format!("{dump}; UPDATE rooms SET touched = 0");
    database.execute_batch(&aged).unwrap();
    serde_json::from_str(include_str!("fixtures/schema-1.json")).unwrap()
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_under_the_data_and_the_log_refuses_changes_until_it_is_freed() {
    use rlimit::Resource;

    let data = tempfile::tempdir().unwrap();
    let log = data.path().join("log");
    // With this signal ignored, a write past the limit on a file's size fails as on a full disk.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, BINARY]);
    let server = Process::start_with(shell, data.path(), &[], File::create(&log).unwrap());
    let (usual, hard) = Resource::FSIZE.get().unwrap();
    let limit_files = |bytes| {
        let id = server.child.id().try_into().unwrap();
        rlimit::prlimit(id, Resource::FSIZE, Some((bytes, hard)), None).unwrap();
    };
    let mut person = Client::open(&server.caller, new_room()).await;

    limit_files(0);
    assert_eq!(person.refusal(rename("Lost")).await, "STORAGE_FAILED");
    let opened = server.caller.post("/api/rooms", new_room()).await;
    assert_eq!(opened.refusal(), (503, "STORAGE_FAILED"));
    person.connect(&server.caller).await.unwrap();
    assert_eq!(person.room()["teams"][0], "");
    assert_eq!(server.caller.get("/healthz").await.status, 503);

    limit_files(usual);
    person.send_ok(rename("Kept")).await;
    Client::open(&server.caller, new_room()).await;
    drop(server);
    let server = Process::start(data.path(), &[], Stdio::null());
    person.connect(&server.caller).await.unwrap();
    assert_eq!(person.room()["teams"][0], "Kept");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_server_starts_and_serves_with_no_room_for_its_log_and_a_row_that_is_not_text() {
    let data = tempfile::tempdir().unwrap();
    let tickets = restore_old_backup(data.path());
    let damage = "UPDATE rooms SET state = CAST(x'FF' AS TEXT) WHERE code = ?";
    let database = Connection::open(data.path().join("rooms.sqlite")).unwrap();
    let mut in_damaged_room = Client::from_ticket(&tickets["ended"]);
    database.execute(damage, [&in_damaged_room.code]).unwrap();

    let full = File::options().write(true).open("/dev/full").unwrap();
    let server = Process::start(data.path(), &[], full);
    let refused = in_damaged_room.connect(&server.caller).await;
    assert_eq!(refused.unwrap_err(), "STORAGE_FAILED");
    let mut in_sound_room = Client::from_ticket(&tickets["playing"]);
    in_sound_room.connect(&server.caller).await.unwrap();
}

#[tokio::test]
async fn a_second_server_is_refused_until_the_first_is_killed_and_a_backup_is_not() {
    let data = tempfile::tempdir().unwrap();
    let copy = tempfile::tempdir().unwrap();
    let first = Process::start(data.path(), &[], Stdio::null());
    let mut person = Client::open(&first.caller, new_room()).await;

    let mut serve = Command::new(BINARY);
    serve.args(["serve", "--addr", "127.0.0.1:0", "--data"]);
    let piped = serve.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut second = piped.arg(data.path()).spawn().unwrap();
    // A server that starts prints its address, and would never exit.
    if std::io::Read::read(second.stdout.as_mut().unwrap(), &mut [0]).unwrap() > 0 {
        second.kill().unwrap();
    }
    let output = second.wait_with_output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    let cause = format!("another server is using {}", data.path().display());
    assert!(
        !output.status.success() && stderr.contains(&cause),
        "{stderr}"
    );

    person.send_ok(rename("Us")).await;
    let live = Connection::open(data.path().join("rooms.sqlite")).unwrap();
    let backup = copy.path().join("rooms.sqlite");
    live.execute("VACUUM INTO ?", [backup.to_str()]).unwrap();
    drop((live, first));
    for dir in [data, copy] {
        let server = Process::start(dir.path(), &[], Stdio::null());
        person.connect(&server.caller).await.unwrap();
        assert_eq!(person.room()["teams"][0], "Us");
    }
}

#[tokio::test]
async fn an_old_backup_of_more_than_max_rooms_is_served_and_the_log_says_when_it_is_full() {
    let data = tempfile::tempdir().unwrap();
    let tickets = restore_old_backup(data.path());
    let log = data.path().join("log");
    let flags = ["--max-rooms", "2"];
    let server = Process::start(data.path(), &flags, File::create(&log).unwrap());
    let mut people =
        ["lobby", "dealing", "playing", "ended"].map(|phase| Client::from_ticket(&tickets[phase]));
    for person in &people {
        assert_eq!(
            server
                .caller
                .get(&format!("/api/rooms/{}", person.code))
                .await
                .status,
            200
        );
    }
    for person in &mut people[2..] {
        person.connect(&server.caller).await.unwrap();
    }
    let opened = server.caller.post("/api/rooms", new_room()).await;
    assert_eq!(opened.refusal(), (503, "SERVER_FULL"));
    poll_until(async || {
        fs::read_to_string(&log)
            .unwrap()
            .contains("all its 2 rooms: raise --max-rooms")
    })
    .await;
}

#[tokio::test]
async fn restored_files_that_all_can_read_become_their_owners_alone() {
    let data = tempfile::tempdir().unwrap();
    let killed = Process::start(data.path(), &[], Stdio::null());
    let mut person = Client::open(&killed.caller, new_room()).await;
    drop(killed);
    let files =
        ["", "-wal", "-shm"].map(|suffix| data.path().join(format!("rooms.sqlite{suffix}")));
    for file in &files {
        fs::set_permissions(file, Permissions::from_mode(0o644)).unwrap();
    }
    let server = Process::start(data.path(), &[], Stdio::null());
    person.connect(&server.caller).await.unwrap();
    let modes = files.map(|file| file.metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(modes, [0o600; 3]);
}

#[test]
fn what_is_restored_into_a_services_directory_belongs_to_the_service() {
    let old = tempfile::tempdir().unwrap();
    let data = tempfile::tempdir().unwrap();
    restore_old_backup(old.path());
    // Only root can give a directory away. Any other user plays the service itself.
    let service = match data.path().metadata().unwrap().uid() {
        0 => 61234,
        own => own,
    };
    chown(&data, Some(service), None).unwrap();
    let mut restore = Command::new(BINARY);
    restore.arg("restore").arg(old.path().join("rooms.sqlite"));
    assert_eq!(
        output(restore.arg("--data").arg(data.path())),
        "Rooms copied: 4"
    );
    let files = fs::read_dir(&data)
        .unwrap()
        .map(|entry| entry.unwrap().metadata().unwrap());
    let owners = Vec::from_iter(files.map(|file| (file.uid(), file.mode() & 0o777)));
    assert_eq!(owners, [(service, 0o600); 2]);
}

#[test]
fn a_url_or_a_file_in_place_of_a_directory_is_refused_and_no_password_is_shown() {
    let dir = tempfile::tempdir().unwrap();
    restore_old_backup(dir.path());
    let url = "postgres://club:hunter2@localhost/club";
    for (arguments, cause) in [
        (&["serve", "--data", url][..], "use --database"),
        (&["backup", "copy", "--data", url], "use --database"),
        (
            &["restore", "rooms.sqlite", "--data", url],
            "use --database",
        ),
        (
            &["serve", "--addr", "127.0.0.1:0", "--data", "rooms.sqlite"],
            "it is a file",
        ),
        (&["restore", ".", "--data", "new"], "it is a directory"),
    ] {
        let mut command = Command::new(BINARY);
        let done = command.current_dir(&dir).args(arguments).output().unwrap();
        let error = String::from_utf8(done.stderr).unwrap();
        assert!(!done.status.success(), "{arguments:?}");
        assert!(
            error.contains(cause) && !error.contains("hunter2"),
            "{error}"
        );
    }
    assert!(!dir.path().join("postgres:").exists());
}
