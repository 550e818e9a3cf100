//! `dominoes verify`.

use serde_json::{Value, json};

use crate::{played_record, run};

#[track_caller]
fn assert_not_verified(flags: &str, record: &Value, cause: &str) {
    let (status, lines) = run(&format!("verify - {flags}"), record.to_string());
    assert!(
        status == 1 && lines[0].contains("NOT_VERIFIED") && lines[0].contains(cause),
        "{lines:?}"
    );
}

#[test]
fn a_match_that_is_cut_or_given_a_start_is_not_verified() {
    let mut record = played_record();
    record["hands"].as_array_mut().unwrap().truncate(1);
    assert_not_verified("--json", &record, "has not ended");
    record["start"] = json!([499, 0]);
    assert_not_verified("--json", &record, "`start`");
    record["start"] = json!([0, 0]);
    record["hands"] = json!([]);
    assert_not_verified("--json", &record, "has not ended");
}

#[test]
fn a_record_is_read_beside_its_proof_as_a_host_reveals_it() {
    let mut record = played_record();
    let reveal = json!({"proof": {"secret": record["secret"]}, "record": record});
    let alone = run("verify -", record.to_string());
    assert_eq!(
        (alone.0, run("verify -", format!("{reveal:#}"))),
        (0, alone)
    );
    record["record"] = record.clone();
    assert!(run("verify -", record.to_string()).1[0].contains("unknown field `record`"));
}

#[test]
fn the_whole_commitment_is_compared() {
    let record = played_record();
    let own = record["commitment"].as_str().unwrap();
    let verify = |shown: &str| {
        run(
            &format!("verify - --commitment {shown}"),
            record.to_string(),
        )
    };
    let (status, lines) = verify(&own.to_uppercase());
    assert!(
        status == 0 && lines[0].contains("against your commitment"),
        "{lines:?}"
    );

    let last_digit_off = format!("{}{}", &own[..63], u8::from(own.ends_with('0')));
    assert_not_verified(
        &format!("--commitment {last_digit_off}"),
        &record,
        "not the one",
    );
    let (status, lines) = run(&format!("verify - --commitment {}", &own[..12]), "");
    assert!(
        status == 2 && lines[0].contains("64 hexadecimal digits"),
        "{lines:?}"
    );
}

#[test]
fn without_a_commitment_it_says_what_is_not_shown() {
    let record = played_record();
    let (_, lines) = run("verify -", record.to_string());
    assert!(
        lines[0].contains("against itself only") && lines[1].contains("--commitment"),
        "{lines:?}"
    );
    assert!(lines[0].ends_with(record["commitment"].as_str().unwrap()));
    let reply: Value = run("verify - --json", record.to_string()).1[0]
        .parse()
        .unwrap();
    assert_eq!(reply["compared"], false);
}
