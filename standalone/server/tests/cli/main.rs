//! The record commands, run as a user runs them.

mod bad_input;
mod bots;
mod files;
mod review;
mod train_bots;
mod trains;
mod verify;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use dominoes_engine::{MAX_JSON_BYTES, Match, Secret, Style};
use serde_json::{Value, json};

const RECORD: &str = r#"{"format":1,"style":"all-fives","seats":2,"options":{"tiles":"5"},"hands":[{"deal":[["5-5","1-0","2-0","3-0","4-0"],["5-0","2-1","3-1","4-1","5-1"]],"moves":["5-5","5-0R"]}]}"#;
const REPLY: &str = r#"{"scores":[10,10],"winner":null,"hands":[{"leader":0,"points":[10,10],"outcome":"unfinished","winner":null,"award":0}]}"#;

fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dominoes"));
    let piped = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    piped.args(args.split(' ')).spawn().unwrap()
}

/// The exit status and the lines printed, standard error last.
fn run(args: &str, input: impl AsRef<[u8]>) -> (i32, Vec<String>) {
    let mut child = spawn(args);
    // A command that refuses its flags may have exited before it is sent its input.
    if let Err(error) = child.stdin.take().unwrap().write_all(input.as_ref()) {
        assert_eq!(error.kind(), std::io::ErrorKind::BrokenPipe);
    }
    let output = child.wait_with_output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (
        output.status.code().unwrap(),
        printed.lines().map(String::from).collect(),
    )
}

