//! A hand is drawn only for its owner, whatever a host hands the Board.

use dominoes_client::Playback;
use dominoes_engine::{Action, Match, Rules, Seat, SeatSet, Style, View};

use crate::screen::{ME, Screen, deal, find_position, my_turn_after, play_until};

const RIVAL: Seat = Seat::ALL[1];

fn all_hands(game: &Match) -> View {
    game.view(game.rules().seats().collect::<SeatSet>())
}

fn driving(view: View, drives: &[Seat], playback: Playback) -> Screen {
    Screen::with(view, |inputs| {
        (inputs.drives, inputs.playback) = (Some(drives.to_vec()), playback);
        (inputs.hotseat, inputs.preferences.hints) = (drives.len() > 1, Some(true));
    })
}

#[test]
fn the_leaders_view_on_another_screen_is_drawn_as_a_spectators() {
    let game = deal(Style::Dominican, 0);
    let leader = game.turn().unwrap();
    let drives = [game.rules().next_seat(leader)];
    let screen = driving(game.view(leader), &drives, Playback::Live);
    assert_eq!(screen.count("dm-face"), 0);
    let spectator = driving(game.view(SeatSet::NONE), &drives, Playback::Live);
    assert_eq!(screen.html(), spectator.html());
}

#[test]
fn hands_that_are_not_driven_change_nothing_on_the_page() {
    let rival_drew = |game: &Match| {
        let last = game.log().last();
        last.is_some_and(|entry| (entry.player_id, entry.action) == (RIVAL, Action::Draw))
    };
    for drives in [&[][..], &[ME], &[ME, Seat::ALL[2]]] {
        for playback in [Playback::Live, Playback::Still] {
            let own = |game: &Match| game.view(SeatSet::from_iter(drives.to_vec()));
            let rules = Rules::new(Style::AllFives, 3, []).unwrap();
            let mut game = find_position(rules, rival_drew);
            let mut told = driving(all_hands(&game), drives, playback);
            let mut due = driving(own(&game), drives, playback);
            for _ in 0..6 {
                assert_eq!(told.html(), due.html(), "{drives:?} {playback:?}");
                let next = game.version() + 1;
                play_until(&mut game, |game| game.version() == next);
                assert_eq!(told.show(all_hands(&game)), due.show(own(&game)));
            }
        }
    }
}

#[test]
fn a_hand_that_the_view_does_not_call_its_own_is_not_drawn() {
    let game = find_position(Style::Dominican, my_turn_after(4));
    let mut view = all_hands(&game);
    view.viewer_ids = vec![ME];
    assert_eq!(Screen::new(view).html(), Screen::new(game.view(ME)).html());
}

#[test]
fn a_seat_that_is_given_up_is_hidden_even_if_the_next_view_is_stale() {
    let mut game = find_position(Style::Dominican, my_turn_after(4));
    let stale = game.view(ME);
    play_until(&mut game, my_turn_after(8));
    let mut screen = driving(game.view(ME), &[ME], Playback::Live);
    assert!(screen.count("dm-held") > 0);
    screen.change(|inputs| (inputs.view, inputs.drives) = (stale, Some(Vec::new())));
    assert_eq!(screen.count("dm-held"), 0);
}
