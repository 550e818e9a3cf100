//! The limits on each address and on the whole server, origins, and proxies.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Error;

use crate::support::{
    Caller, Client, ConfigEdit, Reply, SECOND, TestServer, TestTable, with_timeout,
};

async fn open(caller: &Caller) -> Reply {
    let new_room = json!({"name": "A", "style": "cuban"});
    caller.post("/api/rooms", new_room).await
}

async fn socket_status(caller: &Caller) -> u16 {
    match caller.socket("ANY").await {
        Ok(_) => 101,
        Err(Error::Http(response)) => response.status().as_u16(),
        Err(other) => panic!("{other}"),
    }
}

/// Tries a code that nobody has tried.
async fn guess(caller: &Caller) -> Reply {
    static GUESSES: AtomicUsize = AtomicUsize::new(0);
    let number = GUESSES.fetch_add(1, Ordering::Relaxed);
    caller.get(&format!("/api/rooms/NOWHERE{number}")).await
}

pub async fn use_up_guesses(caller: &Caller) {
    for _ in 0..20 {
        assert_eq!(guess(caller).await.refusal(), (404, "ROOM_NOT_FOUND"));
    }
}

pub async fn may_guess(caller: &Caller) -> bool {
    guess(caller).await.status == 404
}

/// Reads all that the server sends before it closes the connection.
async fn read_to_end(mut stream: TcpStream) -> String {
    let mut response = String::new();
    let _ = with_timeout(stream.read_to_string(&mut response)).await;
    response
}

#[tokio::test]
async fn after_twenty_wrong_codes_a_right_one_reads_like_a_wrong_one() {
    let table = TestTable::lobby(1).await;
    let caller = &table.server.caller;
    let blocked = (429, "TOO_MANY_GUESSES");
    use_up_guesses(caller).await;
    for code in ["NOWHERE", &table.people[0].code] {
        let path = |rest| format!("/api/rooms/{code}{rest}");
        assert_eq!(caller.get(&path("")).await.refusal(), blocked);
        assert_eq!(caller.get(&path("/matches/1")).await.refusal(), blocked);
        let join = caller.post(&path("/join"), json!({"name": "B"})).await;
        assert_eq!(join.refusal(), blocked);
        let mut guesser = table.people[0].another_tab();
        guesser.code = code.to_owned();
        guesser.token = "wrong".to_owned();
        assert_eq!(guesser.connect(caller).await.unwrap_err(), blocked.1);
    }
    table.people[0].another_tab().connect(caller).await.unwrap();

    table.server.world.advance(30 * SECOND);
    assert_eq!(caller.get(&table.path("")).await.status, 200);
    assert!(may_guess(caller).await && !may_guess(caller).await);
}

#[tokio::test]
async fn asking_again_after_deleted_tables_or_with_a_dead_token_is_no_new_guess() {
    let table = TestTable::lobby(1).await;
    let caller = &table.server.caller;
    let mut dead = table.people[0].another_tab();
    dead.token = "dead".to_owned();
    for _ in 0..25 {
        for code in ["AAAAAA", "CCCCCC", "DDDDDD"] {
            let miss = caller.get(&format!("/api/rooms/{code}")).await;
            assert_eq!(miss.refusal(), (404, "ROOM_NOT_FOUND"));
        }
        assert_eq!(dead.connect(caller).await.unwrap_err(), "BAD_TOKEN");
    }
    assert_eq!(caller.get(&table.path("")).await.status, 200);

    while may_guess(caller).await {}
    let known = caller.get("/api/rooms/AAAAAA").await;
    assert_eq!(known.refusal(), (429, "TOO_MANY_GUESSES"));
}

#[tokio::test]
async fn wrong_tokens_count_as_guesses() {
    let table = TestTable::lobby(1).await;
    let mut guesser = table.people[0].another_tab();
    for number in 0..20 {
        guesser.token = format!("wrong{number}");
        let refusal = guesser.connect(&table.server.caller).await;
        assert_eq!(refusal.unwrap_err(), "BAD_TOKEN");
    }
    assert!(!may_guess(&table.server.caller).await);
}

