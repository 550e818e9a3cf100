//! leak-scan keeps a table of this server's frames. Every kind is sent here, so it cannot drift.

use dominoes_engine::Record;
use dominoes_leak_scan::dominoes::check_capture;
use dominoes_leak_scan::{Capture, Verdict, Viewer};
use dominoes_protocol::Animal;
use serde::Deserialize;
use serde_json::json;

use crate::support::{Host, Party, TestWorld};

/// With the match's number, such a code spells a tile: `XCPKM3-1`.
async fn room_whose_code_ends_in_a_pip_count() -> Party {
    for seed in 0..200 {
        let host = Host::in_world(TestWorld::seeded(seed), &[]).await;
        let table = json!({"style": "dominican", "options": {"target": 100}});
        let party = Party::gather(host, table, 2).await;
        if party.people[0].code.ends_with(['3', '4']) {
            return party;
        }
    }
    panic!("no room's code ended in 3 or 4");
}

/// Everybody hears the reply to a GET.
async fn get(party: &mut Party, path: &str) {
    let reply = party.host.caller.get(path).await;
    for person in &mut party.people {
        person.heard.push(reply.body.to_string());
    }
}

async fn ask_for_everything(party: &mut Party) {
    for path in [
        party.path(""),
        party.path("/matches/1"),
        party.path("/matches"),
        party.path("/standings"),
        "/healthz".into(),
    ] {
        get(party, &path).await;
    }
    let seat = party.path("/seat");
    for person in &mut party.people {
        let reply = party
            .host
            .caller
            .post(&seat, json!({"token": person.token}));
        person.heard.push(reply.await.body.to_string());
    }
}

#[tokio::test]
async fn all_that_the_server_sends_is_clean_with_no_flags() {
    let mut party = room_whose_code_ends_in_a_pip_count().await;
    let join = party.path("/join");
    let ticket = json!({"name": "Absent", "watch": true});
    let ticket = party.host.caller.post(&join, ticket).await;
    let watcher = party.add(true).await;
    party.people[watcher]
        .heard
        .insert(0, ticket.body.to_string());
    let opened = json!({"name": "Elsewhere", "style": "cuban"});
    let opened = party.host.caller.post("/api/rooms", opened).await;
    party.people[0].heard.insert(0, opened.body.to_string());
    let team = json!({"nameTeam": {"side": 0, "name": "Doble Seis"}});
    party.tell(0, team).await;
    ask_for_everything(&mut party).await;
    party.start().await;
    party.contribute().await;

    party.tell(1, json!({"emote": {"emote": "clap"}})).await;
    for animal in Animal::ALL {
        party
            .tell(0, json!({"pickAnimal": {"animal": animal}}))
            .await;
    }
    party.tell(watcher, json!({"sit": {"seat": "p3"}})).await;
    party
        .tell(1, json!({"chat": {"text": "Good luck, everybody"}}))
        .await;
    party.tell(1, json!({"transfer": {}})).await;
    party.tell(1, json!({"offer": {"to": "callOff"}})).await;
    party.tell(watcher, json!({"queue": {}})).await;
    party
        .tell(
            0,
            json!({"setTable": {"name": "Sundays", "language": "es", "clockSeconds": 600, "hideLacks": true}}),
        )
        .await;
    let stale = json!({"act": {"version": 99, "action": {"type": "pass"}}});
    for mistake in [stale, json!({"start": {}}), json!({"sit": {"seat": 7}})] {
        assert_ne!(party.people[1].refusal(mistake).await, "");
    }
    let guest = party.add(true).await;
    let last = party.add(true).await;
    party.tell(guest, json!({"queue": {}})).await;
    let ahead = party.people[last].refusal(json!({"sit": {"seat": "p4"}}));
    assert_eq!(ahead.await, "QUEUE_FIRST");
    let refusal = party.people[last]
        .heard
        .iter()
        .rfind(|it| it.contains("QUEUE_FIRST"));
    let refusal = refusal.unwrap().clone();
    party.people[0].heard.push(refusal);
    party.people.pop().unwrap().leave().await;
    party.tell(0, json!({"admit": {"person": 5}})).await;
    party.tell(0, json!({"handOver": {"person": 2}})).await;
    party.tell(1, json!({"newRecoveryKey": {}})).await;
    party.tell(1, json!({"release": {"person": 3}})).await;
    party.people[guest].hang_up().await;
    party.people.pop();
    party.tell(1, json!({"remove": {"person": 5}})).await;
    party.cut(1).await;
    party.reconnect(1).await;
    ask_for_everything(&mut party).await;
    party.finish().await;
    ask_for_everything(&mut party).await;

    let record = Record::deserialize(&party.people[0].latest["reveal"]["record"]).unwrap();
    for (seat, person) in party.people.iter().enumerate() {
        let (capture, lines) = (Capture::new(Viewer::of([seat])), person.heard.join("\n"));
        let report = check_capture(&record, &capture, lines.as_bytes()).unwrap();
        assert_eq!(report.verdict, Verdict::Clean, "{report}");
    }
}
