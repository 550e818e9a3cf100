//! PostgreSQL as operators run it: with a standby, with timeouts, published, or shared with others.

use std::fs::{self, File};
use std::net::TcpListener;
use std::process::Command;
use std::sync::Arc;

use serde_json::json;

use crate::storage::assert_whole;
use crate::support::postgres::sql;
use crate::support::{
    BINARY, Client, Postgres, Process, TestServer, TestTable, TestWorld, poll_until,
};

async fn serve(url: &str) -> std::io::Result<TestServer> {
    let data = Arc::new(tempfile::tempdir().unwrap());
    TestServer::bind(
        data,
        Some(url.to_owned()),
        Arc::new(TestWorld::seeded(1)),
        &[],
    )
    .await
}

async fn play_at(server: TestServer) -> TestTable {
    TestTable::open(server, json!({"style": "dominican"}), 4)
        .await
        .dealt()
        .await
}

/// Starts the binary, and returns it with a function that waits for some text in its log.
fn serve_with_log(postgres: &Postgres, url: &str) -> (Process, impl AsyncFn(&str) + use<>) {
    let log = postgres.dir.path().join("dominoes.log");
    let server = Process::on_postgres(url, "127.0.0.1:0", &[], File::create(&log).unwrap());
    let wait_for_log = async move |text: &str| {
        poll_until(async || fs::read_to_string(&log).unwrap().contains(text)).await
    };
    (server, wait_for_log)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_passes_over_a_frozen_host_and_a_standby_and_follows_a_failover() {
    // Like a frozen PostgreSQL, this listener accepts connections and sends nothing.
    let frozen = TcpListener::bind("127.0.0.1:0").unwrap();
    let primary = Postgres::start();
    let standby = primary.start_standby();
    let ports = [
        frozen.local_addr().unwrap().port(),
        standby.port,
        primary.port,
    ];
    let hosts = ports.map(|port| format!("127.0.0.1:{port}")).join(",");
    let url = format!("postgres://dominoes@{hosts}/postgres?connect_timeout=2");
    let (server, wait_for_log) = serve_with_log(&standby, &url);
    drop(frozen);
    let mut person = Client::open(&server.caller, json!({"name": "A", "style": "cuban"})).await;
    person
        .send_ok(json!({"nameTeam": {"side": 0, "name": "Us"}}))
        .await;

    // A clean stop waits until the standby has everything.
    assert!(primary.control(&["stop"]));
    wait_for_log("host 2: error connecting to server: database does not allow writes").await;
    wait_for_log("host 3: error connecting to server: Connection refused").await;
    assert!(standby.control(&["promote"]));
    wait_for_log("the database is back").await;
    person.connect(&server.caller).await.unwrap();
    assert_eq!(person.room()["teams"][0], "Us");
    person
        .send_ok(json!({"nameTeam": {"side": 1, "name": "Them"}}))
        .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_connection_has_a_heartbeat_and_outlives_the_idle_timeout() {
    let postgres = Postgres::start();
    let url = postgres.database();
    sql(&url, "ALTER ROLE dominoes SET idle_session_timeout = '3s'");
    let mut table = play_at(serve(&url).await.unwrap()).await;
    let session = sql(&url, "SELECT id FROM servers");
    let later = sql(&url, "SELECT now() + interval '3s'");
    let used_later = format!(
        "SELECT count(*) FROM pg_stat_activity
         WHERE datname = current_database() AND backend_start < '{later}'::timestamptz - interval '3s'
         AND state_change > '{later}' AND backend_type = 'client backend'"
    );
    poll_until(async || sql(&url, &used_later) == "4").await;
    table.step().await;
    assert_eq!(
        (table.view().version, sql(&url, "SELECT id FROM servers")),
        (1, session)
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_publishes_all_its_tables_is_healthy_and_played_on() {
    let postgres = Postgres::start();
    let without_key = "SELECT relname FROM pg_class
                       WHERE relkind = 'r' AND relnamespace = 'dominoes'::regnamespace
                       AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary)";
    for url in [postgres.database(), postgres.database_with_rooms()] {
        sql(&url, "CREATE PUBLICATION everything FOR ALL TABLES");
        let mut table = play_at(serve(&url).await.unwrap()).await;
        for _ in 0..2 {
            table.step().await;
            table.wait(1000).await;
            assert_eq!(table.server.caller.get("/healthz").await.status, 200);
        }
        table.concede(&[0, 2]).await;
        assert_eq!(table.room()["phase"], "ended");
        assert_eq!(sql(&url, without_key), "");
    }
}

/// The limit stands in for a disk where no file can grow, while small updates still fit.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn health_fails_and_the_log_says_why_when_the_database_has_no_free_space() {
    let postgres = Postgres::start();
    let url = postgres.database();
    let (server, wait_for_log) = serve_with_log(&postgres, &url);
    for (limit, status, line) in [
        (
            "64kB",
            503,
            "/healthz fails, as the database takes no write: temporary file size",
        ),
        ("0", 200, "the database takes writes again"),
    ] {
        sql(
            &url,
            &format!("ALTER SYSTEM SET temp_file_limit = '{limit}'"),
        );
        assert!(postgres.control(&["reload"]));
        poll_until(async || server.caller.get("/healthz").await.status == status).await;
        wait_for_log(line).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn our_tables_are_in_their_own_schema_where_no_default_grant_reaches() {
    let postgres = Postgres::start();
    let url = postgres.database();
    let other_app = "CREATE USER game; CREATE ROLE anon;
        ALTER DEFAULT PRIVILEGES FOR ROLE game IN SCHEMA public GRANT ALL ON TABLES TO anon;
        GRANT ALL ON SCHEMA public TO game;
        CREATE TABLE migrations (number bigint); INSERT INTO migrations VALUES (7);
        CREATE TABLE rooms (beds int); CREATE TABLE matches (id int)";
    sql(&url, other_app);
    let as_game = url.replace("dominoes@", "game@");
    let refusal = serve(&as_game).await.err().unwrap().to_string();
    assert!(
        refusal.contains("CREATE SCHEMA dominoes AUTHORIZATION"),
        "{refusal}"
    );

    sql(&url, "CREATE SCHEMA dominoes AUTHORIZATION game");
    let mut table = play_at(serve(&as_game).await.unwrap()).await;
    table.step().await;
    for person in &mut table.people {
        person.socket = None;
    }
    table.server.restart().await;
    table.reconnect(0).await;
    assert_eq!(table.view().version, 1);
    let in_public = "SELECT count(*), (SELECT sum(number) FROM public.migrations)
                     FROM pg_tables WHERE schemaname = 'public'";
    assert_eq!(sql(&url, in_public), "3|7");
    let is_readable = "SELECT has_schema_privilege('anon', 'dominoes', 'USAGE')
                       OR has_table_privilege('anon', 'dominoes.rooms', 'SELECT')";
    assert_eq!(sql(&url, is_readable), "f");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_earlier_releases_tables_leave_public_but_stay_in_a_schema_that_the_operator_chose() {
    let postgres = Postgres::start();
    let in_public = postgres.database_with_rooms();
    let chosen = include_str!("fixtures/postgres-1.sql").replace("public.", "\"My site\".");
    sql(&in_public, &format!("CREATE SCHEMA \"My site\"; {chosen}"));
    let in_chosen = format!("{in_public}?options=-csearch_path%3D%22My%5C%20site%22");
    let tickets = serde_json::from_str(include_str!("fixtures/schema-2.json")).unwrap();
    for url in [&in_public, &in_chosen, &in_public] {
        let mut server = serve(url).await.unwrap();
        assert_whole(&server, &tickets).await;
        server.stop().await;
    }
    let schemas = "SELECT string_agg(schemaname, ', ' ORDER BY schemaname) FROM pg_tables WHERE tablename = 'leases'";
    assert_eq!(sql(&in_public, schemas), "My site, dominoes");
    let left = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'";
    assert_eq!(sql(&in_public, left), "migrations");
    // The earlier release refuses a database whose latest migration is over 1.
    assert_eq!(
        sql(&in_public, "SELECT max(number) FROM public.migrations"),
        "3"
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_never_guesses_between_two_sites_in_one_database() {
    let postgres = Postgres::start();
    let refusal = async |url: &str| serve(url).await.err().unwrap().to_string();

    // An earlier release makes empty tables like these if it starts once the schema is there.
    let url = postgres.database_with_rooms();
    let second = include_str!("fixtures/postgres-1.sql").replace("public.", "dominoes.");
    sql(&url, &format!("CREATE SCHEMA dominoes; {second}"));
    let both = refusal(&url).await;
    assert!(both.contains("both `public` and `dominoes`"));
    sql(&url, both.rsplit('`').nth(1).unwrap());
    serve(&url).await.unwrap().stop().await;

    let url = postgres.database();
    let in_staging = format!("{url}?options=-csearch_path%3Dstaging");
    serve(&url).await.unwrap().stop().await;
    sql(&url, "CREATE SCHEMA staging");
    assert!(refusal(&in_staging).await.contains("begins with staging"));

    sql(&url, "DROP SCHEMA dominoes CASCADE");
    for _ in 0..2 {
        serve(&in_staging).await.unwrap().stop().await;
    }
    let schemas = "SELECT schemaname FROM pg_tables WHERE tablename = 'rooms'";
    assert_eq!(sql(&url, schemas), "staging");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_database_is_migrated_under_a_running_server_of_an_earlier_release() {
    let postgres = Postgres::start();
    let url = postgres.database_with_rooms();
    sql(
        &url,
        "INSERT INTO public.servers VALUES ('old', now() + interval '1 hour')",
    );
    let refusal = serve(&url).await.err().unwrap().to_string();
    assert!(refusal.contains("earlier release is using it"), "{refusal}");
    assert_eq!(sql(&url, "SELECT count(version) FROM public.rooms"), "4");

    sql(&url, "UPDATE public.servers SET expires = now()");
    serve(&url).await.unwrap().stop().await;
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_restore_that_is_refused_leaves_an_earlier_releases_database_unmigrated() {
    let postgres = Postgres::start();
    let url = postgres.database_with_rooms();
    let data = tempfile::tempdir().unwrap();
    let [database, backup] = ["rooms.sqlite", "backup.sqlite"].map(|name| data.path().join(name));
    let sqlite = rusqlite::Connection::open(&database).unwrap();
    sqlite
        .execute_batch(include_str!("fixtures/schema-2.sql"))
        .unwrap();
    fs::copy(&database, &backup).unwrap();

    for target in [
        ["--database", &url],
        ["--data", data.path().to_str().unwrap()],
    ] {
        let mut restore = Command::new(BINARY);
        let done = restore.arg("restore").arg(&backup).args(target).output();
        let error = String::from_utf8(done.unwrap().stderr).unwrap();
        assert!(error.contains("has rooms already"), "{error}");
    }
    let version = sqlite.pragma_query_value(None, "user_version", |row| row.get::<_, u8>(0));
    assert_eq!(version, Ok(2));
    assert_eq!(sql(&url, "SELECT count(version) FROM public.rooms"), "4");

    // A database that is rebuilt from an SQL dump loses its version, and still has its rooms.
    sqlite.pragma_update(None, "user_version", 0).unwrap();
    let mut restore = Command::new(BINARY);
    let done = restore
        .arg("restore")
        .arg(&backup)
        .arg("--data")
        .arg(data.path())
        .output();
    assert!(String::from_utf8_lossy(&done.unwrap().stderr).contains("no release made"));
}
