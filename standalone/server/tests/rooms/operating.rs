//! What an operator sees and runs: metrics, the log, backups and the proxy.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::postgres::output;
use crate::support::{BINARY, Caller, Client, Party, Process, until};

#[tokio::test]
async fn metrics_are_on_their_own_address_and_name_nobody() {
    let mut party = Party::playing(2).await;
    party.play_until(|it| it.view().version == 4).await;
    for (name, value) in [
        ("rooms", 1),
        ("sockets", 2),
        ("moves_total", 4),
        ("failed_writes_total", 0),
    ] {
        assert_eq!(party.host.metric(name).await, value, "{name}");
    }
    let page = party.host.metrics.get("/metrics").await.body.to_string();
    assert!(!page.contains(&party.people[0].code) && !page.contains("Person"));
    assert_eq!(party.host.caller.get("/metrics").await.status, 404);
}

#[tokio::test]
async fn a_log_that_nobody_reads_stops_nothing() {
    let data = tempfile::tempdir().unwrap();
    let server = Process::start(data.path(), &["--behind-proxy"], Stdio::piped());
    let database = rusqlite::Connection::open(data.path().join("rooms.sqlite")).unwrap();
    database
        .execute_batch("INSERT INTO rooms VALUES ('AAAAAA', 0, 'damaged', 1)")
        .unwrap();
    // Each is a line of the log, and together they are more than a pipe holds.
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
        let said = String::from_utf8_lossy(&done.stderr);
        assert!(
            !done.status.success() && said.contains(cause) && !said.contains("hunter2"),
            "{said}"
        );
    }
    assert!(!dir.path().join("copy").exists());
}

/// The shipped file, with only its paths and ports changed, and a plain port beside the TLS one.
#[tokio::test]
#[ignore = "needs nginx"]
async fn the_nginx_recipe_serves_the_app_and_its_sockets() {
    let (data, dir) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Process::start(data.path(), &["--behind-proxy"], Stdio::null());
    let free = [(); 2].map(|()| std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let [secure, plain] = free.map(|it| it.local_addr().unwrap());
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|it| format!("{it}_temp_path {it};"));
    let recipe = include_str!("../../deploy/nginx.conf")
        .replace("user www-data;", "daemon off; master_process off;")
        .replace("http {", &format!("http {{ {}", temporary.concat()))
        .replace("/run/", "")
        .replace("/etc/ssl/", "")
        .replace("127.0.0.1:8080", &server.caller.addr.to_string())
        .replace(
            "listen 443 ssl;",
            &format!("listen {secure} ssl; listen {plain};"),
        );
    fs::write(dir.path().join("nginx.conf"), recipe).unwrap();
    let certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout dominoes.key -out dominoes.pem";
    output(
        Command::new("openssl")
            .args(certificate.split(' '))
            .current_dir(&dir),
    );
    let child = Command::new("nginx")
        .arg("-p")
        .arg(dir.path())
        .args(["-c", "nginx.conf", "-e", "stderr"])
        .spawn();
    let nginx = Process {
        child: child.unwrap(),
        caller: Caller::new(plain),
    };
    until(async || std::net::TcpStream::connect(plain).is_ok()).await;

    let site = format!("https://localhost:{}", secure.port());
    let mut curl = Command::new("curl");
    curl.args([
        "-sS",
        "--noproxy",
        "*",
        "--cacert",
        "dominoes.pem",
        "-H",
        &format!("origin: {site}"),
    ]);
    curl.args([
        "-d",
        r#"{"name":"A","style":"cuban"}"#,
        &format!("{site}/api/rooms"),
    ]);
    let mut person =
        Client::holding(&serde_json::from_str(&output(curl.current_dir(&dir))).unwrap());
    person
        .connect(&nginx.caller.with("origin", &format!("http://{plain}")))
        .await
        .unwrap();
    person
        .tell(json!({"nameTeam": {"side": 0, "name": "Us"}}))
        .await;
    assert!(
        nginx
            .caller
            .with("origin", "https://other.example")
            .socket(&person.code)
            .await
            .is_err()
    );
    assert_eq!(nginx.caller.get("/").await.status, 200);
}
