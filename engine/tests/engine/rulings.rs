//! RULINGS.md against the code: every ruling is tested, and its table of styles is the engine's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use dominoes_engine::*;

use crate::table::*;

pub fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The text of a file, or of every file under a directory.
fn text_under(path: PathBuf) -> String {
    match fs::read_dir(&path) {
        Ok(entries) => entries.map(|it| text_under(it.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_ruling_has_a_source_a_setting_and_a_test() {
    let tests = text_under(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/engine"));
    let rulings = read("../RULINGS.md");
    let rulings: Vec<&str> = rulings.split("### R").skip(1).collect();
    assert!(rulings.len() >= 58, "a ruling is never taken out");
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

/// The rows of the table of RULINGS.md whose first heading is this.
pub fn table(heading: &str) -> Vec<Vec<String>> {
    let rulings = read("../RULINGS.md").replace('`', "");
    let lines = rulings.lines();
    let table = lines.skip_while(|line| !line.starts_with(&format!("| {heading} |")));
    let rows = table.take_while(|line| line.starts_with('|')).skip(2);
    let cells = |line: &str| {
        line.split('|')
            .skip(1)
            .map(|cell| cell.trim().to_owned())
            .collect()
    };
    rows.map(cells).collect()
}

#[test]
fn r22_the_settings_and_the_styles_are_the_rows_of_the_tables() {
    let settings = table("setting");
    let styles = table("style");
    assert_eq!(
        (settings.len(), styles.len()),
        (Setting::ALL.len(), Style::ALL.len())
    );
    for (row, setting) in settings.iter().zip(Setting::ALL) {
        let range = setting
            .range()
            .map(|range| format!("{} to {}", range.start(), range.end()));
        let listed = [
            setting.id(),
            &setting.values().join(" "),
            &range.unwrap_or_default(),
        ];
        assert_eq!(row[..3], listed);
    }
    for (row, &style) in styles.iter().zip(Style::ALL) {
        assert_eq!(row[..2], [style.id(), &style.usual_seats().to_string()]);
        let own: BTreeMap<_, _> = row[2]
            .split(", ")
            .flat_map(|pair| pair.split_once(' '))
            .collect();
        for seats in 2..=4 {
            let Ok(rules) = Rules::new(style, seats, []) else {
                assert!(own["teams"] == "pairs" && seats < 4);
                continue;
            };
            for (usual, setting) in settings.iter().zip(Setting::ALL) {
                let cell = own.get(setting.id()).copied().unwrap_or(&usual[3]);
                let value = cell.split('/').cycle().nth(seats - 2).unwrap();
                assert_eq!(rules.value(*setting), value, "{style} {setting}");
            }
        }
    }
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
    let conflicts = [
        (
            Style::Block,
            ("finish", "exact"),
            "`finish` is exact, which needs `hand-value` to be chip-out",
        ),
        (
            Style::Block,
            ("out", "both"),
            "`out` is both, which needs `hand-value` to be chip-out",
        ),
        (
            Style::Haitian,
            ("target", "7"),
            "`reset` needs a `target` of at most 6, but it is 7",
        ),
        (
            Style::Jamaican,
            ("ends", "fives"),
            "`reset` needs `ends` to be off",
        ),
    ];
    for (style, option, message) in conflicts {
        assert_eq!(refusal(style, 4, option), message);
    }
}

#[test]
fn r23_every_value_of_every_setting_can_be_set() {
    for &setting in Setting::ALL {
        let numbers = setting
            .range()
            .into_iter()
            .flatten()
            .map(|number| number.to_string());
        for value in setting
            .values()
            .iter()
            .map(|&value| value.to_owned())
            .chain(numbers)
        {
            let seats = if value == "pairs" { 4 } else { 2 };
            let options = format!("hand-value=chip-out target=6 {setting}={value}");
            assert_eq!(
                rules(Style::Dominican1v1, seats, &options).value(setting),
                value
            );
        }
    }
}

#[test]
fn r22_a_number_past_its_range_is_refused() {
    let past = "target=0 target=1000 tiles=2 tiles=15 capicua=0 capicua=101 chuchazo=101 \
        opening-pass=101 all-pass=256 all-pass=-1 target=061 reserve=3";
    for (id, value) in past
        .split_whitespace()
        .flat_map(|option| option.split_once('='))
    {
        let error = RulesError::BadValue(id.parse().unwrap(), value.into());
        assert_eq!(Rules::new(Style::Block, 2, [(id, value)]), Err(error));
    }
}

#[test]
fn r23_code_that_serves_every_family_gets_the_same_tables_and_refusals() {
    let table = |seats| {
        <Rules as family::TableRules>::with_options(Style::Cuban, seats, [("target", "150")])
    };
    assert_eq!(table(4), Ok(rules(Style::Cuban, 4, "target=150")));
    assert!(
        table(3)
            .unwrap_err()
            .to_string()
            .contains("needs 4 players")
    );
}
