//! Adapters that fail, and what their games put in a report.
#![cfg(unix)]

use std::fs;

use crate::command::{file, leak_scan};

const HELLO: &str = r#"{"protocol":1,"game":"g","viewers":["0"],"declared":true}"#;

/// A shell script that gives the reply of the first pattern that a request has.
fn script(replies: &[(&str, &str)]) -> String {
    let case =
        |(pattern, reply): &(&str, &str)| format!("*'{pattern}'*) printf '%s\\n' '{reply}';;");
    let cases: String = replies.iter().map(case).collect();
    format!("while read -r line; do case $line in {cases} esac; done")
}

#[test]
fn an_adapter_that_fails_gets_an_error_and_never_a_verdict() {
    let plays = |reply| {
        script(&[
            ("hello", HELLO),
            ("play", reply),
            ("run", r#"{"steps":[]}"#),
        ])
    };
    for (adapter, error) in [
        (
            "echo last words >&2; exit 3".to_owned(),
            "(exit status: 3)\nlast words",
        ),
        ("exec >&- 2>&-; sleep 0.05; exit 3".into(), "exit status: 3"),
        (
            "read -r line; read -r line".into(),
            "did not answer `hello` within 2 s",
        ),
        (
            script(&[("hello", "Loading...")]),
            "answered `hello` with `Loading...`",
        ),
        (
            script(&[("hello", &HELLO.replace('1', "2"))]),
            "speaks protocol 2",
        ),
        (
            script(&[("hello", &HELLO.replace(r#""0""#, ""))]),
            "1 to 64 `viewers`",
        ),
        (plays(r#"{"error":"no deck"}"#), "no deck"),
        (
            plays(r#"{"chance":[{"prem":[0]}],"moves":[]}"#),
            "a `perm`, a `pick` with `of`",
        ),
        (
            plays(r#"{"chance":[],"moves":[]}"#),
            "replayed only 0 of the 1 steps",
        ),
    ] {
        let (status, out, err) = leak_scan(&["run", "--timeout", "2", "--", "sh", "-c", &adapter]);
        assert!(
            (status, &*out) == (2, "") && err.contains(error),
            "{adapter}: {err}"
        );
    }
    let (status, _, err) = leak_scan(&["run", "--", "no-such-adapter"]);
    assert!(
        status == 2 && err.contains("cannot start no-such-adapter"),
        "{err}"
    );
}

#[test]
fn a_games_own_words_stay_text_in_every_report() {
    let name = r"<img src=x>[a](b)\u001b[2J/../";
    let step = |held| {
        format!(
            r#"{{"steps":[{{"know":"","phase":"]]>","hidden":{{"z":"{held}"}},"sent":{{"v":"{held}"}}}}]}}"#
        )
    };
    let adapter = script(&[
        ("hello", &HELLO.replace(r#""g""#, &format!("\"{name}\""))),
        (
            r#""play""#,
            r#"{"chance":[{"pick":0,"of":[0,1]}],"moves":[]}"#,
        ),
        (r#""pick":0"#, &step(0)),
        ("run", &step(1)),
    ]);
    let [junit, markdown] = ["words.xml", "words.md"].map(|name| file(name, ""));
    let out = format!("{junit}.d");
    let options = [
        "run",
        "--matches",
        "1",
        "--junit",
        &junit,
        "--markdown",
        &markdown,
        "--out",
        &out,
    ];
    let (status, text, err) = leak_scan(&[&options[..], &["--", "sh", "-c", &adapter]].concat());
    assert_eq!(status, 1, "{text}{err}");
    let [junit, markdown] = [junit, markdown].map(|path| fs::read_to_string(path).unwrap());
    assert!(
        junit.contains("&lt;img") && !junit.contains("]]>"),
        "{junit}"
    );
    assert!(
        markdown.starts_with(r"# Leak scan of \<img src=x\>\[a\](b)"),
        "{markdown}"
    );
    assert!(
        [text, junit, markdown]
            .iter()
            .all(|report| !report.contains('\u{1b}'))
    );
    assert_eq!(fs::read_dir(out).unwrap().count(), 1);
}

#[test]
fn a_difference_that_a_new_process_does_not_show_is_no_finding() {
    let step = |held| {
        format!(
            r#"{{"steps":[{{"know":"","phase":"p","hidden":{{"z":"{held}"}},"sent":{{"v":"'"${{played:+{held}}}"'"}}}}]}}"#
        )
    };
    let play = r#"{"chance":[{"pick":0,"of":[0,1]}],"moves":[]}'; played='yes"#;
    let adapter = script(&[
        ("hello", HELLO),
        (r#""play""#, play),
        (r#""pick":0"#, &step(0)),
        ("run", &step(1)),
    ]);
    let out = format!("{}.d", file("process", ""));
    let scan = |adapter: &str| {
        let options = ["run", "--matches", "1", "--out", &out];
        leak_scan(&[&options[..], &["--", "sh", "-c", adapter]].concat())
    };
    let (status, text, err) = scan(&format!("played=yes; {adapter}"));
    assert_eq!(status, 1, "{text}{err}");
    let (status, text, err) = scan(&adapter);
    assert_ne!(status, 0, "{text}{err}");
    assert!(
        text.contains("differs between two plays") && !text.contains("LEAK"),
        "{text}"
    );
}
