//! What is said at the table is true of the moment on show, and not of the newest view.

use dominoes_client::Advice;
use dominoes_engine::{Match, Style};

use crate::screen::{ME, Screen, find_position};

/// The player is on turn in the second hand, and has yet to dismiss the result of the first.
fn behind_a_result() -> (Match, Screen) {
    let leads_next = |game: &Match| {
        let ended = game.results().first().map(|result| result.seq);
        ended == Some(game.version()) && game.turn() == Some(ME)
    };
    let game = find_position(Style::Dominican, leads_next);
    let screen = Screen::with(game.view(ME), |inputs| inputs.has_tool = true);
    assert_eq!(screen.phase(), "result");
    (game, screen)
}

#[test]
fn a_hosts_tool_is_told_of_the_hand_whose_result_is_on_show() {
    let (game, screen) = behind_a_result();
    let told = format!("Hand 0 at {}, with 0 moves", game.version());
    assert!(screen.html().contains(&told), "{}", screen.html());
}

#[test]
fn advice_for_the_next_hand_is_not_drawn_on_a_result() {
    let (game, mut screen) = behind_a_result();
    let played = None;
    let best = game.legal_actions(ME)[0];
    screen.change(|inputs| inputs.advice = Some(Advice { played, best }));
    assert!(!screen.html().contains("data-mark"));
}