#[tokio::test]
async fn a_forwarded_address_counts_only_behind_a_proxy_and_only_the_proxys_own_word() {
    let direct = TestServer::start(&[]).await;
    use_up_guesses(&direct.caller.as_client(1)).await;
    assert!(!may_guess(&direct.caller.as_client(2)).await);

    let proxied = TestServer::start(&[|config| config.behind_proxy = true]).await;
    let from = |list| proxied.caller.with("x-forwarded-for", list);
    use_up_guesses(&from("192.0.2.1")).await;
    assert!(!may_guess(&from("192.0.2.2, 192.0.2.1")).await);
    assert!(!may_guess(&from("::ffff:192.0.2.1")).await);
    assert!(!may_guess(&from("192.0.2.1:4000")).await);
    assert!(may_guess(&from("192.0.2.2")).await);
    use_up_guesses(&from("2001:db8::1")).await;
    assert!(!may_guess(&from("2001:db8::2")).await);
    assert!(!may_guess(&from("[2001:db8::2]:4000")).await);
    assert!(may_guess(&from("2001:db8:0:1::1")).await);
}

#[tokio::test]
async fn an_address_opens_sixty_rooms_and_then_one_a_minute() {
    let server = TestServer::start(&[]).await;
    for _ in 0..60 {
        assert_eq!(open(&server.caller).await.status, 201);
    }
    assert_eq!(open(&server.caller).await.refusal(), (429, "RATE_LIMITED"));
    server.world.advance(60 * SECOND);
    assert_eq!(open(&server.caller).await.status, 201);
    assert_eq!(open(&server.caller).await.status, 429);
}

#[tokio::test]
async fn an_address_makes_three_hundred_requests_and_then_ten_a_second() {
    let table = TestTable::lobby(1).await;
    let caller = &table.server.caller;
    let path = table.path("");
    for allowed in [300, 10] {
        table.server.world.advance(SECOND);
        for _ in 0..allowed {
            assert_eq!(caller.get(&path).await.status, 200);
        }
        assert_eq!(caller.get(&path).await.refusal(), (429, "RATE_LIMITED"));
    }
}

#[tokio::test]
async fn at_an_addresss_limit_whoever_comes_back_takes_the_place_of_their_own_dead_socket() {
    let server = TestServer::start(&[|config| config.max_connections_per_address = 3]).await;
    let mut table = TestTable::open(server, json!({"style": "cuban"}), 3).await;
    let caller = table.server.caller.clone();
    let ticket = caller
        .post(&table.path("/join"), json!({"name": "Fourth"}))
        .await;
    assert_eq!(
        Client::from_ticket(&ticket.body)
            .connect(&caller)
            .await
            .unwrap_err(),
        "RATE_LIMITED"
    );
    for person in &mut table.people {
        let mut dead = std::mem::replace(person, person.another_tab());
        person.connect(&caller).await.unwrap();
        assert_eq!(dead.errors_until_closed().await, ["REPLACED"]);
    }
}

#[tokio::test]
async fn sockets_are_limited_for_each_address_and_in_all() {
    let server = TestServer::start(&[
        |config| config.behind_proxy = true,
        |config| config.max_connections = 129,
    ])
    .await;
    let mut sockets = Vec::new();
    for _ in 0..128 {
        sockets.push(server.caller.as_client(1).socket("ANY").await.unwrap());
    }
    assert_eq!(socket_status(&server.caller.as_client(1)).await, 429);
    sockets.push(server.caller.as_client(2).socket("ANY").await.unwrap());
    assert_eq!(socket_status(&server.caller.as_client(3)).await, 503);

    sockets.remove(0);
    let freed = async {
        while socket_status(&server.caller.as_client(1)).await != 101 {
            tokio::task::yield_now().await;
        }
    };
    with_timeout(freed).await;
}

