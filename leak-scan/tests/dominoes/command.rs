//! The `leak-scan` command.

use std::{fs, io, path::Path, process::Command};

use dominoes_engine::{AnyStyle, Record, Seat, Style};
use dominoes_leak_scan::Viewer;
use serde_json::{Value, json};

use crate::hosted::{Hosted, MODULE, lines, parse};

/// The exit status, standard output and standard error.
pub fn leak_scan(arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_leak-scan"));
    let output = command.args(arguments).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), out, err)
}

pub fn file(name: &str, text: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path.display().to_string()
}

#[test]
fn a_scan_of_nothing_is_inconclusive() {
    let (status, out, _) = leak_scan(&["--matches", "0", "--seed", "5", "--json"]);
    let report = parse(&out);
    assert_eq!((status, &report["verdict"]), (2, &json!("inconclusive")));
    for count in ["matches", "views", "twins"] {
        assert_eq!(report[count], 0);
    }
    assert!(report["seconds"].is_f64());
    assert_eq!(report["entropy"]["bits_reaching_deal"], 256);
}

#[test]
fn the_self_test_catches_every_plant_with_records_that_show_it() {
    let (status, out, _) = leak_scan(&["--self-test", "--threads", "2", "--json"]);
    let report = parse(&out);
    assert_eq!((status, &report["control"]), (0, &json!([])));
    let plants = report["plants"].as_array().unwrap();
    let plant = |name: &str| plants.iter().find(|plant| plant["name"] == name).unwrap();
    for (name, checks) in [
        ("another's tile", json!(["search", "twins"])),
        ("the secret, encoded", json!(["search", "twins"])),
        (
            "a tile of this hand in the last hand's data",
            json!(["search", "twins"]),
        ),
        (
            "a face-down tile's value in the HTML",
            json!(["search", "twins"]),
        ),
        ("a hash of a hand", json!(["twins"])),
        (
            "trains: another seat's drawn tile",
            json!(["search", "twins"]),
        ),
        (
            "trains: a stop made when nothing more fits",
            json!(["twins"]),
        ),
        ("256 bits folded to 32", json!(["entropy"])),
    ] {
        assert_eq!(plant(name)["caught_by"], checks, "{name}");
    }

    let finding = &plant("a hand's pip total")["findings"][0];
    assert_eq!(
        (&finding["path"], &finding["step"]),
        (&json!("$.weight"), &json!(0))
    );
    let pips = |record: &Value| {
        let game = Record::from_json(&record.to_string())
            .unwrap()
            .replay()
            .unwrap();
        assert_eq!(game.version(), 0);
        game.round().hand(Seat::ALL[2]).pips()
    };
    assert_ne!(pips(&finding["records"][0]), pips(&finding["records"][1]));
}

#[test]
fn a_capture_is_checked_from_files() {
    let hosted = Hosted::play(Style::Dominican1v1, "tiles", 4);
    let pretty = serde_json::to_string_pretty(&hosted.record).unwrap();
    let record = file("record.json", &format!("\u{feff}{pretty}\r\n"));
    let mut frames = hosted.views(Viewer::of([0]));
    frames.insert(2, json!({ "joined": "token-of-p2" }));
    let capture = file("capture.jsonl", &lines(&frames));
    let run = |more: &[&str]| leak_scan(&[&["capture", &record, &capture], more].concat());

    let (status, out, _) = run(&["--viewer", "p1"]);
    assert!(status == 2 && out.contains("line 3: $.joined"), "{out}");
    assert_eq!(run(&["--viewer", "p1", "--host-key", "joined"]).0, 0);
    let (status, _, err) = run(&["--viewer", "p1", "--secret", ""]);
    assert!(status == 2 && err.contains("number 1 is empty"), "{err}");
    assert_eq!(run(&["--viewer", "spectator"]).0, 1);
    let (status, out, _) = run(&["--viewer", "p1", "--secret", "token-of-p2"]);
    assert!(
        status == 1 && out.contains("path $.joined, step 1, line 3"),
        "{out}"
    );

    let (status, _, err) = leak_scan(&["capture", &capture, &record, "--viewer", "p1"]);
    assert!(status == 2 && err.contains("capture.jsonl"), "{err}");
}

#[test]
fn the_record_may_be_given_beside_its_proof() {
    let hosted = Hosted::play(Style::Dominican1v1, "tiles", 4);
    let reveal = MODULE.reveal(hosted.states.last().unwrap()).unwrap();
    let reveal = file("reveal.json", &format!("[{reveal}]"));
    let capture = file("bare.jsonl", &lines(&hosted.views(Viewer::of([0]))));
    let (status, _, err) = leak_scan(&["capture", &reveal, &capture, "--viewer", "p1"]);
    assert_eq!(status, 0, "{err}");
}

#[test]
fn another_seats_capture_is_called_that_once() {
    let hosted = Hosted::play(Style::Dominican, "tiles", 4);
    let record = file("whose.json", &json!(hosted.record).to_string());
    let capture = file("whose.jsonl", &lines(&hosted.views(Viewer::of([1]))));
    let (status, out, _) = leak_scan(&["capture", &record, &capture, "--viewer", "p1"]);
    assert!(out.contains("This is p2's capture"), "{out}");
    assert_eq!((status, out.matches("LEAK").count()), (1, 1));
}

#[test]
fn too_few_matches_say_how_many_would_do() {
    let (status, out, _) = leak_scan(&["--matches", "0"]);
    assert!(
        status == 2
            && out.contains(&format!(
                "about {} matches should do",
                AnyStyle::all().count()
            )),
        "{out}"
    );
}

#[test]
fn a_capture_cannot_steer_the_terminal() {
    let hosted = Hosted::play(Style::Dominican1v1, "tiles", 4);
    let record = file("steered.json", &json!(hosted.record).to_string());
    let note = format!("\u{202e}\u{9b}2J\u{2066} {}", hosted.tile_of(1));
    let capture = file("steered.jsonl", &json!({ "note": note }).to_string());
    let arguments = ["capture", &record, &capture, "--viewer", "p1", "--json"];
    for arguments in [&arguments[..5], &arguments] {
        let (status, out, _) = leak_scan(arguments);
        assert!(status == 1 && out.contains("\\u202e"), "{out}");
        assert!(!out.contains(['\u{202e}', '\u{9b}', '\u{2066}']));
    }
}

#[test]
fn the_status_is_kept_when_nobody_reads() {
    let hosted = Hosted::play(Style::Dominican1v1, "tiles", 4);
    let record = file("unread.json", &json!(hosted.record).to_string());
    let leaky = file("unread.jsonl", &lines(&hosted.views(Viewer::of([1]))));
    for (capture, expected) in [(&*leaky, 1), ("no-such-file", 2)] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_leak-scan"));
        command.args(["capture", &record, capture, "--viewer", "p1"]);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(expected));
    }
}
