//! The audit of a first hand with chat, a face, a queue, a transfer, a release, a recovery key and a clock that runs out.

use dominoes_engine::Record;
use dominoes_leak_scan::dominoes::{check_capture, history, twin_record};
use dominoes_leak_scan::{Capture, Secret, Vary, Verdict, Viewer, compare};
use serde::Deserialize;
use serde_json::json;

use crate::support::{Host, Party, SECOND, TestWorld, Wiring};

const MOVER: usize = 0;
/// From the release on, this is whoever took the place over.
const RELEASED: usize = 1;
const WAITING: usize = 2;
/// By this version all of it has happened, and the first hand is still on.
const AFTERWARDS: u32 = 12;

/// The party, and every token and code that it was given.
async fn first_hand(world: TestWorld) -> (Party, Vec<String>) {
    let table = json!({"style": "dominican", "options": {"target": 100}, "table": {"clockSeconds": 10, "hideLacks": true}});
    let mut party = Party::gather(Host::in_world(world, &[]).await, table, 2).await;
    party.start().await;
    party.contribute().await;
    party.add(true).await;
    party.tell(WAITING, json!({"queue": {}})).await;
    party
        .tell(WAITING, json!({"chat": {"text": "Hurry up"}}))
        .await;
    party
        .tell(WAITING, json!({"pickAnimal": {"animal": "pig"}}))
        .await;
    party
        .tell(MOVER, json!({"nameTeam": {"side": 0, "name": "Ours"}}))
        .await;
    let unused = party.people[RELEASED].transfer_code().await;
    let code = party.people[MOVER].transfer_code().await;
    let old = party.transfer(MOVER, &code).await;
    let mut secrets = vec![old.token, code, unused, old.recovery_key];

    party.play_until(|it| it.on_turn() == Some(MOVER)).await;
    party.wait(10 * SECOND).await;
    assert_eq!(party.people[WAITING].notice(), "timedOut Person 1");
    party.host.world.advance(2 * SECOND);
    party.bot_moves().await;
    party.cut(RELEASED).await;
    let release_code = party.people[MOVER].release_code(2).await;
    let taker = party.redeem(&release_code).await;
    secrets.extend([release_code, party.people[MOVER].new_recovery_key().await]);
    party.tell(MOVER, json!({"admit": {"person": 3}})).await;
    secrets.push(std::mem::replace(&mut party.people[RELEASED], taker).token);
    party.sync().await;
    party.play_until(|it| it.view().version == AFTERWARDS).await;
    secrets.extend(party.people.iter().map(|it| it.token.clone()));
    (party, secrets)
}

#[tokio::test]
async fn nobody_is_sent_a_hidden_tile_a_token_or_anothers_code() {
    check(&Wiring::default()).await;
}

pub async fn check(wiring: &Wiring) {
    let (mut party, secrets) = first_hand(TestWorld::seeded(1).wired(wiring)).await;
    let so_far: Vec<Vec<String>> = party.people.iter().map(|it| it.heard.clone()).collect();
    party.finish().await;
    let record = Record::deserialize(&party.people[0].latest["reveal"]["record"]).unwrap();
    let search = |viewer, lines: &[String]| {
        let mut capture = Capture::new(viewer);
        for secret in &secrets {
            let bytes = hex::decode(secret).ok().filter(|it| it.len() == 32);
            capture.secrets.push(Secret::new(
                "a token or a code",
                bytes.unwrap_or(secret.clone().into()),
            ));
        }
        check_capture(&record, &capture, lines.join("\n").as_bytes()).unwrap()
    };
    let viewers = [Viewer::of([0]), Viewer::of([1]), Viewer::SPECTATOR];
    for (person, viewer) in party.people.iter().zip(viewers) {
        let report = search(viewer, &person.heard);
        assert_eq!(report.verdict, Verdict::Clean, "{report}");
    }
    let with_code: Vec<String> = party.people[WAITING]
        .heard
        .iter()
        .map(|it| it.replace("Hurry up", &secrets[1]))
        .collect();
    assert_eq!(search(Viewer::SPECTATOR, &with_code).verdict, Verdict::Leak);

    // For the rest of that hand, whoever takes a released place knows no more than a spectator.
    let position = &history(&record).unwrap()[AFTERWARDS as usize];
    for (person, viewer) in [
        (MOVER, viewers[0]),
        (RELEASED, Viewer::SPECTATOR),
        (WAITING, Viewer::SPECTATOR),
    ] {
        let mut world = TestWorld::seeded(1).wired(wiring);
        world.private_seed = 1;
        world.script = vec![twin_record(position, viewer, Vary::Match, 1).expect("a twin")];
        if person == RELEASED {
            assert_ne!(
                world.script[0].hands[0].deal.hands()[1],
                record.hands[0].deal.hands()[1]
            );
        }
        let (twin, other_secrets) = first_hand(world).await;
        assert!(other_secrets.iter().all(|it| !secrets.contains(it)));
        let all = |lines: &[String]| format!("[{}]", lines.join(","));
        assert_eq!(
            compare(&all(&so_far[person]), &all(&twin.people[person].heard)),
            None
        );
    }
}
