//! leak-scan's search of everything that each person was sent.

use dominoes_leak_scan::dominoes::check_capture;
use dominoes_leak_scan::{Capture, Report, Secret, Verdict, Viewer};
use serde_json::Value;

use super::evening::{Evening, FLAKY, LATECOMER, STEADY, WATCHER};

pub fn check(evening: &Evening) {
    for person in [STEADY, FLAKY, WATCHER, LATECOMER] {
        let stretches = stretches(&evening.party.people[person].heard);
        assert_eq!(stretches.len(), 2);
        for (number, viewer, lines) in stretches {
            let report = search(evening, number, &capture(evening, viewer), &lines);
            // Nobody can vouch for the turns that a bot played while their socket was down.
            let was_away = |gap: &String| person == FLAKY && gap.contains("the viewer's turn");
            let is_sound = report.findings.is_empty() && report.gaps.iter().all(was_away);
            assert!(is_sound, "person {person}: {report}");
        }
    }
    check_that_leaks_are_seen(evening);
}

fn check_that_leaks_are_seen(evening: &Evening) {
    let people = &evening.party.people;
    let (_, viewer, lines) = stretches(&people[STEADY].heard).remove(0);
    let as_spectator = capture(evening, Viewer::SPECTATOR);
    let misdirected = search(evening, 0, &as_spectator, &lines);
    assert_eq!(misdirected.verdict, Verdict::Leak);
    let with_token = lines.replacen("Person 2", &people[FLAKY].token, 1);
    let planted = search(evening, 0, &capture(evening, viewer), &with_token);
    assert_eq!(planted.verdict, Verdict::Leak);
}

/// No token is ever sent down a socket, not even its owner's.
fn capture(evening: &Evening, viewer: Viewer) -> Capture {
    let mut capture = Capture::new(viewer);
    for person in &evening.party.people {
        let bytes = hex::decode(&person.token).unwrap();
        capture.secrets.push(Secret::new("a token", bytes));
    }
    capture
}

fn search(evening: &Evening, number: usize, capture: &Capture, lines: &str) -> Report {
    check_capture(&evening.records[number], capture, lines.as_bytes()).unwrap()
}

/// Somebody's messages as JSON lines, cut where the match changes, with the seat that they came to.
fn stretches(heard: &[String]) -> Vec<(usize, Viewer, String)> {
    let mut stretches: Vec<(usize, Viewer, String)> = Vec::new();
    for line in heard {
        let update = &serde_json::from_str::<Value>(line).unwrap()["update"];
        if let Some(number) = update["room"]["matchNumber"].as_u64() {
            let number = number.max(1) as usize - 1;
            if stretches.last().is_none_or(|it| it.0 != number) {
                stretches.push((number, Viewer::SPECTATOR, String::new()));
            }
            if let Some(seat) = update["view"]["viewerIds"][0].as_str() {
                stretches.last_mut().unwrap().1 = seat.parse().unwrap();
            }
        }
        stretches.last_mut().unwrap().2 += &format!("{line}\n");
    }
    stretches
}
