//! The facts that tell one move of a train game from another.

use dominoes_bot::trains::review::{Reason, explain, grade};
use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::trains::{Action, Style, View};

use crate::support::{position, view_on_turn};

const STARTED: &str = "9-5@p1 9-1@p2";
const ARMS: &str = "9-0@9-9 9-2@9-9 9-1@9-9 9-3@9-9";

fn view(style: Style, options: &str, hands: [&str; 2], moves: &str) -> View {
    view_on_turn(&position(style, options, hands, moves))
}

fn action(text: &str) -> Action {
    text.parse().unwrap()
}

fn why(view: &View, better: &str, worse: &str) -> Option<Reason> {
    explain(view, action(worse), action(better))
}

#[test]
fn a_move_may_keep_a_longer_train() {
    let hands = ["9-5 5-4 4-3 3-2 8-5", "9-1 7-7 6-6 7-6 8-7"];
    let view = view(MexicanTrain, "", hands, STARTED);
    let reason = why(&view, "5-4@p1", "8-5@p1").unwrap();
    assert_eq!(
        reason,
        Reason::LongerTrain {
            better: 2,
            worse: 0
        }
    );
    assert!(reason.to_string().contains("a run of 2"));
}

#[test]
fn a_move_may_lift_the_marker() {
    // p1 cannot cover the 8-8, and so is marked although it holds a tile for its own train.
    let hands = ["9-5 5-4 4-3 9-7 9-6 9-4 9-3", "9-8 8-8 9-0 7-7 6-6 1-1 0-0"];
    let moves = "9-5@p1 9-8@p2 5-4@p1 8-8@p2 draw pass draw pass draw 8-7@p2";
    let view = view(MexicanTrain, "", hands, moves);
    assert_eq!(why(&view, "4-3@p1", "9-7@m"), Some(Reason::LiftsMarker));
}

#[test]
fn a_double_earns_another_tile_or_is_left_uncovered() {
    let other = "9-1 7-7 6-6 7-6";
    let covered = view(MexicanTrain, "", ["9-5 5-5 8-5 9-7", other], STARTED);
    assert_eq!(why(&covered, "5-5@p1", "8-5@p1"), Some(Reason::AnotherTile));

    let bare = view(MexicanTrain, "", ["9-5 5-5 9-7 2-0", other], STARTED);
    assert_eq!(why(&bare, "9-7@m", "5-5@p1"), Some(Reason::UncoveredDouble));
    let free = view(
        MexicanTrain,
        "after-double=free",
        ["9-5 5-5 9-7 2-0", other],
        STARTED,
    );
    assert_ne!(why(&free, "9-7@m", "5-5@p1"), Some(Reason::UncoveredDouble));
}

#[test]
fn chicken_foot_has_reasons_of_doubles_numbers_and_weight() {
    let hands = [
        "9-0 9-1 2-2 4-2 8-2 8-3 4-0 8-4 7-1 2-1 3-1",
        "9-2 9-3 5-5 6-6 6-5 5-0 6-0 5-1 6-1 5-4 6-4",
    ];
    let view = view(ChickenFoot, "", hands, ARMS);
    assert_eq!(why(&view, "2-2@9-2", "4-2@9-2"), Some(Reason::Double));
    assert_eq!(
        why(&view, "4-2@9-2", "7-1@9-1"),
        Some(Reason::LastOfNumber { number: 7 })
    );
    assert_eq!(
        why(&view, "8-3@9-3", "2-1@9-2"),
        Some(Reason::Weight {
            better: 11,
            worse: 3
        })
    );
    assert_eq!(why(&view, "8-3@9-3", "8-2@9-2"), None);
    assert_eq!(
        why(&view, "5-0@9-0", "8-2@9-2"),
        None,
        "the tile is not held"
    );
}

#[test]
fn only_a_mistake_has_a_reason() {
    let view = view(MexicanTrain, "", ["9-5 5-5 8-5", "9-1 7-7 6-6"], STARTED);
    let reason = |played| grade(&view, action(played), 1).unwrap().reason;
    assert_eq!(reason("8-5@p1"), Some(Reason::AnotherTile));
    assert_eq!(reason("5-5@p1"), None);
}
