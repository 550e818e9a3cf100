//! Opening a file of records.

use dioxus::prelude::*;
use dominoes_engine::{MAX_JSON_BYTES, Record, RecordError, RecordFile, Seat};

use super::Timeline;
use crate::route::Route;
use crate::text::style_name;
use crate::text::{t, t_with};
use crate::ui::Dialog;

const MAX_RECORDS: usize = 200;

type Read = Result<Record, RecordError>;

/// The file is over [`MAX_JSON_BYTES`] or [`MAX_RECORDS`].
#[derive(Clone, Debug, PartialEq)]
struct TooLarge;

/// A button that takes a file. One sound record opens at once; anything else is listed.
#[component]
pub fn Import() -> Element {
    let mut listed = use_signal(|| None::<Result<Vec<Read>, TooLarge>>);
    let mut attempts = use_signal(|| 0);
    let open = move |event: FormEvent| async move {
        let Some(file) = event.files().pop() else {
            return;
        };
        let records = if file.size() > MAX_JSON_BYTES as u64 {
            Err(TooLarge)
        } else {
            match file.read_string().await {
                Ok(text) if was_patched(&text, file.size()) => Ok(vec![Err(RecordError::bad(
                    "the file is not UTF-8 text; save it as UTF-8",
                ))]),
                Ok(text) => records_in(&text),
                Err(_) => Ok(vec![Err(RecordError::bad("the file cannot be read"))]),
            }
        };
        attempts += 1;
        match records.as_deref() {
            Ok([Ok(record)]) => route_to(record).go(),
            _ => listed.set(Some(records)),
        }
    };
    rsx! {
        label { class: "button review-import",
            {t("review-import")}
            // A new field each time, or choosing the same file again would go unnoticed.
            for attempt in [attempts()] {
                input { key: "{attempt}", r#type: "file", onchange: open }
            }
        }
        if let Some(records) = listed() {
            Dialog { title: t("review-import"), on_close: move |()| listed.set(None),
                if let Ok(records) = records {
                    for (number, read) in (1..).zip(&records) {
                        {entry(number, records.len(), read)}
                    }
                } else {
                    p { class: "notice", {t_with("review-file-large", &[("n", MAX_RECORDS.into())])} }
                }
            }
        }
    }
}

fn route_to(record: &Record) -> Route {
    Route::Replay(Seat::ALL[0], record.to_link())
}

fn entry(number: usize, count: usize, read: &Read) -> Element {
    let numbers = [("number", number.into()), ("count", count.into())];
    match read {
        Ok(record) => rsx! {
            a { class: "button", href: route_to(record).href(),
                "{number}. {style_name(record.rules.style())}"
            }
        },
        Err(error) => rsx! {
            div { class: "notice",
                p { {t_with("review-file-damaged", &numbers)} }
                p { class: "hint", lang: "en", "{error}" }
            }
        },
    }
}

/// The browser replaces any bytes that it cannot decode, which changes the text's length.
fn was_patched(text: &str, file_size: u64) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER) && text.len() as u64 != file_size
}

/// A file's records, read as the command line reads them. There is at least one, if only an error.
fn records_in(text: &str) -> Result<Vec<Read>, TooLarge> {
    let entries = RecordFile::from_text(text).take(MAX_RECORDS + 1);
    let entries = entries.map(|entry| entry.map_err(RecordError::bad)?.record);
    let records: Vec<Read> = entries.collect();
    if records.len() > MAX_RECORDS {
        return Err(TooLarge);
    }
    if records.is_empty() {
        return Ok(vec![Err(RecordError::bad("the file holds no records"))]);
    }
    let playable = |read: Read| Ok(Timeline::new(read?)?.record);
    Ok(records.into_iter().map(playable).collect())
}

#[cfg(test)]
mod tests {
    use super::{MAX_RECORDS, TooLarge, records_in, was_patched};

    const RECORD: &str = r#"{"format":1,"style":"all-fives","seats":2,"options":{"tiles":"5"},
        "hands":[{"deal":[["5-5","1-0","2-0","3-0","4-0"],["5-0","2-1","3-1","4-1","5-1"]],"moves":["5-5"]}]}"#;

    fn sound(file: impl AsRef<str>) -> Vec<bool> {
        records_in(file.as_ref())
            .unwrap()
            .iter()
            .map(Result::is_ok)
            .collect()
    }

    #[test]
    fn a_file_holds_any_number_of_records() {
        assert_eq!(sound(format!("\u{feff}{RECORD}\r\n")), [true]);
        assert_eq!(sound(format!("{RECORD}{RECORD}")), [true; 2]);
        assert_eq!(sound(format!("[\n{RECORD},\n{RECORD}\n]")), [true; 2]);
    }

    #[test]
    fn a_replacement_character_is_refused_unless_the_file_had_it() {
        for (file, patched) in [(&b"S\xfcd"[..], true), ("S\u{fffd}d".as_bytes(), false)] {
            let text = String::from_utf8_lossy(file);
            assert_eq!(was_patched(&text, file.len() as u64), patched);
        }
    }

    #[test]
    fn too_many_records_are_refused_at_once() {
        assert_eq!(sound(RECORD.repeat(MAX_RECORDS)).len(), MAX_RECORDS);
        assert_eq!(records_in(&"{}".repeat(500_000)), Err(TooLarge));
    }

    #[test]
    fn damage_costs_only_its_own_record() {
        let illegal = RECORD.replace(r#"["5-5"]"#, r#"["1-0"]"#);
        let file = format!("{}\n{RECORD}\n{illegal}\n{RECORD}", &RECORD[..40]);
        assert_eq!(sound(&file), [false, true, false, true]);
        let unclosed = &RECORD[..RECORD.len() - 1];
        assert_eq!(sound(format!("[{unclosed},{RECORD}]")), [false, true]);
        assert_eq!(sound(format!("[{RECORD},")), [true, false]);
        for nothing in ["", "[]", "1 2 3", "ñ", "{"] {
            assert_eq!(sound(nothing), [false], "{nothing}");
        }
    }
}
