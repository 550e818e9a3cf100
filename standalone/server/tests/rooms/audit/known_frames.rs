//! leak-scan keeps a list of this server's frames. This test sends every kind, so the list cannot
//! drift.

use dominoes_engine::Record;
use dominoes_leak_scan::dominoes::check_capture;
use dominoes_leak_scan::{Capture, Verdict, Viewer};
use dominoes_protocol::Animal;
use serde::Deserialize;
use serde_json::json;

use crate::support::{TestServer, TestTable, TestWorld};

/// Followed by the match's number, such a code spells a tile: `XCPKM3-1`.
async fn room_whose_code_ends_in_a_pip_count() -> TestTable {
    for seed in 0..200 {
        let server = TestServer::start_in(TestWorld::seeded(seed), &[]).await;
        let new_room = json!({"style": "dominican", "options": {"target": 100}});
        let table = TestTable::open(server, new_room, 2).await;
        if table.people[0].code.ends_with(['3', '4']) {
            return table;
        }
    }
    panic!("no room's code ended in 3 or 4");
}

/// Adds the reply to a GET to what each person has received.
async fn get(table: &mut TestTable, path: &str) {
    let reply = table.server.caller.get(path).await;
    for person in &mut table.people {
        person.received.push(reply.body.to_string());
    }
}

async fn ask_for_everything(table: &mut TestTable) {
    for path in [
        table.path(""),
        table.path("/matches/1"),
        table.path("/matches"),
        table.path("/standings"),
        "/healthz".into(),
    ] {
        get(table, &path).await;
    }
    let seat = table.path("/seat");
    for person in &mut table.people {
        let reply = table
            .server
            .caller
            .post(&seat, json!({"token": person.token}));
        person.received.push(reply.await.body.to_string());
    }
}

#[tokio::test]
async fn all_that_the_server_sends_is_clean_with_no_flags() {
    let mut table = room_whose_code_ends_in_a_pip_count().await;
    let join = table.path("/join");
    let ticket = json!({"name": "Absent", "watch": true});
    let ticket = table.server.caller.post(&join, ticket).await;
    let watcher = table.add(true).await;
    table.people[watcher]
        .received
        .insert(0, ticket.body.to_string());
    let opened = json!({"name": "Elsewhere", "style": "cuban"});
    let opened = table.server.caller.post("/api/rooms", opened).await;
    table.people[0].received.insert(0, opened.body.to_string());
    let team = json!({"nameTeam": {"side": 0, "name": "Doble Seis"}});
    table.send_ok(0, team).await;
    ask_for_everything(&mut table).await;
    table.start().await;
    table.contribute().await;

    table.send_ok(1, json!({"emote": {"emote": "clap"}})).await;
    for animal in Animal::ALL {
        table
            .send_ok(0, json!({"pickAnimal": {"animal": animal}}))
            .await;
    }
    table.send_ok(watcher, json!({"sit": {"seat": "p3"}})).await;
    table
        .send_ok(1, json!({"chat": {"text": "Good luck, everybody"}}))
        .await;
    table.send_ok(1, json!({"transfer": {}})).await;
    table.send_ok(1, json!({"offer": {"to": "callOff"}})).await;
    table.send_ok(watcher, json!({"queue": {}})).await;
    table
        .send_ok(
            0,
            json!({"setTable": {"name": "Sundays", "language": "es", "clockSeconds": 600, "hideLacks": true}}),
        )
        .await;
    let stale = json!({"act": {"version": 99, "action": {"type": "pass"}}});
    for mistake in [stale, json!({"start": {}}), json!({"sit": {"seat": 7}})] {
        assert_ne!(table.people[1].refusal(mistake).await, "");
    }
    let guest = table.add(true).await;
    let last = table.add(true).await;
    table.send_ok(guest, json!({"queue": {}})).await;
    let ahead = table.people[last].refusal(json!({"sit": {"seat": "p4"}}));
    assert_eq!(ahead.await, "QUEUE_FIRST");
    let refusal = table.people[last]
        .received
        .iter()
        .rfind(|message| message.contains("QUEUE_FIRST"));
    let refusal = refusal.unwrap().clone();
    table.people[0].received.push(refusal);
    table.people.pop().unwrap().leave().await;
    table.send_ok(0, json!({"admit": {"person": 5}})).await;
    table.send_ok(0, json!({"handOver": {"person": 2}})).await;
    table.send_ok(1, json!({"newRecoveryKey": {}})).await;
    table.send_ok(1, json!({"release": {"person": 3}})).await;
    table.people[guest].disconnect().await;
    table.people.pop();
    table.send_ok(1, json!({"remove": {"person": 5}})).await;
    table.drop_connection(1).await;
    table.reconnect(1).await;
    ask_for_everything(&mut table).await;
    table.finish().await;
    ask_for_everything(&mut table).await;

    let record = Record::deserialize(&table.people[0].latest["reveal"]["record"]).unwrap();
    for (seat, person) in table.people.iter().enumerate() {
        let capture = Capture::new(Viewer::of([seat]));
        let lines = person.received.join("\n");
        let report = check_capture(&record, &capture, lines.as_bytes()).unwrap();
        assert_eq!(report.verdict, Verdict::Clean, "{report}");
    }
}