fn played_record() -> Value {
    let mut game = Match::new(Style::PuertoRican500.into(), Secret::new([9; 32]));
    while let Some(seat) = game.turn() {
        game.apply(seat, game.legal_actions(seat)[0]).unwrap();
    }
    json!(game.record())
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let indented = format!("{:#}", RECORD.parse::<Value>().unwrap());
    let flush_left = RECORD.replace(r#""hands":["#, "\"hands\":[\n");
    let utf16 = format!("\u{feff}{RECORD}\r\n{RECORD}");
    let files = [
        format!("{RECORD}\n\n{RECORD}\n").into_bytes(),
        format!("{RECORD}{RECORD}").into_bytes(),
        format!("\u{feff}{indented}\n{flush_left}")
            .replace('\n', "\r\n")
            .into_bytes(),
        format!("[\n{indented},\n{RECORD}\n]").into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for file in files {
        assert_eq!(
            run("replay - --json", &file),
            (0, vec![REPLY.to_owned(); 2])
        );
    }
}

#[test]
fn a_damaged_record_costs_only_its_own_line() {
    let too_large = format!(r#"{{"x":"{}"}}"#, "x".repeat(MAX_JSON_BYTES));
    let cut_short = (1..RECORD.len())
        .step_by(7)
        .map(|length| &RECORD.as_bytes()[..length]);
    let others = [
        b"not json",
        &b"{\"\xff\":1}"[..],
        br#"{"a":"\"}{\\"}"#,
        too_large.as_bytes(),
    ];
    let damaged: Vec<&[u8]> = cut_short.chain(others).collect();
    let lines = damaged.iter().flat_map(|&line| [line, RECORD.as_bytes()]);
    let (status, replies) = run("replay - --json", lines.collect::<Vec<_>>().join(&b'\n'));
    assert_eq!((status, replies.len()), (1, 2 * damaged.len()));
    for pair in replies.chunks(2) {
        assert!(
            pair[0].starts_with(r#"{"error":{"code":"BAD_RECORD""#),
            "{}",
            pair[0]
        );
        assert_eq!(pair[1], REPLY);
    }
}

/// Replays a file of cases, and gives each with its reply, without any error's message.
fn replay_cases(cases: &str, count: usize) -> Vec<(Value, Value)> {
    let cases: Vec<Value> = cases.lines().map(|line| line.parse().unwrap()).collect();
    let records = cases.iter().map(|case| format!("{}\n", case["record"]));
    let (status, replies) = run("replay - --json", records.collect::<String>());
    let has_error = cases.iter().any(|case| case["expect"]["error"].is_object());
    assert_eq!((status, replies.len()), (has_error.into(), count));
    let replies = replies.iter().map(|reply| {
        let mut reply: Value = reply.parse().unwrap();
        if let Some(Value::Object(error)) = reply.get_mut("error") {
            error.remove("message").unwrap();
        }
        reply
    });
    cases.into_iter().zip(replies).collect()
}

#[test]
fn each_edge_of_the_rules_gets_its_expected_reply() {
    let first = replay_cases(include_str!("rules.jsonl"), 57);
    let more = replay_cases(include_str!("more-rules.jsonl"), 54);
    for (case, reply) in first.into_iter().chain(more) {
        assert_eq!(reply, case["expect"], "{}", case["name"]);
    }
}

#[test]
fn records_of_other_tables_get_the_results_that_their_players_got() {
    fn has(whole: &Value, part: &Value) -> bool {
        match part {
            Value::Object(part) => part
                .iter()
                .all(|(key, part)| whole.get(key).is_some_and(|whole| has(whole, part))),
            Value::Array(part) => part
                .iter()
                .enumerate()
                .all(|(index, part)| has(&whole[index], part)),
            Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => whole == part,
        }
    }
    for (case, reply) in replay_cases(include_str!("other-tables.jsonl"), 6) {
        assert!(has(&reply, &case["expect"]), "{}: {reply}", case["name"]);
    }
}

#[test]
fn the_score_sheet_tells_hand_overs_stakes_resets_and_void_awards() {
    let cases = include_str!("more-rules.jsonl")
        .lines()
        .map(|line| line.parse::<Value>().unwrap());
    let records: String = cases.map(|case| format!("{}\n", case["record"])).collect();
    let sheets = run("replay -", records).1.join("\n");
    let told = [
        "handed the lead over",
        "1 for the hand, capicúa 1, times 2",
        "4 for a cruzada",
        "Back to zero, from",
        "+0 Player 2: 1 for the hand, void",
    ];
    for words in told {
        assert!(sheets.contains(words), "{words}");
    }
}

#[test]
fn each_answer_comes_before_the_next_record_is_sent() {
    let mut child = spawn("replay - --json");
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_ref().unwrap(), "{RECORD}").unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), REPLY);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_score_sheet_is_pinned_and_names_stay_text() {
    let mut record = played_record();
    record["names"] = json!(["South\u{1b}[2J", "East", "North", "West"]);
    let (status, sheet) = run("replay -", format!("{record}\n{RECORD}\n{{}}"));
    assert_eq!(status, 1);
    insta::assert_snapshot!(sheet.join("\n"));
}

#[test]
fn no_name_acts_on_a_terminal_and_a_blank_one_is_a_seats_number() {
    let mut record: Value = RECORD.parse().unwrap();
    let name = "a\u{202e}b\u{2066}c\u{9b}d\u{2028}";
    for blank in ["", " ", "\u{3164}\u{200b}\u{2800}", "\u{202e}"] {
        record["names"] = json!([blank, name]);
        let (_, sheet) = run("replay -", record.to_string());
        assert_eq!(sheet[1], "  Hand 1: Player 1 leads");
        assert!(sheet.concat().is_ascii(), "{sheet:?}");
    }
    let view = run("view -", record.to_string()).1.concat();
    assert!(view.is_ascii(), "{view}");
    assert_eq!(view.parse::<Value>().unwrap()["players"][1]["name"], name);

    record[name] = json!(1);
    let refusal = run("replay -", record.to_string()).1.concat();
    assert!(
        refusal.contains("unknown field") && refusal.is_ascii(),
        "{refusal}"
    );
}

#[test]
fn view_shows_only_the_viewers_hand() {
    let hands = |args| {
        let view: Value = run(args, RECORD).1[0].parse().unwrap();
        json!([view["players"][0]["hand"], view["players"][1]["hand"]])
    };
    assert_eq!(
        hands("view - --viewer p1"),
        json!([["1-0", "2-0", "3-0", "4-0"], null])
    );
    assert_eq!(hands("view -"), json!([null, null]));
    let (status, message) = run("view - --viewer all", "");
    assert!(
        status == 2 && message[0].contains("p1 to p8"),
        "{message:?}"
    );
}

#[test]
fn verify_passes_a_played_match_and_nothing_else() {
    let mut record = played_record();
    let (status, lines) = run("verify -", record.to_string());
    assert!(
        status == 0 && lines[0].contains(record["commitment"].as_str().unwrap()),
        "{lines:?}"
    );
    record["secret"] = json!("08".repeat(32));
    for (input, cause) in [
        (&*record.to_string(), "do not give the commitment"),
        (RECORD, "needs a `secret`"),
        ("", "no records"),
    ] {
        let (status, lines) = run("verify -", input);
        assert!(status == 1 && lines[0].contains(cause), "{lines:?}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let (status, lines) = run("replay no-such-file.json", "");
    assert!(
        status == 2 && lines[0].starts_with("dominoes: cannot read no-such-file.json"),
        "{lines:?}"
    );
}
