//! Opening a file of records.

use dioxus::html::FileData;
use dioxus::prelude::*;
use dominoes_engine::family::RecordFile;
use dominoes_engine::{AnyRecord, MAX_JSON_BYTES, RecordError};

use super::opened::playable;
use crate::browser::{self, ReadError};
use crate::game::{AnyStyle, GameRecord, map_game};
use crate::history::Importer;
use crate::route::Route;
use crate::text::{style_name, t, t_with};
use crate::ui::{Dialog, FileButton};

const MAX_RECORDS: usize = 200;

type Parsed = Result<GameRecord, RecordError>;
/// A record's id in the history, and its style.
type Added = Result<(String, AnyStyle), RecordError>;

/// A button that adds a file's valid records to the history. A single record opens at once.
#[component]
pub fn Import(on_added: EventHandler) -> Element {
    let mut listed = use_signal(|| None::<Result<Vec<Added>, ReadError>>);
    let open = move |file: FileData| async move {
        let text = browser::read_text(&file, MAX_JSON_BYTES as u64).await;
        let records = match text.and_then(|text| records_in(&text)) {
            Ok(records) => records,
            Err(error) => return listed.set(Some(Err(error))),
        };
        let mut history = Importer::open().await;
        let add = |parsed: Parsed| {
            let record = parsed?;
            let style = map_game!(&record, record => record.rules.style());
            Ok((history.add(record), style))
        };
        let added: Vec<Added> = records.into_iter().map(add).collect();
        on_added(());
        match &added[..] {
            [Ok((id, _))] => Route::Review(id.clone()).go(),
            _ => listed.set(Some(Ok(added))),
        }
    };
    rsx! {
        FileButton { label: t("review-import"), on_file: open }
        if let Some(records) = listed() {
            Dialog { title: t("review-import"), on_close: move |()| listed.set(None),
                match records {
                    Ok(records) => rsx! {
                        for (number, added) in (1..).zip(&records) {
                            {entry(number, records.len(), added)}
                        }
                    },
                    Err(ReadError::TooLarge) => rsx! {
                        p { class: "notice", {t_with("review-file-large", &[("n", MAX_RECORDS.into())])} }
                    },
                    Err(ReadError::NotText) => rsx! { p { class: "notice", {t("review-file-not-text")} } },
                }
            }
        }
    }
}

fn entry(number: usize, count: usize, added: &Added) -> Element {
    let error = match added {
        Ok((id, style)) => {
            return rsx! {
                a { class: "button", href: Route::Review(id.clone()).href(), "{number}. {style_name(*style)}" }
            };
        }
        Err(error) => error,
    };
    let counted = |index: Option<usize>| index.map_or(0, |index| index + 1).into();
    let numbers = [
        ("number", number.into()),
        ("count", count.into()),
        ("hand", counted(error.hand)),
        ("move", counted(error.move_index)),
    ];
    rsx! {
        div { class: "notice",
            p { {t_with(if error.newer { "review-file-newer" } else { "review-file-damaged" }, &numbers)} }
            details { class: "rule-group",
                summary { {t("review-file-detail")} }
                p { class: "hint", lang: "en", "{error.message}" }
            }
        }
    }
}

/// Reads a file's records as the command line does. An empty file gives one error.
fn records_in(text: &str) -> Result<Vec<Parsed>, ReadError> {
    let entries = RecordFile::<AnyRecord>::from_text(text).take(MAX_RECORDS + 1);
    let entries = entries.map(|entry| entry.map_err(RecordError::bad)?.record);
    let records: Vec<_> = entries.collect();
    if records.len() > MAX_RECORDS {
        return Err(ReadError::TooLarge);
    }
    if records.is_empty() {
        return Ok(vec![Err(RecordError::bad("the file holds no records"))]);
    }
    Ok(records
        .into_iter()
        .map(|parsed| playable(parsed?))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::{MAX_RECORDS, ReadError, records_in};

    const RECORD: &str = r#"{"format":1,"style":"all-fives","seats":2,"options":{"tiles":"5"},
        "hands":[{"deal":[["5-5","1-0","2-0","3-0","4-0"],["5-0","2-1","3-1","4-1","5-1"]],"moves":["5-5"]}]}"#;

    fn validity(file: impl AsRef<str>) -> Vec<bool> {
        let records = records_in(file.as_ref()).unwrap();
        records.iter().map(Result::is_ok).collect()
    }

    #[test]
    fn a_file_holds_any_number_of_records() {
        assert_eq!(validity(format!("\u{feff}{RECORD}\r\n")), [true]);
        assert_eq!(validity(format!("{RECORD}{RECORD}")), [true; 2]);
        assert_eq!(validity(format!("[\n{RECORD},\n{RECORD}\n]")), [true; 2]);
    }

    #[test]
    fn too_many_records_are_refused_at_once() {
        assert_eq!(validity(RECORD.repeat(MAX_RECORDS)).len(), MAX_RECORDS);
        assert_eq!(records_in(&"{}".repeat(500_000)), Err(ReadError::TooLarge));
    }

    #[test]
    fn damage_costs_only_its_own_record() {
        let illegal = RECORD.replace(r#"["5-5"]"#, r#"["1-0"]"#);
        let file = format!("{}\n{RECORD}\n{illegal}\n{RECORD}", &RECORD[..40]);
        assert_eq!(validity(&file), [false, true, false, true]);
        let unclosed = &RECORD[..RECORD.len() - 1];
        assert_eq!(validity(format!("[{unclosed},{RECORD}]")), [false, true]);
        assert_eq!(validity(format!("[{RECORD},")), [true, false]);
        for nothing in ["", "[]", "1 2 3", "ñ", "{"] {
            assert_eq!(validity(nothing), [false], "{nothing}");
        }
    }
}
