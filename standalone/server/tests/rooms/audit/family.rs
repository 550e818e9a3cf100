//! The audit of a first hand with chat, a face, a queue, a transfer, a release, a recovery key and a clock that runs out.

use dominoes_engine::Record;
use dominoes_leak_scan::dominoes::{check_capture, history, twin_record};
use dominoes_leak_scan::{Capture, Secret, Vary, Verdict, Viewer, compare};
use serde::Deserialize;
use serde_json::json;

use crate::support::{Deployment, SECOND, TestServer, TestTable, TestWorld};

const MOVER: usize = 0;
/// The person whose place is released, and from then on whoever took that place over.
const RELEASED: usize = 1;
const WAITING: usize = 2;
/// By this version every event has happened, and the first hand is still in play.
const AFTERWARDS: u32 = 12;

/// Plays part of a first hand, and returns the table with every token and code that it was given.
async fn first_hand(world: TestWorld) -> (TestTable, Vec<String>) {
    let new_room = json!({"style": "dominican", "options": {"target": 100}, "table": {"clockSeconds": 10, "hideLacks": true}});
    let mut table = TestTable::open(TestServer::start_in(world, &[]).await, new_room, 2).await;
    table.start().await;
    table.contribute().await;
    table.add(true).await;
    table.send_ok(WAITING, json!({"queue": {}})).await;
    table
        .send_ok(WAITING, json!({"chat": {"text": "Hurry up"}}))
        .await;
    table
        .send_ok(WAITING, json!({"pickAnimal": {"animal": "pig"}}))
        .await;
    table
        .send_ok(MOVER, json!({"nameTeam": {"side": 0, "name": "Ours"}}))
        .await;
    let unused = table.people[RELEASED].transfer_code().await;
    let code = table.people[MOVER].transfer_code().await;
    let old = table.transfer(MOVER, &code).await;
    let mut secrets = vec![old.token, code, unused, old.recovery_key];

    table
        .play_until(|table| table.on_turn() == Some(MOVER))
        .await;
    table.wait(10 * SECOND).await;
    assert_eq!(table.people[WAITING].notice(), "timedOut Person 1");
    table.server.world.advance(2 * SECOND);
    table.wait_for_bot_move().await;
    table.drop_connection(RELEASED).await;
    let release_code = table.people[MOVER].release_code(2).await;
    let taker = table.redeem(&release_code).await;
    secrets.extend([release_code, table.people[MOVER].new_recovery_key().await]);
    table.send_ok(MOVER, json!({"admit": {"person": 3}})).await;
    secrets.push(std::mem::replace(&mut table.people[RELEASED], taker).token);
    table.sync().await;
    table
        .play_until(|table| table.view().version == AFTERWARDS)
        .await;
    secrets.extend(table.people.iter().map(|person| person.token.clone()));
    (table, secrets)
}

#[tokio::test]
async fn nobody_is_sent_a_hidden_tile_a_token_or_anothers_code() {
    check(&Deployment::default()).await;
}

pub async fn check(deployment: &Deployment) {
    let (mut table, secrets) = first_hand(TestWorld::seeded(1).with_deployment(deployment)).await;
    let so_far: Vec<Vec<String>> = table
        .people
        .iter()
        .map(|person| person.received.clone())
        .collect();
    table.finish().await;
    let record = Record::deserialize(&table.people[0].latest["reveal"]["record"]).unwrap();
    let search = |viewer, lines: &[String]| {
        let mut capture = Capture::new(viewer);
        for secret in &secrets {
            let bytes = hex::decode(secret).ok().filter(|bytes| bytes.len() == 32);
            capture.secrets.push(Secret::new(
                "a token or a code",
                bytes.unwrap_or(secret.clone().into()),
            ));
        }
        check_capture(&record, &capture, lines.join("\n").as_bytes()).unwrap()
    };
    let viewers = [Viewer::of([0]), Viewer::of([1]), Viewer::SPECTATOR];
    for (person, viewer) in table.people.iter().zip(viewers) {
        let report = search(viewer, &person.received);
        assert_eq!(report.verdict, Verdict::Clean, "{report}");
    }
    let with_code: Vec<String> = table.people[WAITING]
        .received
        .iter()
        .map(|message| message.replace("Hurry up", &secrets[1]))
        .collect();
    assert_eq!(search(Viewer::SPECTATOR, &with_code).verdict, Verdict::Leak);

    // For the rest of that hand, whoever takes a released place knows no more than a spectator.
    let position = &history(&record).unwrap()[AFTERWARDS as usize];
    for (person, viewer) in [
        (MOVER, viewers[0]),
        (RELEASED, Viewer::SPECTATOR),
        (WAITING, Viewer::SPECTATOR),
    ] {
        let mut world = TestWorld::seeded(1).with_deployment(deployment);
        world.private_seed = 1;
        world.script = vec![twin_record(position, viewer, Vary::Match, 1).expect("a twin")];
        if person == RELEASED {
            assert_ne!(
                world.script[0].hands[0].deal.hands()[1],
                record.hands[0].deal.hands()[1]
            );
        }
        let (twin, other_secrets) = first_hand(world).await;
        assert!(other_secrets.iter().all(|secret| !secrets.contains(secret)));
        let all = |lines: &[String]| format!("[{}]", lines.join(","));
        assert_eq!(
            compare(&all(&so_far[person]), &all(&twin.people[person].received)),
            None
        );
    }
}
