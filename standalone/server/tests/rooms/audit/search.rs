//! leak-scan's search of everything that each person was sent.

use dominoes_leak_scan::dominoes::check_capture;
use dominoes_leak_scan::{Capture, Report, Secret, Verdict, Viewer};
use serde_json::Value;

use super::scenario::{FLAKY, LATECOMER, STEADY, Scenario, WATCHER};

pub fn check(scenario: &Scenario) {
    for person in [STEADY, FLAKY, WATCHER, LATECOMER] {
        let parts = split_by_match(&scenario.table.people[person].received);
        assert_eq!(parts.len(), 2);
        for (number, viewer, lines) in parts {
            let report = search(scenario, number, &capture(scenario, viewer), &lines);
            // The scanner cannot check the turns that a bot played while the person's socket was
            // down.
            let was_away = |gap: &String| person == FLAKY && gap.contains("the viewer's turn");
            let is_sound = report.findings.is_empty() && report.gaps.iter().all(was_away);
            assert!(is_sound, "person {person}: {report}");
        }
    }
    check_that_leaks_are_seen(scenario);
}

fn check_that_leaks_are_seen(scenario: &Scenario) {
    let people = &scenario.table.people;
    let (_, viewer, lines) = split_by_match(&people[STEADY].received).remove(0);
    let as_spectator = capture(scenario, Viewer::SPECTATOR);
    let misdirected = search(scenario, 0, &as_spectator, &lines);
    assert_eq!(misdirected.verdict, Verdict::Leak);
    let with_token = lines.replacen("Person 2", &people[FLAKY].token, 1);
    let planted = search(scenario, 0, &capture(scenario, viewer), &with_token);
    assert_eq!(planted.verdict, Verdict::Leak);
}

/// No token is ever sent down a socket, not even its owner's.
fn capture(scenario: &Scenario, viewer: Viewer) -> Capture {
    let mut capture = Capture::new(viewer);
    for person in &scenario.table.people {
        let bytes = hex::decode(&person.token).unwrap();
        capture.secrets.push(Secret::new("a token", bytes));
    }
    capture
}

fn search(scenario: &Scenario, number: usize, capture: &Capture, lines: &str) -> Report {
    check_capture(&scenario.records[number], capture, lines.as_bytes()).unwrap()
}

/// Splits a person's messages by match. Each part has the match's index, the last seat that the
/// person held in it, and the messages as JSON lines.
fn split_by_match(received: &[String]) -> Vec<(usize, Viewer, String)> {
    let mut parts: Vec<(usize, Viewer, String)> = Vec::new();
    for line in received {
        let update = &serde_json::from_str::<Value>(line).unwrap()["update"];
        if let Some(number) = update["room"]["matchNumber"].as_u64() {
            let number = number.max(1) as usize - 1;
            if parts.last().is_none_or(|part| part.0 != number) {
                parts.push((number, Viewer::SPECTATOR, String::new()));
            }
            if let Some(seat) = update["view"]["viewerIds"][0].as_str() {
                parts.last_mut().unwrap().1 = seat.parse().unwrap();
            }
        }
        parts.last_mut().unwrap().2 += &format!("{line}\n");
    }
    parts
}
