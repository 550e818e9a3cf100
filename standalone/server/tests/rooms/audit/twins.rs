//! A twin is the same scenario on another server, with other tokens, and with other hidden tiles or
//! another secret. A person who cannot see the difference must be sent the very same bytes.

use dominoes_engine::{Commitment, Record};
use dominoes_leak_scan::dominoes::{history, twin_record};
use dominoes_leak_scan::{Difference, Vary, Viewer, compare};
use serde_json::Value;

use super::scenario::{FLAKY, LATECOMER, Moment, STEADY, Scenario, WATCHER};
use crate::support::TestWorld;

/// By this version everybody has reconnected, and a bot has stood in and handed the seat back.
const AFTER_THE_TAKEOVER: u32 = 10;

/// Returns whether a twin moved the tiles that the latecomer's seat held before they took it.
pub async fn check(new_room: &Value, real: &Scenario) -> bool {
    let second_hand = real.records[0].hands[0].moves.len() as u32 + 1;
    let (first, rematch) = ((0, AFTER_THE_TAKEOVER), (1, AFTER_THE_TAKEOVER));
    let (steady, flaky, third) = (Viewer::of([0]), Viewer::of([1]), Viewer::of([2]));
    let cases = [
        (STEADY, steady, first),
        (FLAKY, flaky, first),
        (WATCHER, Viewer::SPECTATOR, first),
        (LATECOMER, Viewer::SPECTATOR, first),
        (FLAKY, flaky, (0, second_hand)),
        (FLAKY, flaky, rematch),
        (WATCHER, Viewer::SPECTATOR, rematch),
        (LATECOMER, third, rematch),
    ];
    for (person, viewer, moment) in cases {
        let record = twin_of(real, moment, viewer, Vary::Match).expect("a twin");
        let twin = replay(new_room, real, record, moment).await;
        let found = difference(real, &twin, person, moment);
        assert_eq!(found, None, "person {person} at {moment:?}");
        if viewer == Viewer::SPECTATOR {
            // Those who hold the tiles that were moved can tell.
            let can_tell = |other| difference(real, &twin, other, moment).is_some();
            assert!(can_tell(STEADY) || can_tell(FLAKY));
        }
    }
    check_another_secret(new_room, real, (0, second_hand)).await;
    check_another_secret(new_room, real, rematch).await;
    check_the_latecomer(new_room, real, (0, second_hand)).await
}

async fn check_another_secret(new_room: &Value, real: &Scenario, moment: Moment) {
    let record = twin_of(real, moment, Viewer::SPECTATOR, Vary::Secret).expect("a twin");
    let commitment =
        |record: &Record| Commitment::new(record.secret.unwrap(), &record.rules).to_string();
    let (theirs, ours) = (commitment(&record), commitment(&real.records[moment.0]));
    assert_ne!(theirs, ours);
    let mut twin = replay(new_room, real, record, moment).await;
    for person in [STEADY, FLAKY, WATCHER, LATECOMER] {
        for line in &mut twin.table.people[person].received {
            *line = line.replace(&theirs, &ours);
        }
        assert_eq!(difference(real, &twin, person, moment), None);
    }
}

/// The latecomer watched the first hand and holds a seat in the second, so each hand has its own
/// twin.
async fn check_the_latecomer(new_room: &Value, real: &Scenario, moment: Moment) -> bool {
    let mut record = twin_of(real, moment, Viewer::of([2]), Vary::Round).expect("a twin");
    let position = &history(&real.records[0]).unwrap()[moment.1 as usize];
    let watched = |seed| twin_record(position, Viewer::SPECTATOR, Vary::Match, seed);
    let held = |record: &Record| record.hands[0].deal.hands()[2];
    let mut twins = (0..20).filter_map(watched);
    let moved = twins.find(|twin| held(twin) != held(&real.records[0]));
    if let Some(twin) = &moved {
        record.hands[0] = twin.hands[0].clone();
    }
    let twin = replay(new_room, real, record, moment).await;
    assert_eq!(difference(real, &twin, LATECOMER, moment), None);
    moved.is_some()
}

fn twin_of(real: &Scenario, moment: Moment, viewer: Viewer, vary: Vary) -> Option<Record> {
    let positions = history(&real.records[moment.0]).unwrap();
    twin_record(&positions[moment.1 as usize], viewer, vary, 1)
}

async fn replay(new_room: &Value, real: &Scenario, record: Record, moment: Moment) -> Scenario {
    let original = &real.table.server.world;
    let mut world = TestWorld::seeded(original.seed).with_deployment(&original.deployment);
    world.private_seed = 1;
    world.script = [&real.records[..moment.0], &[record]].concat();
    let twin = Scenario::play(new_room, world, Some(moment)).await;
    assert_ne!(twin.table.people[0].token, real.table.people[0].token);
    twin
}

fn difference(real: &Scenario, twin: &Scenario, person: usize, at: Moment) -> Option<Difference> {
    let all = |scenario: &Scenario| format!("[{}]", scenario.received(person, at).join(","));
    compare(&all(real), &all(twin))
}
