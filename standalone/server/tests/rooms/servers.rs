//! Several servers on one PostgreSQL.

use serde_json::json;

use crate::support::postgres::sql;
use crate::support::{Client, Host, Party, SECOND, TestWorld, Wiring, soon, until};

fn relayed() -> Wiring {
    Wiring {
        is_relayed: true,
        ..Wiring::on_postgres()
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_holder_that_drains_fails_its_health_serves_on_and_then_hands_over() {
    let mut party = Party::wired(&relayed(), 2).await.dealt().await;
    let mut holder = party.holder.take().unwrap();
    let stopped = holder.drain();
    until(async || holder.caller.get("/healthz").await.refusal() == (503, "SHUTTING_DOWN")).await;
    party.step().await;
    let before = party.people[1].view();
    assert_eq!(party.host.metric("rooms").await, 0);

    party.host.world.advance(5 * SECOND);
    assert_eq!(party.people[0].closing().await, ["SHUTTING_DOWN"]);
    assert_eq!(party.people[1].closing().await, [""; 0]);
    soon(stopped).await.unwrap();
    assert_eq!(party.host.rows("servers"), 1);
    party.reconnect(0).await;
    party.reconnect(1).await;
    assert_eq!(party.people[1].view().log[..before.log.len()], before.log);
    assert_eq!(party.host.metric("rooms").await, 1);
    party.finish().await;
}

/// The holder's lease is still good by its own clock, so only the fence can stop it.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_whose_room_was_taken_can_neither_write_it_nor_say_that_it_did() {
    let mut party = Party::wired(&Wiring::on_postgres(), 4).await.dealt().await;
    let (other, leader) = (party.host.beside().await.unwrap(), party.on_turn().unwrap());
    party.host.execute("DELETE FROM leases");
    let mut elsewhere = party.people[leader].twin();
    elsewhere.connect(&other.caller).await.unwrap();

    let person = &mut party.people[leader];
    person.send(person.first_move().unwrap()).await;
    assert_eq!(person.closing().await, [""; 0]);
    assert_eq!((person.view().version, other.rows("moves")), (0, 0));
    elsewhere.tell(elsewhere.first_move().unwrap()).await;
    person.connect(&party.host.caller).await.unwrap();
    assert_eq!(person.view(), elsewhere.view());
}

/// Writes that wait together go in one statement. A room that was deleted by hand fails that
/// statement, and each write is then tried alone.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn in_a_batch_of_writes_each_room_has_its_own_result() {
    let wiring = Wiring::on_postgres();
    for is_one_deleted in [false, true] {
        let host = Host::in_world(TestWorld::seeded(1).wired(&wiring), &[]).await;
        let mut people = Vec::new();
        for _ in 0..8 {
            people.push(Client::open(&host.caller, json!({"name": "A", "style": "cuban"})).await);
        }
        let without_lease = [2, 3, 6];
        let keys = without_lease.map(|room| format!("'room/{}'", people[room].code));
        host.execute(&format!(
            "DELETE FROM leases WHERE key IN ({})",
            keys.join(", ")
        ));
        let deleted = is_one_deleted.then_some(4);
        if let Some(room) = deleted {
            host.execute(&format!(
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
            assert_eq!(host.rows(&stored), usize::from(is_stored), "{room}");
            assert_eq!(person.room()["teams"][0] == "Renamed", is_stored, "{room}");
            assert_eq!(person.socket.is_some(), has_lease, "{room}");
            assert_eq!(
                errors == ["STORAGE_FAILED"],
                deleted == Some(room),
                "{room}"
            );
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn servers_that_race_for_a_room_agree_on_one_holder() {
    let first = Host::in_world(TestWorld::seeded(1).wired(&Wiring::on_postgres()), &[]).await;
    let second = first.beside().await.unwrap();
    for _ in 0..20 {
        let ticket = first
            .caller
            .post("/api/rooms", json!({"name": "A", "style": "cuban"}))
            .await
            .body;
        let join = async |host: &Host, name| {
            Client::join(
                &host.caller,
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
    let party = Party::wired(&relayed(), 1).await;
    let callers = [&party.host.caller, &party.holder.as_ref().unwrap().caller];
    let guesses = (0..30).map(|number| callers[number % 2].get("/api/rooms/AAAAAA"));
    let replies = futures_util::future::join_all(guesses).await;
    assert_eq!(
        replies.iter().filter(|reply| reply.status == 404).count(),
        20
    );
    for caller in callers {
        assert_eq!(
            caller.get(&party.path("")).await.refusal(),
            (429, "TOO_MANY_GUESSES")
        );
    }
    party.host.world.advance(30 * SECOND);
    assert_eq!(callers[0].get(&party.path("")).await.status, 200);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn only_the_hash_of_a_token_or_a_code_reaches_a_database_that_logs_its_statements() {
    let wiring = relayed();
    let postgres = wiring.postgres.as_ref().unwrap();
    let settings = "ALTER ROLE dominoes SET log_statement = 'all'";
    sql(&postgres.url("postgres"), settings);
    let mut party = Party::wired(&wiring, 3).await;
    party.reconnect(0).await;
    let mut secrets: Vec<String> = party
        .people
        .iter()
        .map(|person| person.token.clone())
        .collect();
    let second_hello = json!({"hello": {"token": secrets[1]}});
    assert_eq!(party.people[1].refusal(second_hello).await, "BAD_REQUEST");
    secrets.push(party.people[0].recovery_key.clone());
    party.cut(2).await;
    for code in [
        party.people[1].transfer_code().await,
        party.people[0].release_code(3).await,
        party.people[0].new_recovery_key().await,
    ] {
        secrets.extend([party.redeem(&code).await.token, code]);
    }
    let back = json!({"name": "Again", "formerToken": secrets[2]});
    secrets.push(party.join(back).await.token);

    let log = std::fs::read_to_string(postgres.dir.path().join("log")).unwrap();
    assert!(log.contains("pg_notify") && log.contains("newRecoveryKey"));
    secrets.retain(|secret| log.contains(secret));
    assert_eq!(secrets, [""; 0]);
}
