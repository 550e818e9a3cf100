//! The settings against RULINGS.md, and the tables that are refused.

use dominoes_engine::family::TableRules;
use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::trains::*;

use super::table::*;
use crate::rulings::table;

#[test]
fn r42_the_settings_are_the_rows_of_the_table() {
    let rows = table("train setting");
    assert_eq!(rows.len(), Setting::ALL.len());
    for (row, setting) in rows.iter().zip(Setting::ALL) {
        let range = setting.range();
        let range = range.map(|range| format!("{} to {}", range.start(), range.end()));
        let values = setting.values().join(" ");
        assert_eq!(
            row[..3],
            [setting.id(), &values, &range.unwrap_or_default()]
        );
    }
    for (column, &style) in (3..).zip(Style::ALL) {
        let own = Vec::from_iter(rows.iter().filter(|row| !row[column].is_empty()));
        let ids = style.settings().iter().map(|setting| setting.id());
        assert!(ids.eq(own.iter().map(|row| &row[0])), "{style}");
        let usual = Rules::from(style);
        assert_eq!(usual, rules(style, 4, ""));
        for (row, (setting, value)) in own.iter().zip(usual.values()) {
            let is_by_ruling = [Setting::Tiles, Setting::Rounds].contains(&setting);
            assert!(is_by_ruling || row[column] == value, "{style} {setting}");
        }
    }
}

#[test]
fn r43_the_tiles_each_are_the_rows_of_the_table() {
    let rows = table("game");
    assert_eq!(rows.len(), 4);
    for row in rows {
        for (seats, tiles) in (MIN_SEATS..=MAX_SEATS).zip(&row[2..]) {
            let rules = rules(row[0].parse().unwrap(), seats, &format!("set={}", row[1]));
            assert_eq!(rules.tiles().to_string(), *tiles, "{row:?} {seats}");
            assert_eq!(
                rules.rounds(),
                if row[1] == "double-nine" { 10 } else { 13 }
            );
        }
    }
}

#[test]
fn r43_the_whole_set_may_be_dealt_less_an_engine_that_is_set_aside() {
    let game = played(rules(ChickenFoot, 5, "tiles=11 rounds=1"), 1);
    assert_eq!(game.deal().stock(), []);
    assert_eq!(rules(MexicanTrain, 2, "tiles=45").tiles(), 45);

    let error = try_rules(ChickenFoot, 5, "tiles=11 engine=aside").unwrap_err();
    let cause = "`tiles` deals 11 each to 5 seats, but `set` has only 54 tiles to deal";
    assert_eq!(error.to_string(), cause);
    assert_eq!(error.conflict(), Some([Setting::Tiles, Setting::Set]));
    assert!(
        error
            .for_players()
            .contains("makes 55, and the set has only 54")
    );
}

#[test]
fn r43_a_table_seats_two_to_eight() {
    for seats in [0, 1, 9, 258] {
        let error = try_rules(MexicanTrain, seats, "").unwrap_err();
        let cause = format!("`seats` is {seats}, but the train games are for 2 to 8 players");
        assert_eq!(error.to_string(), cause);
        assert!(error.is_seat_count() && error.conflict().is_none());
        assert!(error.for_players().ends_with(&format!("has {seats}.")));
    }
}

#[test]
fn r44_a_match_has_no_more_hands_than_its_set_has_doubles() {
    let error = try_rules(ChickenFoot, 4, "rounds=11").unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("`rounds` is 11, but `set` has only 10")
    );
    assert_eq!(error.conflict(), Some([Setting::Rounds, Setting::Set]));
    assert!(error.for_players().contains("has 10, not 11"));
    assert!(!error.is_seat_count());
}

#[test]
fn r42_a_setting_or_a_value_that_the_game_lacks_is_refused_by_name() {
    let refused = [
        (
            MexicanTrain,
            "arms=6",
            "\"arms\" is not an option of mexican-train",
        ),
        (
            ChickenFoot,
            "opening=one",
            "\"opening\" is not an option of chicken-foot",
        ),
        (
            ChickenFoot,
            "target=style",
            "\"target\" is not an option of chicken-foot",
        ),
        (
            ChickenFoot,
            "set=double-six",
            "`set` cannot be \"double-six\"; it takes",
        ),
        (
            ChickenFoot,
            "arms=5",
            "`arms` cannot be \"5\"; it takes 4, 6",
        ),
        (MexicanTrain, "tiles=2", "`tiles` cannot be \"2\""),
        (MexicanTrain, "tiles=259", "`tiles` cannot be \"259\""),
        (MexicanTrain, "rounds=0", "`rounds` cannot be \"0\""),
        (MexicanTrain, "rounds=14", "`rounds` cannot be \"14\""),
    ];
    for (style, option, cause) in refused {
        let error = try_rules(style, 2, option).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
    let for_players = |option| {
        try_rules(MexicanTrain, 2, option)
            .unwrap_err()
            .for_players()
    };
    assert!(for_players("arms=6").starts_with("“Arms” is not a rule of Mexican Train."));
    assert!(for_players("target=9").starts_with("\"target\" is not an option"));
    assert!(for_players("rounds=0").starts_with("`rounds` cannot be"));
    let unknown = "cuban".parse::<Style>().unwrap_err().to_string();
    assert!(
        unknown.starts_with("\"cuban\" is not a train game"),
        "{unknown}"
    );
}

#[test]
fn house_rules_are_what_differs_from_the_game_with_that_set() {
    let options = "set=double-twelve tiles=7 rounds=4 arms=style opening=style";
    let rules = rules(ChickenFoot, 2, options);
    let own = [("set", "double-twelve".into()), ("rounds", "4".into())];
    assert_eq!(rules.options(), own);
    assert_eq!(rules.value(Setting::Arms), "4");
    assert_eq!(rules.style().name(), "Chicken Foot");
}
