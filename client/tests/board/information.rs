//! What the table tells a player beyond the tiles themselves.

use dominoes_client::{Advice, Language, Playback, cues};
use dominoes_engine::{Action, Match, Seat, Style, TileSet};

use crate::screen::{ME, Screen, deal, find_position, hand_just_ended, my_turn_after, play_until};

#[test]
fn r6_a_draw_leaves_a_note_as_a_pass_does() {
    let has_drawn_and_played = |game: &Match| {
        let log: Vec<_> = game.log().collect();
        matches!(log[..], [.., drew, played] if drew.action == Action::Draw && played.action.tile().is_some() && played.player_id != ME)
    };
    let game = find_position(Style::Draw, has_drawn_and_played);
    assert!(Screen::new(game.view(ME)).html().contains(">Out of "));
}

#[test]
fn what_a_seat_is_out_of_is_shown_only_with_hints_on_and_at_a_table_that_allows_it() {
    let game = find_position(Style::Dominican, |game| {
        game.log()
            .last()
            .is_some_and(|last| last.action == Action::Pass && last.player_id != ME)
    });
    let is_shown = |hints, show_lacks| {
        let screen = Screen::with(game.view(ME), |inputs| {
            (inputs.preferences.hints, inputs.show_lacks) = (Some(hints), show_lacks);
        });
        screen.html().contains("Out of ")
    };
    assert!(is_shown(true, true) && !is_shown(false, true) && !is_shown(true, false));
}

#[test]
fn highlighted_tiles_are_lit_where_they_are_on_show_and_a_hidden_one_changes_nothing() {
    let game = find_position(Style::Dominican, my_turn_after(6));
    let view = game.view(ME);
    let round = game.round();
    let html =
        |tiles: TileSet| Screen::with(view.clone(), |inputs| inputs.highlighted = tiles).html();
    let on_show = [view.line.tiles().next(), round.hand(ME).iter().next()];
    assert_eq!(
        html(on_show.into_iter().flatten().collect())
            .matches("data-highlighted")
            .count(),
        2
    );
    assert_eq!(html(round.hand(Seat::ALL[1])), html(TileSet::default()));
}

#[test]
fn the_mauritian_table_has_coloured_pips_unless_they_are_turned_off() {
    let is_coloured = |style: Style, as_custom| {
        let screen = Screen::with(deal(style, 0).view(ME), |inputs| {
            inputs.preferences.coloured_nines = as_custom
        });
        screen.html().contains("data-coloured=true")
    };
    assert!(is_coloured(Style::Mauritian, true) && !is_coloured(Style::Mauritian, false));
    assert!(!is_coloured(Style::Dominican, true));
}

#[test]
fn a_hosts_notice_is_shown_once_and_goes_onto_a_results_sheet() {
    for (game, is_on_sheet) in [
        (find_position(Style::Dominican, my_turn_after(6)), false),
        (find_position(Style::Dominican, hand_just_ended), true),
    ] {
        let html = Screen::with(game.view(ME), |inputs| {
            inputs.notice = Some("No line".to_owned())
        })
        .html();
        let before_sheet = html.split("dm-sheet").next().unwrap();
        assert_eq!(html.matches("No line").count(), 1);
        assert_eq!(before_sheet.contains("No line"), !is_on_sheet);
    }
}

#[test]
fn the_players_own_side_comes_first_on_the_paper() {
    for seat in Seat::ALL {
        let html = Screen::new(deal(Style::Dominican, 0).view(seat)).html();
        assert!(html.find(">Us<").unwrap() < html.find(">Them<").unwrap());
    }
}

#[test]
fn r4_a_forced_lead_says_why() {
    let game = find_position(Style::Mauritian, |game| {
        game.version() == 0 && game.turn() == Some(ME)
    });
    assert!(
        Screen::new(game.view(ME))
            .html()
            .contains("It is the lowest double dealt")
    );
}

#[test]
fn a_lone_double_is_read_once() {
    let mut game = deal(Style::Dominican, 0);
    play_until(&mut game, |game| game.version() == 1);
    let told = &cues(&game.view(ME), Language::English, &[])[0].announcement;
    assert!(
        told.ends_with("Ends: 6 on both sides of the double."),
        "{told}"
    );
}

#[test]
fn reading_the_hand_lists_each_turn_and_marks_each_tile() {
    let game = find_position(Style::Dominican, my_turn_after(12));
    let screen = Screen::with(game.view(ME), |inputs| inputs.show_moves = true);
    assert_eq!(screen.count("dm-move"), game.version() as usize);
    assert_eq!(screen.count("dm-badge"), screen.count("dm-laid"));
}

#[test]
fn advice_draws_both_moves() {
    let game = find_position(Style::Dominican, |game| {
        game.version() > 4 && game.legal_actions(ME).len() > 1
    });
    let [played, best] = [0, 1].map(|index| game.legal_actions(ME)[index]);
    let screen = Screen::with(game.view(ME), |inputs| {
        (inputs.playback, inputs.advice) = (
            Playback::Still,
            Some(Advice {
                played: Some(played),
                best,
            }),
        );
    });
    for (mark, action) in [("played", played), ("best", best)] {
        assert!(
            screen
                .html()
                .contains(&format!(r#"data-mark="{mark}" data-move="{action}""#))
        );
    }
}

#[test]
fn a_bookmark_brings_back_a_result_that_a_reload_would_skip() {
    let mut game = find_position(Style::Dominican, my_turn_after(4));
    let mut before = Screen::new(game.view(ME));
    play_until(&mut game, my_turn_after(9));
    before.show(game.view(ME));
    play_until(&mut game, hand_just_ended);
    play_until(&mut game, |game| !hand_just_ended(game));
    let reloaded = |resume| Screen::with(game.view(ME), |inputs| inputs.resume = resume).phase();
    assert_eq!(reloaded(before.bookmark()), "result");
    assert_ne!(reloaded(None), "result");
}

#[test]
fn a_double_nine_set_is_coloured_unless_asked_not_to_be() {
    let is_coloured = |style, nines| {
        let screen = Screen::with(deal(style, 0).view(ME), |inputs| {
            inputs.preferences.coloured_nines = nines
        });
        screen.html().contains("data-coloured=true")
    };
    assert!(is_coloured(Style::Cuban, true));
    assert!(!is_coloured(Style::Cuban, false) && !is_coloured(Style::Dominican, true));
}
