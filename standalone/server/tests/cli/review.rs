//! `dominoes review`.

use serde_json::{Value, json};

use crate::{played_record, run};

/// Seat 1 passes up the 5-0 that scores ten.
const RECORD: &str = r#"{"format":1,"style":"all-fives","seats":2,"options":{"tiles":"5"},"hands":[{"deal":[["5-5","1-0","2-0","3-0","4-0"],["5-0","2-1","3-1","4-1","5-1"]],"moves":["5-5","5-1R"]}],"start":[230,240]}"#;

#[test]
fn only_choices_are_graded_and_moves_read_as_in_a_record() {
    let (status, lines) = run("review - --json", RECORD);
    let reply: Value = lines[0].parse().unwrap();
    let [graded] = &reply["moves"].as_array().unwrap()[..] else {
        panic!("the forced lead was graded, or the answer was not: {reply}");
    };
    let fields = [
        "hand", "move", "seat", "played", "best", "mistake", "reason",
    ];
    assert_eq!(
        json!(fields.map(|field| &graded[field])),
        json!([
            0,
            1,
            1,
            "5-1R",
            "5-0L",
            true,
            "the best move makes 0 + (5 + 5) = 10, for 10; this one makes (5 + 5) + 1 = 11, for nothing"
        ])
    );
    assert!(status == 0 && graded["loss"].as_f64().unwrap() >= 0.0);
    assert_eq!(reply["hands"][0]["chances"].as_array().unwrap().len(), 3);
}

#[test]
fn the_default_seed_is_fixed_and_another_samples_otherwise() {
    let usual = run("review - --json", RECORD);
    assert_eq!(run("review - --json --seed 1", RECORD), usual);
    assert_ne!(run("review - --json --seed 2", RECORD), usual);
}

#[test]
fn people_are_told_the_mistake_and_a_refused_record_costs_only_itself() {
    let refused = RECORD.replace("5-1R", "2-1R");
    let (status, lines) = run("review -", format!("{refused}\n{RECORD}"));
    assert!(status == 1 && lines[0].contains("TILE_DOES_NOT_FIT"));
    let told = |text| lines.iter().any(|line| line.contains(text));
    assert!(told("MISTAKE: 5-0L was better") && told("Player 2: choices 1, mistakes 1"));
}

#[test]
fn hard_grades_unless_master_is_asked_for() {
    let mut record = played_record();
    record["hands"].as_array_mut().unwrap().truncate(1);
    let record = record.to_string();
    let usual = run("review - --json", &record);
    assert_eq!(run("review - --json --level hard", &record), usual);
    let (status, lines) = run("review - --json --level master", &record);
    assert!(status == 0 && lines != usual.1, "{lines:?}");
    let (status, lines) = run("review - --level easy", &record);
    assert!(status != 0 && lines.concat().contains("hard, master"));
}

#[test]
fn a_mistake_with_no_reason_is_shown_by_example() {
    let (_, lines) = run("review -", played_record().to_string());
    let has_no_reason = |line: &String| line.contains("MISTAKE") && line.matches(':').count() == 1;
    let is_example = |line: &String| line.contains("on a likely deal");
    let unexplained = lines.iter().filter(|line| has_no_reason(line)).count();
    assert!(unexplained > 0);
    assert_eq!(
        lines.iter().filter(|line| is_example(line)).count(),
        2 * unexplained
    );
}
