//! Actions and places, as text and as JSON.

use dominoes_engine::from_json;
use dominoes_engine::trains::*;

use super::table::*;

#[test]
fn a_move_is_read_in_either_case_and_with_its_tiles_either_way_round() {
    let moves = [
        (
            "5-12@P8",
            "12-5@p8",
            r#"{"type":"play","tile":"12-5","on":"p8"}"#,
        ),
        (
            "12-5@M",
            "12-5@m",
            r#"{"type":"play","tile":"12-5","on":"m"}"#,
        ),
        (
            "2-4@4-9",
            "4-2@9-4",
            r#"{"type":"play","tile":"4-2","on":"9-4"}"#,
        ),
        ("Draw", "draw", r#"{"type":"draw"}"#),
        ("pass", "pass", r#"{"type":"pass"}"#),
        (" STOP", "stop", r#"{"type":"stop"}"#),
    ];
    for (typed, text, json) in moves {
        let action: Action = typed.parse().unwrap();
        assert_eq!(action.to_string(), text);
        assert_eq!(serde_json::to_string(&action).unwrap(), json);
        assert_eq!(from_json(json), Ok(action));
    }
}

#[test]
fn other_text_is_refused_with_examples_of_a_move() {
    for text in [
        "",
        "12-5",
        "12-5@",
        "12-5@p9",
        "12-5@p0",
        "13-5@m",
        "5-0L",
        "hand-over",
    ] {
        let error = text.parse::<Action>().unwrap_err().to_string();
        assert!(error.contains("12-5@p2"), "{text}: {error}");
    }
}

#[test]
fn an_action_with_a_key_too_many_or_too_few_is_refused_by_that_key() {
    let refused = [
        (r#"{"type":"play","on":"m"}"#, "missing field `tile`"),
        (r#"{"type":"play","tile":"1-0"}"#, "missing field `on`"),
        (
            r#"{"type":"play","tile":"1-0","on":"p9"}"#,
            "a train such as p2",
        ),
        (r#"{"type":"play","tile":"1-0","arm":"L"}"#, "`arm`"),
        (
            r#"{"type":"draw","tile":"1-0"}"#,
            "only a play takes `tile`",
        ),
        (r#"{"type":"stop","on":"m"}"#, "only a play takes `on`"),
        (r#"{"type":"hand-over"}"#, "`hand-over`"),
    ];
    for (json, cause) in refused {
        let error = from_json::<Action>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn debug_output_shows_no_tile() {
    let game = mexican_train("", "9-1 2-1 5-5 / 9-3 4-3 7-0", "");
    let shown = format!("{game:?} {:?}", game.round());
    assert!(
        shown.contains("Round { turn: Some(") && !shown.contains('-'),
        "{shown}"
    );
}

#[test]
fn a_line_game_refuses_an_action_with_a_tile_that_only_the_train_games_have() {
    let read = from_json::<dominoes_engine::Action>(r#"{"type":"play","tile":"10-0"}"#);
    let error = read.unwrap_err().to_string();
    assert!(error.contains("10-0 is in no set of this game"), "{error}");
}
