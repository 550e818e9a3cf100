//! `arena`, `suggest` and `review` on Mexican Train and Chicken Foot.

use dominoes_bot::Level;
use dominoes_bot::trains::decide;
use dominoes_engine::Secret;
use dominoes_engine::trains::{Match, Record, Rules, Style};
use serde_json::{Value, json};

use super::{RECORD, run};

/// One short hand, in which every seat makes its first legal move.
fn short_record(style: Style) -> Record {
    let options = [("set", "double-nine"), ("tiles", "5"), ("rounds", "1")];
    let mut game = Match::new(Rules::new(style, 5, options).unwrap(), Secret::new([4; 32]));
    while let Some(seat) = game.turn() {
        game.apply(seat, game.legal_actions(seat)[0]).unwrap();
    }
    game.record().unwrap()
}

fn json_of(args: &str, input: &str) -> Value {
    let (status, lines) = run(args, input);
    assert_eq!((status, lines.len()), (0, 1), "{lines:?}");
    lines[0].parse().unwrap()
}

#[test]
fn the_arena_plays_a_train_game_for_eight_and_gives_each_match_one_winner() {
    let flags = "--style chicken-foot --seats 8 --option rounds=2 --a easy --b easy --matches 40";
    let (status, lines) = run(&format!("arena {flags}"), "");
    assert_eq!(status, 0);
    assert_eq!(
        lines[0],
        "1 easy against 7 easy: chicken-foot, 8 seats, rounds=2"
    );

    let flags = "--style mexican-train --option rounds=3 --a normal --b easy --matches 40";
    let report = json_of(&format!("arena --json {flags}"), "");
    let side_wins = report["side_wins"].as_array().unwrap().iter();
    let side_wins = Vec::from_iter(side_wins.map(|wins| wins.as_u64().unwrap()));
    assert_eq!((side_wins.len(), side_wins.iter().sum()), (4, 40u64));
    assert_eq!(report["hands"], 120);
    assert!(report["low"].as_f64().unwrap() > 0.25, "{report}");
}

#[test]
fn the_arena_names_what_a_train_game_does_not_have() {
    for (flags, cause) in [
        ("--style mexican-train --option arms=6", "arms"),
        ("--style chicken-foot --option target=100", "target"),
        ("--style chicken-foot --seats 9", "9"),
        ("--style mexican", "mexican-train"),
    ] {
        let (status, lines) = run(&format!("arena --a easy --b easy --matches 1 {flags}"), "");
        assert!(status == 2 && lines[0].contains(cause), "{lines:?}");
    }
}

#[test]
fn suggest_gives_each_levels_move_until_the_match_is_over() {
    for &style in Style::ALL {
        let whole = short_record(style);
        let mut versions = whole.versions().unwrap().enumerate();
        let (played, game) = versions
            .find(|(_, game)| game.round().legal_actions().count() > 1)
            .unwrap();
        let mut part = whole.clone();
        part.hands[0].moves.truncate(played);
        let view = game.view(game.turn().unwrap());
        for level in [Level::Easy, Level::Normal, Level::Hard] {
            let input = format!("{}\n{}", json!(part), json!(whole));
            let (status, lines) = run(&format!("suggest - --seed 3 --level {level}"), input);
            assert_eq!(lines[0], decide(&view, level, 3).unwrap().to_string());
            assert!(status == 1 && lines[1].contains("GAME_OVER"), "{lines:?}");
        }
    }
}

#[test]
fn a_train_games_review_has_the_fields_of_a_line_games() {
    let keys = |value: &Value| Vec::from_iter(value.as_object().unwrap().keys().cloned());
    let line = json_of("review - --json", RECORD);
    let record = short_record(Style::ChickenFoot);
    let trains = json_of("review - --json", &json!(record).to_string());
    assert_eq!(keys(&trains), keys(&line));
    for list in ["moves", "hands", "turning_points"] {
        assert_eq!(keys(&trains[list][0]), keys(&line[list][0]));
    }
    for graded in trains["moves"].as_array().unwrap() {
        let played = record.hands[0].moves[graded["move"].as_u64().unwrap() as usize];
        assert_eq!(graded["played"], played.to_string());
    }
}

#[test]
fn a_train_games_review_is_pinned() {
    let record = json!(short_record(Style::MexicanTrain));
    let (status, lines) = run("review -", record.to_string());
    assert_eq!(status, 0);
    insta::assert_snapshot!(lines.join("\n"));
}
