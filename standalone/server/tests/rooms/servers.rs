//! Several servers on one PostgreSQL.

use serde_json::json;

use crate::support::postgres::sql;
use crate::support::{
    Client, Deployment, SECOND, TestServer, TestTable, TestWorld, poll_until, with_timeout,
};

fn relayed() -> Deployment {
    Deployment {
        is_relayed: true,
        ..Deployment::on_postgres()
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_holder_that_drains_fails_its_health_serves_on_and_then_hands_over() {
    let mut table = TestTable::lobby_on(&relayed(), 2).await.dealt().await;
    let mut holder = table.holder.take().unwrap();
    let stopped = holder.drain();
    poll_until(async || holder.caller.get("/healthz").await.refusal() == (503, "SHUTTING_DOWN"))
        .await;
    table.step().await;
    let before = table.people[1].view();
    assert_eq!(table.server.metric("rooms").await, 0);

    table.server.world.advance(5 * SECOND);
    assert_eq!(
        table.people[0].errors_until_closed().await,
        ["SHUTTING_DOWN"]
    );
    assert_eq!(table.people[1].errors_until_closed().await, [""; 0]);
    with_timeout(stopped).await.unwrap();
    assert_eq!(table.server.rows("servers"), 1);
    table.reconnect(0).await;
    table.reconnect(1).await;
    assert_eq!(table.people[1].view().log[..before.log.len()], before.log);
    assert_eq!(table.server.metric("rooms").await, 1);
    table.finish().await;
}

/// The holder's lease is still good by its own clock, so only the database's check can stop its
/// write.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_whose_room_was_taken_can_neither_write_it_nor_say_that_it_did() {
    let mut table = TestTable::lobby_on(&Deployment::on_postgres(), 4)
        .await
        .dealt()
        .await;
    let other = table.server.start_another().await.unwrap();
    let leader = table.on_turn().unwrap();
    table.server.execute("DELETE FROM leases");
    let mut elsewhere = table.people[leader].another_tab();
    elsewhere.connect(&other.caller).await.unwrap();

    let person = &mut table.people[leader];
    person.send(person.first_move().unwrap()).await;
    assert_eq!(person.errors_until_closed().await, [""; 0]);
    assert_eq!((person.view().version, other.rows("moves")), (0, 0));
    elsewhere.send_ok(elsewhere.first_move().unwrap()).await;
    person.connect(&table.server.caller).await.unwrap();
    assert_eq!(person.view(), elsewhere.view());
}

/// Writes that wait together go in one statement. A room that was deleted by hand fails that
/// statement, and each write is then tried alone.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn in_a_batch_of_writes_each_room_has_its_own_result() {
    let deployment = Deployment::on_postgres();
    for is_one_deleted in [false, true] {
        let server =
            TestServer::start_in(TestWorld::seeded(1).with_deployment(&deployment), &[]).await;
        let mut people = Vec::new();
        for _ in 0..8 {
            people.push(Client::open(&server.caller, json!({"name": "A", "style": "cuban"})).await);
        }
        let without_lease = [2, 3, 6];
        let keys = without_lease.map(|room| format!("'room/{}'", people[room].code));
        server.execute(&format!(
            "DELETE FROM leases WHERE key IN ({})",
            keys.join(", ")
        ));
        let deleted = is_one_deleted.then_some(4);
        if let Some(room) = deleted {
            server.execute(&format!(
                "DELETE FROM rooms WHERE code = '{}'",
                people[room].code
            ));
        }
        for person in &mut people {
            person
                .send(json!({"nameTeam": {"side": 0, "name": "Renamed"}}))
                .await;
        }
        for (room, person) in people.iter_mut().enumerate() {
            let errors = person.sync().await;
            let has_lease = !without_lease.contains(&room);
            let is_stored = has_lease && deleted != Some(room);
            let stored = format!(
                "rooms WHERE code = '{}' AND state LIKE '%Renamed%'",
                person.code
            );
            assert_eq!(server.rows(&stored), usize::from(is_stored), "{room}");
            assert_eq!(person.room()["teams"][0] == "Renamed", is_stored, "{room}");
            assert_eq!(person.socket.is_some(), is_stored, "{room}");
            assert_eq!(
                errors == ["ROOM_NOT_FOUND"],
                deleted == Some(room),
                "{room}"
            );
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn servers_that_race_for_a_room_agree_on_one_holder() {
    let first = TestServer::start_in(
        TestWorld::seeded(1).with_deployment(&Deployment::on_postgres()),
        &[],
    )
    .await;
    let second = first.start_another().await.unwrap();
    for _ in 0..20 {
        let ticket = first
            .caller
            .post("/api/rooms", json!({"name": "A", "style": "cuban"}))
            .await
            .body;
        let join = async |server: &TestServer, name| {
            Client::join(
                &server.caller,
                ticket["code"].as_str().unwrap(),
                json!({"name": name}),
            )
            .await
        };
        let (mut one, mut other) = tokio::join!(join(&first, "B"), join(&second, "C"));
        one.sync().await;
        other.sync().await;
        assert_eq!(one.room(), other.room());
        assert!(one.room()["seats"][2]["name"].is_string());
    }
    assert_eq!(
        first.metric("rooms").await + second.metric("rooms").await,
        20
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn wrong_codes_count_together_on_every_server() {
    let table = TestTable::lobby_on(&relayed(), 1).await;
    let callers = [&table.server.caller, &table.holder.as_ref().unwrap().caller];
    let guesses = (0..30).map(|number| callers[number % 2].get("/api/rooms/AAAAAA"));
    let replies = futures_util::future::join_all(guesses).await;
    assert_eq!(
        replies.iter().filter(|reply| reply.status == 404).count(),
        20
    );
    for caller in callers {
        assert_eq!(
            caller.get(&table.path("")).await.refusal(),
            (429, "TOO_MANY_GUESSES")
        );
    }
    table.server.world.advance(30 * SECOND);
    assert_eq!(callers[0].get(&table.path("")).await.status, 200);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn only_the_hash_of_a_token_or_a_code_reaches_a_database_that_logs_its_statements() {
    let deployment = relayed();
    let postgres = deployment.postgres.as_ref().unwrap();
    let settings = "ALTER ROLE dominoes SET log_statement = 'all'";
    sql(&postgres.url("postgres"), settings);
    let mut table = TestTable::lobby_on(&deployment, 3).await;
    table.reconnect(0).await;
    let mut secrets: Vec<String> = table
        .people
        .iter()
        .map(|person| person.token.clone())
        .collect();
    let second_hello = json!({"hello": {"token": secrets[1]}});
    assert_eq!(table.people[1].refusal(second_hello).await, "BAD_REQUEST");
    secrets.push(table.people[0].recovery_key.clone());
    table.drop_connection(2).await;
    for code in [
        table.people[1].transfer_code().await,
        table.people[0].release_code(3).await,
        table.people[0].new_recovery_key().await,
    ] {
        secrets.extend([table.redeem(&code).await.token, code]);
    }
    let back = json!({"name": "Again", "formerToken": secrets[2]});
    secrets.push(table.join(back).await.token);

    let log = std::fs::read_to_string(postgres.dir.path().join("log")).unwrap();
    assert!(log.contains("pg_notify") && log.contains("newRecoveryKey"));
    secrets.retain(|secret| log.contains(secret));
    assert_eq!(secrets, [""; 0]);
}
