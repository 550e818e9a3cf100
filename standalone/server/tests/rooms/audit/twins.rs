//! Twin worlds: the same evening on another server, with other tokens, and other hidden tiles or
//! another secret. One person must have been sent the very same bytes.

use dominoes_engine::{Commitment, Record};
use dominoes_leak_scan::dominoes::{history, twin_record};
use dominoes_leak_scan::{Difference, Vary, Viewer, compare};
use serde_json::Value;

use super::evening::{Evening, FLAKY, LATECOMER, Moment, STEADY, WATCHER};
use crate::support::TestWorld;

/// By then everybody has reconnected, and a bot has stood in and handed the seat back.
const AFTER_THE_TAKEOVER: u32 = 10;

/// Gives whether a twin moved the tiles that the latecomer's seat had held before them.
pub async fn check(table: &Value, real: &Evening) -> bool {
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
        let twin = replay(table, real, record, moment).await;
        let found = difference(real, &twin, person, moment);
        assert_eq!(found, None, "person {person} at {moment:?}");
        if viewer == Viewer::SPECTATOR {
            // Those who hold the tiles that were moved can tell.
            let tells = |other| difference(real, &twin, other, moment).is_some();
            assert!(tells(STEADY) || tells(FLAKY));
        }
    }
    check_another_secret(table, real, (0, second_hand)).await;
    check_another_secret(table, real, rematch).await;
    check_the_latecomer(table, real, (0, second_hand)).await
}

async fn check_another_secret(table: &Value, real: &Evening, moment: Moment) {
    let record = twin_of(real, moment, Viewer::SPECTATOR, Vary::Secret).expect("a twin");
    let commitment = |it: &Record| Commitment::new(it.secret.unwrap(), &it.rules).to_string();
    let (theirs, ours) = (commitment(&record), commitment(&real.records[moment.0]));
    assert_ne!(theirs, ours);
    let mut twin = replay(table, real, record, moment).await;
    for person in [STEADY, FLAKY, WATCHER, LATECOMER] {
        for line in &mut twin.party.people[person].heard {
            *line = line.replace(&theirs, &ours);
        }
        assert_eq!(difference(real, &twin, person, moment), None);
    }
}

/// They watched the first hand and hold a seat in the second, so each hand has its own twin.
async fn check_the_latecomer(table: &Value, real: &Evening, moment: Moment) -> bool {
    let mut record = twin_of(real, moment, Viewer::of([2]), Vary::Round).expect("a twin");
    let position = &history(&real.records[0]).unwrap()[moment.1 as usize];
    let watched = |seed| twin_record(position, Viewer::SPECTATOR, Vary::Match, seed);
    let held = |record: &Record| record.hands[0].deal.hands()[2];
    let mut twins = (0..20).filter_map(watched);
    let moved = twins.find(|twin| held(twin) != held(&real.records[0]));
    if let Some(twin) = &moved {
        record.hands[0] = twin.hands[0].clone();
    }
    let twin = replay(table, real, record, moment).await;
    assert_eq!(difference(real, &twin, LATECOMER, moment), None);
    moved.is_some()
}

fn twin_of(real: &Evening, moment: Moment, viewer: Viewer, vary: Vary) -> Option<Record> {
    let positions = history(&real.records[moment.0]).unwrap();
    twin_record(&positions[moment.1 as usize], viewer, vary, 1)
}

async fn replay(table: &Value, real: &Evening, record: Record, moment: Moment) -> Evening {
    let original = &real.party.host.world;
    let mut world = TestWorld::seeded(original.seed).wired(&original.wiring);
    world.private_seed = 1;
    world.script = [&real.records[..moment.0], &[record]].concat();
    let twin = Evening::play(table, world, Some(moment)).await;
    assert_ne!(twin.party.people[0].token, real.party.people[0].token);
    twin
}

fn difference(real: &Evening, twin: &Evening, person: usize, at: Moment) -> Option<Difference> {
    let all = |evening: &Evening| format!("[{}]", evening.heard(person, at).join(","));
    compare(&all(real), &all(twin))
}
