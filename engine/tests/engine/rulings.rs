//! RULINGS.md against the code: every ruling is tested, and its table of styles is the engine's.

use std::fs;

use dominoes_engine::*;

use crate::table::*;

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_ruling_has_a_source_a_setting_and_a_test() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine")).unwrap();
    let tests: String = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    let rulings = read("../RULINGS.md");
    let rulings: Vec<&str> = rulings.split("### R").skip(1).collect();
    assert!(rulings.len() >= 28, "a ruling is never taken out");
    for (ruling, number) in rulings.iter().zip(1..) {
        assert!(
            ruling.starts_with(&format!("{number}. ")),
            "R{number} is out of order"
        );
        assert!(
            ruling.contains("- Setting") && ruling.contains("- Source: "),
            "R{number}"
        );
        assert!(
            tests.contains(&format!("#[test]\nfn r{number}_")),
            "R{number} has no test"
        );
    }
}

#[test]
fn r22_the_styles_are_the_rows_of_the_table() {
    let rulings = read("../RULINGS.md").replace('`', "");
    let table = rulings
        .lines()
        .skip_while(|line| !line.starts_with("| setting |"));
    let rows: Vec<Vec<&str>> = table
        .take_while(|line| line.starts_with('|'))
        .map(|line| line.split('|').skip(1).map(str::trim).collect())
        .collect();
    let (header, seats, settings) = (&rows[0], &rows[2], &rows[3..]);
    assert_eq!(settings.len(), Setting::ALL.len());
    for &style in Style::ALL {
        let column = header.iter().position(|id| *id == style.id()).unwrap();
        let cell = |row: &[&str]| row[column].split_whitespace().next().unwrap().to_owned();
        assert_eq!(style.usual_seats().to_string(), cell(seats));
        for (row, setting) in settings.iter().zip(Setting::ALL) {
            assert_eq!(
                (row[0], row[1]),
                (setting.id(), &*setting.values().join(" "))
            );
            assert_eq!(
                Rules::from(style).value(*setting),
                cell(row),
                "{style} {setting}"
            );
        }
    }
    assert_eq!(
        [2, 3, 4].map(|seats| rules(Style::AllFives, seats, "").tiles()),
        [9, 7, 5]
    );
    assert_eq!(
        Set::DoubleSix.tiles() - Set::DoubleSix27.tiles(),
        tiles("0-0")
    );
}

#[test]
fn r23_any_style_seats_two_to_four_alone_and_an_impossible_table_names_both_settings() {
    for &style in Style::ALL {
        for seats in 2..=4 {
            assert_eq!(rules(style, seats, "teams=alone").side_count(), seats);
        }
    }
    assert_eq!(rules(Style::Dominican1v1, 3, "").seat_count(), 3);
    let refusal =
        |style, seats, option| Rules::new(style, seats, [option]).unwrap_err().to_string();
    assert_eq!(
        refusal(Style::Cuban, 3, ("teams", "style")),
        "`teams` is pairs, which needs 4 players, but `seats` is 3"
    );
    assert_eq!(
        refusal(Style::Mauritian, 4, ("tiles", "7")),
        "`tiles` deals 7 each to 4 seats, but `set` has only 27 tiles"
    );
    assert!(refusal(Style::AllFives, 260, ("teams", "alone")).contains("2 to 4"));
}

#[test]
fn r23_every_value_of_every_setting_can_be_set() {
    for &setting in Setting::ALL {
        for &value in setting.values() {
            let seats = if value == "pairs" { 4 } else { 2 };
            let rules = Rules::new(Style::Dominican1v1, seats, [(setting.id(), value)]).unwrap();
            assert_eq!(rules.value(setting), value);
            assert!(
                rules
                    .house_rules()
                    .all(|rule| rule == (setting, value.into()))
            );
        }
    }
}
