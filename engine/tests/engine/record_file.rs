//! Files of records: every record is answered or named, however the one before it is damaged.

use std::io::{self, Read};

use dominoes_engine::*;
use serde_json::Value;

const RECORD: &str = r#"{"format":1,"style":"all-fives","seats":2,"options":{"tiles":"5"},"hands":[{"deal":[["5-5","1-0","2-0","3-0","4-0"],["5-0","2-1","3-1","4-1","5-1"]],"moves":["5-5"]}]}"#;

fn entries(file: impl AsRef<[u8]>) -> Vec<FileEntry> {
    RecordFile::new(file.as_ref()).map(Result::unwrap).collect()
}

fn which_are_valid(file: impl AsRef<[u8]>) -> Vec<bool> {
    entries(file)
        .iter()
        .map(|entry| entry.record.is_ok())
        .collect()
}

fn indented() -> String {
    format!("{:#}", RECORD.parse::<Value>().unwrap())
}

#[test]
fn every_layout_is_read_with_its_lines() {
    let file = format!(
        "\u{feff}{RECORD}\r\n\u{feff}[{RECORD},{RECORD}]\n\n[]{}",
        indented()
    );
    let utf16: Vec<u8> = file.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(entries(&utf16), entries(&file));
    assert!(
        RecordFile::from_text(&file)
            .map(Result::unwrap)
            .eq(entries(&file))
    );
    assert_eq!(which_are_valid(&file), [true; 4]);
    assert!(
        entries(&file)
            .iter()
            .map(|entry| entry.line)
            .eq([1, 2, 2, 4])
    );
}

#[test]
fn a_lost_brace_bracket_or_quote_costs_only_its_own_record() {
    for (record, between) in [(RECORD.to_owned(), ","), (indented(), ",\n")] {
        let record = record.replace('\n', "\n  ");
        let rest = [&*record; 4].join(between);
        for (place, _) in record.match_indices(['}', '[', ']', '"']) {
            let file = format!(
                "[{}{}{between}{rest}]",
                &record[..place],
                &record[place + 1..]
            );
            assert_eq!(
                which_are_valid(&file),
                [false, true, true, true, true],
                "{file}"
            );
        }
    }
}

#[test]
fn a_record_cut_anywhere_costs_only_itself() {
    let noted = RECORD.replace("\"seats\"", r#""meta":[{"format":"pgn"}],"seats""#);
    for length in 1..RECORD.len() {
        let cut = &RECORD[..length];
        let file = format!("{cut}\n{noted}\n{cut}\n  {RECORD}\n{cut}");
        assert_eq!(
            which_are_valid(&file),
            [false, true, false, true, false],
            "{file}"
        );
    }
}

#[test]
fn what_is_no_record_is_named_once() {
    let wide = |to_bytes: fn(u16) -> [u8; 2]| RECORD.encode_utf16().flat_map(to_bytes).collect();
    let cases: [(Vec<u8>, &str); 13] = [
        ("]]]".into(), "a `]` with no `[`"),
        ("[".repeat(100_000).into(), "an array in an array"),
        ("[".into(), "has no `]`"),
        ("1 2 3".into(), "starts with `{`"),
        (r#"{"format":"#.into(), "the record is cut short"),
        ("{\"format\n".into(), "ends inside a string"),
        (
            "\n  {\"a\":1,}".into(),
            "key must be a string at line 2 column 10",
        ),
        (
            "{\"a\":1,\n {\"deal\"".into(),
            "at line 2 column 2. Is a `}` missing",
        ),
        (
            format!("{{{}}}", "\n".repeat(200_000)).into(),
            "missing field `format`",
        ),
        (
            format!("{{{}}}", " ".repeat(MAX_JSON_BYTES - 1)).into(),
            "over the limit",
        ),
        (b"\xef\xbb\xbf{\"names\":[\"S\xfcd\"]}".into(), "not UTF-8"),
        (wide(u16::to_le_bytes), "not UTF-8"),
        (wide(u16::to_be_bytes), "not UTF-8"),
    ];
    for (file, cause) in cases {
        let [entry] = &entries(file)[..] else {
            panic!("not one entry for: {cause}");
        };
        let error = entry.record.as_ref().unwrap_err();
        assert!(error.message.contains(cause), "{cause}: {error}");
    }
    assert_eq!(which_are_valid(format!("[{RECORD},")), [true, false]);
    assert_eq!(
        which_are_valid(format!("title\nsubtitle\n[{RECORD}]")),
        [false, false, true]
    );
}

#[test]
fn a_record_of_the_largest_size_is_read() {
    let padding = " ".repeat(MAX_JSON_BYTES - RECORD.len());
    assert_eq!(
        which_are_valid(format!("{{{padding}{}", &RECORD[1..])),
        [true]
    );
}

#[test]
fn damage_within_damage_is_searched_only_so_often() {
    let entries = entries("{\"hands\":[\n".repeat(20_000));
    assert!(entries.len() < 20, "{}", entries.len());
    let last = entries.last().unwrap().record.clone().unwrap_err();
    assert!(
        last.message.ends_with("up to line 20000 is unread"),
        "{last}"
    );
}

/// A pipe with nothing more in it yet.
struct EmptyPipe;

impl Read for EmptyPipe {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::WouldBlock.into())
    }
}

#[test]
fn no_answer_waits_for_more_than_its_own_line() {
    let sent = format!("{RECORD}\n{{\"a\":1,}}\nnot json\n{RECORD}{{");
    for (end, answers) in [(RECORD.len(), 1), (RECORD.len() + 10, 2), (sent.len(), 4)] {
        let mut file = RecordFile::new(sent.as_bytes()[..end].chain(EmptyPipe));
        assert!(file.by_ref().take(answers).all(|entry| entry.is_ok()));
        assert_eq!(
            file.next().unwrap().unwrap_err().kind(),
            io::ErrorKind::WouldBlock
        );
    }
}
