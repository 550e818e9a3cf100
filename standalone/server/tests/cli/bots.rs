//! `arena` and `suggest`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use super::{RECORD, played_record, run, spawn};

fn arena(flags: &str) -> Value {
    let (status, lines) = run(&format!("arena --json {flags}"), "");
    assert_eq!((status, lines.len()), (0, 1), "{lines:?}");
    lines[0].parse().unwrap()
}

#[test]
fn the_arena_plays_the_same_matches_on_any_number_of_threads() {
    let [one, three, other_seed] = ["--threads 1", "--threads 3", "--seed 1"].map(|flags| {
        arena(&format!(
            "--style dominican --a normal --b easy --matches 101 {flags}"
        ))
    });
    let results =
        |report: &Value| ["matches", "hands", "rate", "side_wins"].map(|key| report[key].clone());
    assert_eq!(results(&one), results(&three));
    assert_ne!(results(&one), results(&other_seed));

    let number = |key: &str| one[key].as_f64().unwrap();
    assert_eq!(one["matches"], 101);
    assert!([0.5, number("low"), number("rate"), number("high")].is_sorted());
    assert!(number("seconds") > 0.0 && number("a_ms_p50") > 0.0);
    assert!(number("a_ms_p50") <= number("a_ms_p99"));
}

#[test]
fn the_arena_takes_seats_and_house_rules_and_prints_a_table() {
    let flags = "--style all-fives --seats 3 --option target=100 --a easy --b easy --matches 30";
    let (status, lines) = run(&format!("arena {flags}"), "");
    assert_eq!(status, 0);
    assert_eq!(
        lines[0],
        "1 easy against 2 easy: all-fives, 3 seats, target=100"
    );
    assert_eq!(
        lines[1],
        "  easy won        33.3% (10 of 30; even is 33.3%)"
    );
}

#[test]
fn the_arena_names_what_is_wrong_with_its_flags() {
    for (flags, cause) in [
        ("--matches 0", "--matches"),
        ("--matches 2 --threads 0", "--threads"),
        ("--matches 2 --option target", "ID=VALUE"),
        ("--matches 2 --option target=0", "`target` cannot be"),
        (
            "--matches 2 --option target=100 --option target=150",
            "`target` twice",
        ),
        ("--matches 2 --seats 3", "needs 4 players"),
    ] {
        let (status, lines) = run(
            &format!("arena --style cuban --a easy --b random {flags}"),
            "",
        );
        assert!(status == 2 && lines[0].contains(cause), "{lines:?}");
    }
}

#[test]
fn a_program_can_play_a_whole_hand_against_suggest_through_a_pipe() {
    let mut child = spawn("suggest - --level hard --seed 5");
    let mut pipe = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut record: Value = RECORD.parse().unwrap();
    let stock = "0-0 1-1 2-2 3-2 3-3 4-2 4-3 4-4 5-2 5-3 5-4 6-0 6-1 6-2 6-3 6-4 6-5 6-6";
    record["hands"][0]["stock"] = stock.split(' ').collect();
    let finished = |record: &Value| {
        let game = dominoes_engine::Record::from_json(&record.to_string())
            .unwrap()
            .replay();
        !game
            .expect("every suggestion is legal")
            .results()
            .is_empty()
    };
    while !finished(&record) {
        writeln!(pipe, "{record}").unwrap();
        let moves = record["hands"][0]["moves"].as_array_mut().unwrap();
        moves.push(json!(answers.next().unwrap().unwrap()));
    }
    drop(pipe);
    assert!(child.wait().unwrap().success());
}

#[test]
fn suggest_refuses_an_ended_match_and_goes_on() {
    let (status, lines) = run(
        "suggest - --level easy",
        format!("{}\n{RECORD}", played_record()),
    );
    assert_eq!(
        lines[0].parse::<Value>().unwrap()["error"]["code"],
        "GAME_OVER"
    );
    assert_eq!((status, lines[1].as_str()), (1, "4-0R"));
}
