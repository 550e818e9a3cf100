//! What hosts do to a Board: bursts, stale views, rematches, shared screens, reviews.

use dominoes_client::{Character, Emote, Playback, Preferences, STYLESHEET, SeatInfo, Speed};
use dominoes_engine::{Seat, SeatSet, Style};

use crate::screen::{ME, Screen, deal, find_position, hand_just_ended, my_turn_after, play_until};

fn everyone() -> SeatSet {
    Seat::ALL.into_iter().collect()
}

#[test]
fn a_burst_is_shown_a_move_at_a_time_and_then_reported() {
    let mut game = find_position(Style::Dominican, my_turn_after(4));
    let from = game.version();
    let mut screen = Screen::new(game.view(ME));
    play_until(&mut game, my_turn_after(from + 1));

    let mut shown = screen.show(game.view(ME));
    shown.retain(|&seq| seq > from);
    assert_eq!(shown, Vec::from_iter(from + 1..=from + 4));
    assert_eq!(screen.settled(), [from, from + 4]);
    assert_eq!(screen.phase(), "turn");
}

#[test]
fn a_result_waits_to_be_read_however_far_the_host_goes_on() {
    let mut game = find_position(Style::Dominican, my_turn_after(8));
    let mut screen = Screen::new(game.view(ME));
    play_until(&mut game, hand_just_ended);
    let ended = game.version();
    play_until(&mut game, my_turn_after(ended + 2));

    assert_eq!(screen.show(game.view(ME)).last(), Some(&ended));
    assert_eq!(screen.phase(), "result");
    assert_eq!(screen.settled().len(), 1);
}

#[test]
fn a_spectator_is_taken_past_a_result_when_play_goes_on() {
    let mut game = find_position(Style::Dominican, hand_just_ended);
    let mut screen = Screen::new(game.view(SeatSet::NONE));
    assert_eq!(screen.phase(), "result");
    play_until(&mut game, |game| !hand_just_ended(game));
    screen.show(game.view(SeatSet::NONE));
    assert_eq!((screen.count("dm-laid"), screen.count("dm-held")), (1, 0));
}

#[test]
fn after_a_jump_moves_are_played_out_again() {
    let mut game = find_position(Style::PuertoRican500, my_turn_after(4));
    let mut screen = Screen::new(game.view(ME));
    play_until(&mut game, |game| {
        game.results().len() == 2 && !hand_just_ended(game)
    });
    let jump = game.version();
    assert_eq!(screen.show(game.view(ME)), [jump]);
    play_until(&mut game, |game| game.version() == jump + 3);
    assert!(
        screen
            .show(game.view(ME))
            .ends_with(&[jump + 1, jump + 2, jump + 3])
    );
}

#[test]
fn a_stale_view_is_ignored_but_another_match_is_not() {
    let mut game = find_position(Style::Dominican, my_turn_after(4));
    let stale = game.view(ME);
    play_until(&mut game, my_turn_after(12));
    let mut screen = Screen::new(game.view(ME));
    assert_eq!(screen.show(stale), [game.version()]);

    assert_eq!(screen.show(deal(Style::Cuban, 9).view(ME)), [0]);
    assert!(screen.html().contains("Cuban double-nine"));
    assert_eq!((screen.count("dm-laid"), screen.count("dm-held")), (0, 10));
}

#[test]
fn stills_go_backwards_at_once_and_show_every_hand_in_the_view() {
    let game = find_position(Style::Dominican, my_turn_after(12));
    let mut screen = Screen::with(game.view(everyone()), |inputs| {
        inputs.playback = Playback::Still
    });
    assert_eq!(screen.show(deal(Style::Dominican, 0).view(everyone())), [0]);
    assert_eq!(
        (screen.count("dm-face"), screen.count("dm-bubble")),
        (28, 0)
    );
    assert_eq!(screen.phase(), "waiting");
}

#[test]
fn a_shared_screen_shows_no_tile_until_it_is_asked_to() {
    let view = deal(Style::Dominican, 0).view(everyone());
    let screen = Screen::with(view, |inputs| inputs.hotseat = true);
    assert_eq!(
        (screen.phase().as_str(), screen.count("dm-face")),
        ("hand-over", 0)
    );
}

