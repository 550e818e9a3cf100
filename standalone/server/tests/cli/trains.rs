//! The record commands on Mexican Train and Chicken Foot.

use dominoes_engine::Secret;
use dominoes_engine::trains::{Rules, Setup, Style, View};
use serde_json::{Value, json};

use crate::{RECORD, REPLY, run};

const CASES: &str = include_str!("../../../../engine/tests/data/trains-cases.jsonl");

fn played_record(style: Style) -> Value {
    let rules = Rules::new(style, 3, [("rounds", "2")]).unwrap();
    let setup = Setup::new(rules, Secret::new([9; 32])).names(["North", "\u{1b}[2J", " "]);
    let mut game = setup.start().unwrap();
    while let Some(seat) = game.turn() {
        game.apply(seat, game.legal_actions(seat)[0]).unwrap();
    }
    json!(game.record())
}

#[test]
fn replay_gives_every_case_its_known_result_in_a_file_of_both_families() {
    let cases = Vec::from_iter(CASES.lines().map(|line| line.parse::<Value>().unwrap()));
    let records = cases.iter().map(|case| format!("{}\n", case["record"]));
    let (status, lines) = run("replay - --json", String::from_iter(records) + RECORD);
    assert_eq!(
        (status, lines.len(), &*lines[cases.len()]),
        (1, cases.len() + 1, REPLY)
    );
    for (case, line) in cases.iter().zip(lines) {
        let mut reply: Value = line.parse().unwrap();
        if let Some(Value::Object(error)) = reply.get_mut("error") {
            assert_ne!(error.remove("code").unwrap(), "BAD_RECORD");
            error.remove("message").unwrap();
        }
        assert_eq!(reply, case["expect"], "{}", case["name"]);
    }
}

#[test]
fn the_score_sheet_is_pinned_and_names_stay_text() {
    let mut unfinished = played_record(Style::ChickenFoot);
    unfinished["hands"][1]["moves"] = json!([]);
    let file = format!("{}{unfinished}", played_record(Style::MexicanTrain));
    insta::assert_snapshot!(run("replay -", file).1.join("\n"));
    let reply: Value = run("replay - --json", unfinished.to_string()).1[0]
        .parse()
        .unwrap();
    assert_eq!(
        (&reply["winners"], &reply["hands"][1]),
        (&json!([]), &json!({"outcome": "unfinished"}))
    );
}

#[test]
fn verify_view_and_suggest_take_both_games() {
    for &style in Style::ALL {
        let mut record = played_record(style);
        assert_eq!(run("verify -", record.to_string()).0, 0);
        record["hands"][1]["moves"] = json!([]);
        assert_eq!(run("verify -", record.to_string()).0, 1);

        let view =
            View::from_json(&run("view - --viewer p1,p2,p3", record.to_string()).1[0]).unwrap();
        let suggested = run("suggest - --level normal", record.to_string()).1[0].parse();
        assert!(view.legal_actions.contains(&suggested.unwrap()));
        assert!(run("view - --viewer p8", record.to_string()).1[0].contains("PLAYER_NOT_FOUND"));
    }
}

#[test]
fn the_documented_record_replays_and_a_refused_move_is_told_what_was_open() {
    let page = include_str!("../../../../docs/hosting/records.md");
    let mut blocks = page.split("```").filter_map(|it| it.strip_prefix("json"));
    let record = blocks.find(|it| it.contains("mexican-train")).unwrap();
    assert!(run("replay - --json", record).1[0].starts_with(r#"{"scores":[0,12]"#));
    for (right, wrong, note) in [
        (
            "9-4@p1",
            "9-4@p2",
            "(engine: 9-9; open ends: [9 on p1, 9 on m])",
        ),
        ("4-1@p1", "4-1@m", "(engine: 9-9; open ends: [4 on p1])"),
    ] {
        let (status, lines) = run("replay -", record.replace(right, wrong));
        assert!(status == 1 && lines[0].contains(note), "{lines:?}");
    }
}

#[test]
fn an_unknown_style_is_told_the_styles_of_both_families() {
    let (status, lines) = run("replay -", r#"{"format":1,"style":"mexican","hands":[]}"#);
    assert_eq!(status, 1);
    assert!(
        lines[0].contains("all-fives") && lines[0].contains("mexican-train"),
        "{lines:?}"
    );
}
