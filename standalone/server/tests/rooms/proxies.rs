//! The server behind one proxy or several.

use std::fs::{self, File};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::limits_by_address::{may_guess, use_up_guesses};
use crate::support::postgres::output;
use crate::support::{Caller, Client, Process, poll_until};

#[tokio::test]
async fn behind_two_proxies_each_client_has_its_own_limits_and_cannot_invent_an_address() {
    let data = tempfile::tempdir().unwrap();
    let server = Process::start(
        data.path(),
        &["--behind-proxy", "--proxy-hops", "2"],
        Stdio::null(),
    );
    let from = |list| server.caller.with("x-forwarded-for", list);
    use_up_guesses(&from("192.0.2.1, 203.0.113.9")).await;
    assert!(may_guess(&from("192.0.2.2, 203.0.113.9")).await);
    assert!(may_guess(&from("192.0.2.1, 192.0.2.2, 203.0.113.9")).await);
    for same_client in [
        from("192.0.2.2, 192.0.2.1, 203.0.113.8"),
        from("é, 192.0.2.1, 203.0.113.9"),
        from("192.0.2.1").with("x-forwarded-for", "203.0.113.9"),
        from("192.0.2.1"),
    ] {
        assert!(!may_guess(&same_client).await, "{:?}", same_client.headers);
    }
}

/// Runs nginx on the shipped file, with its paths and ports changed and a plain port added. Returns
/// the process, whose caller uses the plain port, and the port for TLS.
async fn start_nginx(dir: &Path, server: &Process) -> (Process, u16) {
    let free = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let [secure, plain] = free.map(|listener| listener.local_addr().unwrap());
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"));
    let config = include_str!("../../deploy/nginx.conf")
        .replace(
            "user www-data;",
            "daemon off; master_process off; error_log stderr;",
        )
        .replace("http {", &format!("http {{ {}", temporary.concat()))
        .replace("/run/", "")
        .replace("/etc/ssl/", "")
        .replace("/var/log/nginx/", "")
        .replace("127.0.0.1:8080", &server.caller.addr.to_string())
        .replace(
            "listen 443 ssl;",
            &format!("listen {secure} ssl; listen {plain};"),
        );
    fs::write(dir.join("nginx.conf"), config).unwrap();
    let certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout dominoes.key -out dominoes.pem";
    output(
        Command::new("openssl")
            .args(certificate.split(' '))
            .current_dir(dir),
    );
    let child = Command::new("nginx")
        .arg("-p")
        .arg(dir)
        .args(["-c", "nginx.conf", "-e", "stderr"])
        .stderr(File::create(dir.join("errors.log")).unwrap())
        .spawn();
    let nginx = Process {
        child: child.expect("nginx on the PATH"),
        caller: Caller::new(plain),
    };
    poll_until(async || TcpStream::connect(plain).is_ok()).await;
    (nginx, secure.port())
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn the_nginx_recipe_serves_behind_a_port_mapping_and_logs_no_code() {
    let dir = tempfile::tempdir().unwrap();
    let flags = ["--behind-proxy", "--proxy-hops", "2"];
    let server = Process::start(&dir.path().join("data"), &flags, Stdio::null());
    let (nginx, secure_port) = start_nginx(dir.path(), &server).await;

    // The browser's port differs from the one that nginx listens on.
    let mut curl = Command::new("curl");
    curl.args([
        "-sS",
        "--noproxy",
        "*",
        "--tlsv1.3",
        "--cacert",
        "dominoes.pem",
    ]);
    curl.args([
        "-H",
        "host: localhost:8443",
        "-H",
        "origin: https://localhost:8443",
    ]);
    curl.args(["-d", r#"{"name":"A","style":"cuban"}"#]);
    curl.arg(format!("https://localhost:{secure_port}/api/rooms"));
    let mut person =
        Client::from_ticket(&serde_json::from_str(&output(curl.current_dir(&dir))).unwrap());
    let own_page = nginx
        .caller
        .with("origin", &format!("http://{}", nginx.caller.addr));
    person.connect(&own_page).await.unwrap();
    person
        .send_ok(json!({"nameTeam": {"side": 0, "name": "Us"}}))
        .await;
    let other_page = nginx.caller.with("origin", "https://other.example");
    assert!(other_page.socket(&person.code).await.is_err());
    let page = server.caller.get("/").await;
    assert_eq!(nginx.caller.get("/").await.body, page.body);

    // A CDN in front of nginx names each client.
    use_up_guesses(&nginx.caller.as_client(1)).await;
    assert!(may_guess(&nginx.caller.as_client(2)).await);

    drop(server);
    assert_eq!(
        nginx
            .caller
            .get(&format!("/t/{}", person.code))
            .await
            .status,
        502
    );
    let log = |name| fs::read_to_string(dir.path().join(name)).unwrap();
    poll_until(async || log("dominoes.log").contains(" 502 ")).await;
    let logs = log("dominoes.log") + &log("errors.log");
    assert!(!logs.contains(&person.code), "{logs}");
}
