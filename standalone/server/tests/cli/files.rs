//! Files that are damaged or hold no records, and streams that close early.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{RECORD, REPLY, played_record, run};

const COMMANDS: [&str; 5] = ["replay", "view", "suggest --level easy", "review", "verify"];

#[test]
fn a_file_with_no_record_fails_by_name() {
    let brackets = "[".repeat(100_000);
    for command in COMMANDS {
        for (file, cause) in [
            ("", "no records"),
            ("[]", "no records"),
            ("]]]", "a `]` with no `[`"),
            (&brackets, "an array in an array"),
        ] {
            let (status, lines) = run(&format!("{command} -"), file);
            assert!(
                status == 1 && lines.len() == 1 && lines[0].contains(cause),
                "{lines:?}"
            );
        }
    }
}

#[test]
fn an_array_cut_short_after_a_record_fails() {
    for end in [",", ""] {
        let (status, lines) = run("verify - --json", format!("[{}{end}", played_record()));
        assert!(lines[0].contains(r#""verified":true"#), "{lines:?}");
        assert!(status == 1 && lines[1].contains("cut short"), "{lines:?}");
    }
}

#[test]
fn the_records_after_a_missing_brace_are_answered() {
    let indented = format!("{:#}", RECORD.parse::<Value>().unwrap()).replace('\n', "\n  ");
    for (record, between) in [(RECORD, ","), (&indented, ",\n  ")] {
        let unclosed = &record[..record.len() - 1];
        let rest = [record; 4].join(between);
        let (status, lines) = run("replay - --json", format!("[{unclosed}{between}{rest}]"));
        assert!(status == 1 && lines[0].contains("`}` missing"), "{lines:?}");
        assert_eq!(lines[1..], [REPLY; 4]);
    }
}

/// A reader that took quadratic time need minutes.
#[test]
fn a_record_of_a_million_blank_lines_is_refused() {
    let (status, lines) = run("replay -", format!("{{{}}}", "\n".repeat(1_000_000)));
    assert!(status == 1 && lines[0].contains("`format`"), "{lines:?}");
}

#[test]
fn nesting_of_the_stated_limit_is_read() {
    let nested = |depth: usize| {
        let notes = "[".repeat(depth - 1) + &"]".repeat(depth - 1);
        run(
            "replay - --json",
            format!(r#"{{"meta":{notes},{}"#, &RECORD[1..]),
        )
    };
    assert_eq!(nested(128), (0, vec![REPLY.to_owned()]));
    let (status, lines) = nested(129);
    assert!(
        status == 1 && lines[0].contains("limit of 128"),
        "{lines:?}"
    );
}

/// The exit status when nobody reads standard output or standard error.
fn status_with_closed_output(args: &str, input: &str) -> i32 {
    let closed = || Stdio::from(io::pipe().unwrap().1);
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dominoes"));
    command.args(args.split(' ')).arg(file.path());
    let status = command.stdout(closed()).stderr(closed()).status();
    status.unwrap().code().unwrap()
}

#[test]
fn a_reader_that_leaves_early_does_not_change_the_status() {
    let valid = played_record();
    assert_eq!(
        status_with_closed_output("verify", &format!("{RECORD}\n{valid}")),
        1
    );
    assert_eq!(
        status_with_closed_output("verify", &format!("{valid}\n{valid}\n{RECORD}")),
        1
    );
    assert_eq!(
        status_with_closed_output("verify", &format!("{valid}\n{valid}")),
        0
    );
}

#[test]
fn a_closed_standard_error_is_no_panic() {
    assert_eq!(status_with_closed_output("replay", ""), 1);
    assert_eq!(status_with_closed_output("view --viewer p4", RECORD), 1);
    let mut command = Command::new(env!("CARGO_BIN_EXE_dominoes"));
    let missing = command.args(["replay", "no-such-file.json"]);
    let status = missing.stderr(io::pipe().unwrap().1).status().unwrap();
    assert_eq!(status.code(), Some(2));
}