#[tokio::test]
async fn http_connections_are_limited_for_each_address_and_in_all() {
    let few: &[ConfigEdit] = &[|config| config.max_connections = 3];
    for (edits, limit) in [(&[][..], 128), (few, 3)] {
        let server = TestServer::start(edits).await;
        let mut streams = Vec::new();
        for _ in 0..=limit {
            streams.push(TcpStream::connect(server.caller.addr).await.unwrap());
        }
        for expected in ["", "HTTP/1.1 200"] {
            let mut stream = streams.pop().unwrap();
            let request = b"GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n";
            let _ = stream.write_all(request).await;
            let response = read_to_end(stream).await;
            assert_eq!(response.get(..12).unwrap_or_default(), expected);
        }
    }
}

#[tokio::test]
async fn a_request_that_is_too_slow_or_too_large_is_cut_off_but_a_proxys_idle_connection_is_not() {
    let proxied = TestServer::start(&[|config| config.behind_proxy = true]).await;
    let mut kept_alive = TcpStream::connect(proxied.caller.addr).await.unwrap();
    kept_alive
        .write_all(b"GET /nothing HTTP/1.1\r\n\r\n")
        .await
        .unwrap();
    with_timeout(kept_alive.readable()).await.unwrap();

    let server = TestServer::start(&[]).await;
    let padded = server.caller.with("x-padding", &"a".repeat(33 * 1024));
    assert_eq!(padded.get("/healthz").await.status, 431);

    let mut slow_body = TcpStream::connect(server.caller.addr).await.unwrap();
    let head = b"POST /api/rooms HTTP/1.1\r\ncontent-length: 9\r\nexpect: 100-continue\r\n\r\n";
    slow_body.write_all(head).await.unwrap();
    with_timeout(slow_body.readable()).await.unwrap();
    server.world.advance(10 * SECOND);
    assert!(
        read_to_end(slow_body)
            .await
            .contains("did not arrive in time")
    );

    let mut slow_head = TcpStream::connect(server.caller.addr).await.unwrap();
    slow_head.write_all(b"GET /healthz HT").await.unwrap();
    assert_eq!(read_to_end(slow_head).await, "");

    // This connection has been idle for longer than the slow head was given.
    let request = b"GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n";
    kept_alive.write_all(request).await.unwrap();
    assert!(read_to_end(kept_alive).await.contains("HTTP/1.1 200"));
}

#[tokio::test]
async fn only_the_servers_own_pages_may_call_it() {
    let server = TestServer::start(&[]).await;
    let own = format!("http://{}", server.caller.addr);
    assert_eq!(
        socket_status(&server.caller.with("origin", &own)).await,
        101
    );
    let look_alike = format!("{own}.other.example");
    for origin in [
        "https://other.example",
        "null",
        "http://127.0.0.1",
        &look_alike,
    ] {
        let page = server.caller.with("origin", origin);
        let page = page.with("x-forwarded-host", "other.example");
        assert_eq!(socket_status(&page).await, 403, "{origin}");
        assert_eq!(open(&page).await.refusal(), (403, "BAD_ORIGIN"));
    }

    let proxied = TestServer::start(&[|config| config.behind_proxy = true]).await;
    let proxy = proxied.caller.with("x-forwarded-host", "table.example:443");
    for (origin, status) in [
        ("https://table.example", 101),
        ("http://table.example", 403),
        ("https://other.example", 403),
    ] {
        assert_eq!(socket_status(&proxy.with("origin", origin)).await, status);
    }
}

#[tokio::test]
async fn no_reply_can_run_as_a_page_or_be_cached() {
    let table = TestTable::lobby(1).await;
    for path in [
        "/healthz",
        "/api/rooms/NOWHERE",
        "/nothing",
        &table.path(""),
    ] {
        let head = table.server.caller.get(path).await.head;
        for header in ["policy: default-src 'none'", "nosniff", "no-store"] {
            assert!(head.contains(header), "{path}: {head}");
        }
    }
}
