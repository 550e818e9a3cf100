//! The rulings of Mexican Train.

use dominoes_engine::trains::Outcome::Domino;
use dominoes_engine::trains::*;
use dominoes_engine::{Refusal, SeatSet};

use super::cases::case;
use super::table::*;

fn markers(game: &Match) -> Vec<usize> {
    let markers = game.round().public().markers();
    markers.iter().map(|seat| seat.index()).collect()
}

fn open_doubles(game: &Match) -> Vec<String> {
    let doubles = game.round().public().open_doubles().iter();
    doubles.map(|it| format!("{}@{}", it.tile, it.on)).collect()
}

#[test]
fn r50_a_seat_plays_on_its_own_train_the_mexican_or_a_marked_one() {
    let mut game = mexican_train("", "9-1 9-2 2-1 / 4-3 5-3 6-3 / 9-7 8-8 8-0", "6-6");
    assert_eq!(choices(&game), "p1: 9-1@m 9-1@p1 9-2@m 9-2@p1");
    play(&mut game, "9-1@p1 draw pass");
    assert_eq!(choices(&game), "p3: 9-7@m 9-7@p2 9-7@p3");
    play(&mut game, "9-7@m");
    assert_eq!(choices(&game), "p1: 2-1@p1 9-2@p2");
    play(&mut game, "2-1@p1");
    let tableau = game.view(SeatSet::NONE).tableau;
    let outers = tableau.tiles_on(Place::Train(seat(0))).map(|it| it.outer);
    assert_eq!(Vec::from_iter(outers), [1, 2]);
}

#[test]
fn r51_a_pass_marks_a_train_until_its_owner_plays_on_it_or_under_any_play_anywhere() {
    for (option, after_the_mexican) in [("own-train", &[0][..]), ("any-play", &[])] {
        let options = format!("marker-off={option}");
        let hands = "2-1 4-3 7-7 8-8 / 9-1 9-3 5-3 6-0";
        let mut game = mexican_train(&options, hands, "6-6");
        play(&mut game, "draw");
        assert!(markers(&game).is_empty());
        play(&mut game, "pass 9-1@m 2-1@m");
        assert_eq!(markers(&game), after_the_mexican);

        let mut game = mexican_train(&options, hands, "6-6");
        play(&mut game, "draw pass 9-3@p1");
        assert_eq!(markers(&game), [0], "another seat's tile leaves it on");
        play(&mut game, "4-3@p1");
        assert!(markers(&game).is_empty());
    }
}

#[test]
fn r52_a_double_earns_a_move_and_then_binds_everybody_until_it_is_covered() {
    let mut game = mexican_train("", "9-1 9-2 5-0 / 9-3 9-4 4-1", "8-8 1-1 7-7");
    play(&mut game, "9-1@p1 9-3@m draw pass 9-4@p2 draw 1-1@p1");
    assert!(game.round().public().is_moving_again());
    assert_eq!(choices(&game), "p1: draw", "the draw is a fresh one");
    play(&mut game, "draw pass");
    assert_eq!(choices(&game), "p2: 4-1@p1");

    let mut game = mexican_train("", "9-1 1-1 9-2 2-1 / 9-3 4-3 5-0 6-0", "");
    play(&mut game, "9-1@p1 9-3@p2 1-1@p1");
    assert_eq!(choices(&game), "p1: 2-1@p1");
    play(&mut game, "2-1@p1");
    assert_eq!(choices(&game), "p2: 4-3@p2");
}

#[test]
fn r52_under_anywhere_doubles_pile_up_and_the_oldest_is_covered_first() {
    let hands = "9-1 1-1 2-2 3-2 6-1 / 9-2 4-1 4-2 5-0 6-0";
    let mut game = mexican_train("after-double=anywhere", hands, "");
    play(&mut game, "9-1@p1 9-2@m 1-1@p1");
    assert_eq!(choices(&game), "p1: 2-2@m 3-2@m 6-1@p1");
    play(&mut game, "2-2@m");
    assert_eq!(open_doubles(&game), ["1-1@p1", "2-2@m"]);
    assert_eq!(choices(&game), "p1: 3-2@m 6-1@p1");
    play(&mut game, "3-2@m");
    assert_eq!(choices(&game), "p2: 4-1@p1", "though p1 has no marker");
}