#[test]
fn no_move_is_offered_for_a_seat_that_is_not_driven_or_while_the_host_is_busy() {
    let view = find_position(Style::Dominican, my_turn_after(4)).view(ME);
    assert_eq!(
        Screen::with(view.clone(), |inputs| inputs.drives = Some(vec![ME])).phase(),
        "turn"
    );
    assert_eq!(
        Screen::with(view.clone(), |inputs| inputs.drives = Some(Vec::new())).phase(),
        "waiting"
    );
    assert_eq!(
        Screen::with(view, |inputs| inputs.busy = true).phase(),
        "waiting"
    );
}

#[test]
fn hints_are_off_where_the_ends_are_counted_unless_asked_for() {
    let hinted = |style: Style, hints| {
        let view = find_position(style, my_turn_after(4)).view(ME);
        Screen::with(view, |inputs| inputs.preferences.hints = hints)
            .html()
            .contains("data-fits")
    };
    assert!(hinted(Style::Dominican, None) && !hinted(Style::Dominican, Some(false)));
    assert!(!hinted(Style::AllFives, None) && hinted(Style::AllFives, Some(true)));
}

#[test]
fn talk_can_be_muted() {
    let view = find_position(Style::Dominican, my_turn_after(4)).view(ME);
    let bubbles = |talk| {
        let set = |preferences: &mut Preferences| {
            (preferences.talk, preferences.every_play) = (talk, Some(true))
        };
        let mut bot = SeatInfo::default();
        bot.character = Some(Character::Mili);
        Screen::with(view.clone(), |inputs| {
            set(&mut inputs.preferences);
            inputs.seats = vec![bot; 4];
        })
        .count("dm-bubble")
    };
    assert_eq!([bubbles(true), bubbles(false)], [1, 0]);
}

#[test]
fn what_people_type_stays_text() {
    let typed = || "<i>{ $name }".to_owned();
    let mut seat = SeatInfo::default();
    (seat.name, seat.note) = (Some(typed()), Some(typed()));
    seat.emote = Some(Emote {
        id: 1,
        text: typed(),
    });
    let screen = Screen::with(
        find_position(Style::Dominican, hand_just_ended).view(ME),
        |inputs| {
            inputs.seats = vec![seat; 4];
            inputs.team_names = vec![typed(); 2];
        },
    );
    assert!(screen.html().contains("&#60;i&#62;{ $name }"));
    assert!(!screen.html().contains("<i>"));
}

#[test]
fn every_selector_is_scoped_to_the_board() {
    let selectors = STYLESHEET
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with('@'));
    let selectors = selectors.filter_map(|line| Some(line.split_once('{')?.0.trim()));
    let is_keyframe =
        |selector: &str| ["from", "to"].contains(&selector) || selector.ends_with('%');
    for selector in selectors.filter(|selector| !is_keyframe(selector)) {
        assert!(
            selector.starts_with(".dm") || selector.starts_with(":where(.dm)"),
            "{selector}"
        );
    }
}

#[test]
fn stored_preferences_open_whatever_they_lack_or_add() {
    let stored = r#"{"hints":false,"speed":"fast","talk":false,"sound":true,"music":true,
        "tilted":true,"colouredPips":true,"bigTiles":true}"#;
    let read: Preferences = serde_json::from_str(stored).unwrap();
    assert_eq!(
        (read.hints, read.speed, read.coloured_pips),
        (Some(false), Speed::Fast, true)
    );
    let as_stored: serde_json::Value = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_value(read).unwrap(), as_stored);

    let numerals: Preferences = serde_json::from_str(r#"{"numerals":true}"#).unwrap();
    assert!(numerals.numerals && !read.numerals);
    assert_eq!(serde_json::to_value(numerals).unwrap()["numerals"], true);

    let sparse: Preferences = serde_json::from_str(r#"{"later":1}"#).unwrap();
    assert_eq!(sparse, Preferences::default());
    assert!(!sparse.sound && !sparse.music);
}
