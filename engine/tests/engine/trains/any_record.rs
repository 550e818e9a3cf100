//! Styles, records and links of either family.

use dominoes_engine::family::RecordFile;
use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::{AnyRecord, AnyStyle, LinkError, Record, Style, from_json};
use serde_json::json;

use super::links::{body_of, with_checksum, with_unknown};
use super::table::*;

fn records() -> [AnyRecord; 3] {
    let line = Record::from_json(include_str!("../../data/record-v1.json")).unwrap();
    let [mexican, chicken] = [MexicanTrain, ChickenFoot]
        .map(written)
        .map(AnyRecord::Trains);
    [AnyRecord::Line(line), mexican, chicken]
}

#[test]
fn every_style_is_its_id_as_text_and_in_json() {
    assert_eq!(AnyStyle::all().count(), Style::ALL.len() + 2);
    for style in AnyStyle::all() {
        assert_eq!(style.to_string().parse(), Ok(style));
        assert_eq!(json!(style), style.id());
        assert_eq!(from_json(&json!(style).to_string()), Ok(style));
    }
    assert_eq!("cuban".parse(), Ok(AnyStyle::Line(Style::Cuban)));
    assert_eq!("chicken-foot".parse(), Ok(AnyStyle::Trains(ChickenFoot)));
    let error = from_json::<AnyStyle>(r#""bingo""#).unwrap_err().to_string();
    let names = ["\"bingo\" is not a style", "cuban", "mexican-train"];
    assert!(names.iter().all(|name| error.contains(name)), "{error}");
}

#[test]
fn one_file_holds_records_of_both_families() {
    let file = json!(records()).to_string();
    let read = RecordFile::<AnyRecord>::from_text(&file).map(|it| it.unwrap().record.unwrap());
    assert_eq!(Vec::from_iter(read), records());
}

#[test]
fn a_record_of_either_family_is_read_beside_its_proof() {
    for record in records() {
        let reveal = json!({"proof": {}, "record": record}).to_string();
        assert_eq!(AnyRecord::from_json(&reveal), Ok(record));
    }
}

#[test]
fn a_bad_record_gets_the_error_of_its_own_family() {
    let faults = [
        (
            json!({"style": "bingo"}),
            "pernambuco, mexican-train, chicken-foot",
        ),
        (
            json!({"style": "chicken-foot", "seats": 9}),
            "for 2 to 8 players",
        ),
        (json!({"style": "block", "seats": 5}), "2 to 4"),
        (json!({}), "missing field `style`"),
    ];
    for (mut record, cause) in faults {
        (record["format"], record["hands"]) = (json!(1), json!([]));
        let error = AnyRecord::from_json(&record.to_string()).unwrap_err();
        assert!(error.message.contains(cause) && !error.newer, "{error}");
    }
    for style in ["cuban", "chicken-foot", "bingo"] {
        let later = json!({"format": 2, "style": style}).to_string();
        assert!(AnyRecord::from_json(&later).unwrap_err().newer);
    }
}

#[test]
fn a_link_of_either_family_opens_whatever_follows_it() {
    for record in records() {
        let link = record.to_link();
        for ending in ["", " see how it ends", "_", "-x", "&utm_source=x", ")."] {
            let sent = format!(" {}\r\n{}{ending}", &link[..1], &link[1..]);
            assert_eq!(
                AnyRecord::from_link(&sent).as_ref(),
                Ok(&record),
                "{ending}"
            );
            let cut = format!("{}{ending}", &link[..link.len() - 3]);
            assert_eq!(AnyRecord::from_link(&cut), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn a_later_link_is_told_from_a_damaged_one_in_either_family() {
    for (record, value) in records().iter().zip(["draw", "aside", "aside"]) {
        let link = record.to_link();
        for ending in ["", " see how it ends"] {
            let later = with_unknown(&link, value) + ending;
            assert_eq!(
                AnyRecord::from_link(&later),
                Err(LinkError::Newer),
                "{later}"
            );
        }
        let short = with_checksum(&body_of(&link)[..40]);
        assert_eq!(AnyRecord::from_link(&short), Err(LinkError::Damaged));
    }
    for (text, error) in [
        (with_checksum(&[4]), LinkError::Newer),
        (with_checksum(&[65]), LinkError::Newer),
        (String::new(), LinkError::Damaged),
        ("Q".repeat(65_537), LinkError::TooLong),
    ] {
        assert_eq!(AnyRecord::from_link(&text), Err(error));
    }
}
