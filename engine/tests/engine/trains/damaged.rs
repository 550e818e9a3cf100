//! A damaged state or view gives an error that names the cause.

use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::trains::*;
use dominoes_engine::{SeatSet, Secret, from_json};
use serde_json::{Value, json};

use super::table::*;

fn with(whole: &Value, pointer: &str, value: Value) -> String {
    let mut changed = whole.clone();
    *changed.pointer_mut(pointer).expect(pointer) = value;
    changed.to_string()
}

/// A match of three seats, a few moves into its second hand.
fn in_second_hand(style: Style) -> Match {
    let mut game = Match::new(rules(style, 3, "tiles=4"), Secret::new([2; 32]));
    while game.hand_number() == 0 || game.view(SeatSet::NONE).tableau.tiles.len() < 2 {
        play_any(&mut game, 1);
    }
    game
}

#[test]
fn each_fault_of_a_state_is_named() {
    let mut game = mexican_train("", "9-1 2-1 5-5 / 9-3 4-3 7-0", "");
    play(&mut game, "9-1@p1 9-3@m");
    let state = json!(game);
    assert_eq!(from_json(&state.to_string()), Ok(game));
    let faults = [
        ("/schemaVersion", json!(2), "stored as version 2"),
        ("/rules/style", json!("cuban"), "is not a train game"),
        (
            "/rules/style",
            json!("chicken-foot"),
            "the stored settings lack `arms`",
        ),
        ("/rules/seats", json!(9), "`seats` is 9"),
        (
            "/rules/settings/opening",
            json!("style"),
            "the stored settings lack `opening`",
        ),
        (
            "/rules/settings/opening",
            json!("all"),
            "`opening` cannot be \"all\"",
        ),
        (
            "/rules/settings/opening",
            json!("own"),
            "do not give the stored commitment",
        ),
        (
            "/start",
            json!([0, 0, 0]),
            "`start` needs a total for each of the 2 seats",
        ),
        (
            "/deals/0/stock",
            json!([]),
            "a stated deal does not suit the rules",
        ),
        ("/deals/0/stock/0", json!("1-0"), "twice"),
        (
            "/moves",
            json!("9-1@p1 9-3@p1"),
            "stored move 2 cannot be played",
        ),
        (
            "/moves",
            json!("9-1@p1"),
            "at version 2, but 1 moves are stored",
        ),
    ];
    for (pointer, value, cause) in faults {
        let error = from_json::<Match>(&with(&state, pointer, value)).unwrap_err();
        assert!(error.to_string().contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn a_view_that_names_a_seat_that_is_not_at_its_table_is_refused() {
    let view = json!(in_second_hand(MexicanTrain).view(seat(0)));
    let faults = [
        ("/viewerIds/0", json!("p4")),
        ("/winnerIds", json!(["p4"])),
        ("/players/2/id", json!("p4")),
        ("/activePlayerIndex", json!(3)),
        ("/scores", json!([0, 0])),
        ("/deals/0/scores", json!([0, 0])),
        ("/deals/1/own/0/playerId", json!("p4")),
        ("/results/0/winnerId", json!("p4")),
        ("/results/0/scores", json!([])),
        ("/results/0/showdown/1/playerId", json!("p4")),
    ];
    for (pointer, value) in faults {
        let error = View::from_json(&with(&view, pointer, value)).unwrap_err();
        let cause = "the view's seats are not those of its rules";
        assert!(error.to_string().contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn a_view_whose_log_does_not_give_its_table_is_refused() {
    let faults = [
        ("/handNumber", json!(u32::MAX)),
        ("/stockCount", json!(0)),
        ("/players/1/handCount", json!(90)),
        ("/tableau/markers", json!(["p8"])),
        ("/tableau/tiles/0/outer", json!(13)),
        ("/tableau/ends", json!([])),
        ("/deals", json!([])),
        ("/deals/0/leaderId", json!("p4")),
        ("/deals/1/engineHolderId", json!("p4")),
        ("/deals/1/drawnForEngine", json!(u32::MAX)),
        ("/log", json!([])),
        ("/log/0/hand", json!(7)),
        ("/log/0/playerId", json!("p4")),
    ];
    for style in [MexicanTrain, ChickenFoot] {
        let view = json!(in_second_hand(style).view(seat(0)));
        for (pointer, value) in faults.clone() {
            let error = View::from_json(&with(&view, pointer, value)).unwrap_err();
            let cause = "the view's log does not give its table";
            assert!(error.to_string().contains(cause), "{pointer}: {error}");
        }
    }
}

#[test]
fn somebody_who_took_a_seat_later_is_not_told_its_earlier_tiles() {
    let game = in_second_hand(MexicanTrain);
    let own = |view: View| Vec::from_iter(view.deals.iter().map(|deal| deal.own.len()));
    assert_eq!(own(game.view(seat(0))), [1, 1]);
    assert_eq!(own(game.view_since(seat(0), 1)), [0, 1]);
    assert_eq!(game.view_since(seat(0), 2), game.view(SeatSet::NONE));
}

#[test]
fn a_view_without_results_lacks_nothing_else() {
    let game = in_second_hand(ChickenFoot);
    let mut whole = game.view(seat(0));
    assert_eq!(whole.results.drain(..).count(), 1);
    assert_eq!(game.view_without_results(seat(0)), whole);
}