#[test]
fn r52_under_free_a_double_is_like_any_tile() {
    let mut game = mexican_train("after-double=free", "9-1 1-1 2-1 / 9-3 4-3 4-1", "");
    play(&mut game, "9-1@p1 9-3@p2 1-1@p1");
    assert_eq!(choices(&game), "p2: 4-3@p2");
}

#[test]
fn r53_a_dead_double_earns_nothing_and_an_open_one_closes_when_it_dies() {
    let mut game = case("rule 10: a dead double", 3);
    play(&mut game, "1-1@m");
    assert_eq!(choices(&game), "p3: 2-0@p3");

    let mut game = case("rule 10, anywhere", 2);
    assert_eq!(open_doubles(&game), ["1-1@m"]);
    play(&mut game, "9-1@p3");
    assert!(open_doubles(&game).is_empty());
}

#[test]
fn r54_under_own_a_first_turn_is_on_your_own_train() {
    let mut game = mexican_train("opening=own", "2-1 4-3 5-5 / 9-3 9-4 6-0", "6-6 7-7");
    play(&mut game, "draw pass");
    assert_eq!(choices(&game), "p2: 9-3@p2 9-4@p2");
    assert_eq!(refusal(&game, "9-3@m"), Refusal::TrainNotOpen);
    play(&mut game, "9-3@p2 draw pass");
    assert_eq!(choices(&game), "p2: 9-4@m 9-4@p1");
}

#[test]
fn r54_a_chain_runs_until_stop_and_its_last_double_waits_for_the_other_chains() {
    let hands = "9-1 1-1 9-2 7-0 / 4-3 4-1 5-0 6-0";
    let mut game = mexican_train("opening=chain", hands, "9-3");
    assert_eq!(choices(&game), "p1: 9-1@p1 9-2@p1");
    play(&mut game, "9-1@p1");
    assert_eq!(choices(&game), "p1: 1-1@p1 stop");
    play(&mut game, "1-1@p1");
    assert_eq!(choices(&game), "p1: stop");
    play(&mut game, "stop");
    assert_eq!(choices(&game), "p2: draw");
    play(&mut game, "draw 9-3@p2 4-3@p2");
    assert_eq!(choices(&game), "p2: 4-1@p2 stop");
    play(&mut game, "stop");
    assert!(markers(&game).is_empty());
    assert_eq!(refusal(&game, "9-2@m"), Refusal::DoubleFirst);
}

#[test]
fn r54_everybody_has_a_chain_though_somebody_has_gone_out() {
    let hands = "9-1 2-1 3-2 / 9-4 5-4 6-5 / 9-7 8-7 1-0";
    let mut game = mexican_train("opening=chain", hands, "");
    play(
        &mut game,
        "9-1@p1 2-1@p1 3-2@p1 9-4@p2 5-4@p2 6-5@p2 9-7@p3",
    );
    assert_eq!(game.results(), []);
    play(&mut game, "stop");
    assert_eq!(ending(&game), (Domino, Some(0), vec![0, 0, 16]));
}

#[test]
fn r57_a_last_double_that_is_left_open_does_not_go_out() {
    let (hands, moves) = (
        "9-1 2-1 2-2 / 9-3 4-3 5-2",
        "9-1@p1 9-3@m 2-1@p1 4-3@m 2-2@p1",
    );
    let mut game = mexican_train("out-on-double=no", hands, "6-2");
    play(&mut game, &format!("{moves} draw 6-2@p1"));
    assert_eq!(ending(&game), (Domino, Some(0), vec![0, 7]));

    let mut game = mexican_train("out-on-double=no after-double=free", hands, "");
    play(&mut game, moves);
    assert_eq!(ending(&game), (Domino, Some(0), vec![0, 7]));
}

#[test]
fn r57_in_a_chain_only_stop_follows_and_another_seats_cover_puts_nobody_out() {
    let hands = "9-1 2-1 2-2 / 9-3 5-2 7-7";
    let mut game = mexican_train("out-on-double=no opening=chain", hands, "6-6");
    play(&mut game, "9-1@p1 2-1@p1 2-2@p1");
    assert_eq!(choices(&game), "p1: stop");
    play(&mut game, "stop 9-3@p2 stop");
    assert_eq!(game.round().public().hand_count(seat(0)), 0);
    let mut public = *game.round().public();
    let cover = "6-2@p1".parse().unwrap();
    assert_eq!(public.apply(seat(0), cover), Err(Refusal::TileNotInHand));
    play(&mut game, "draw pass 5-2@p1");
    assert_eq!(choices(&game), "p1: draw");
}
