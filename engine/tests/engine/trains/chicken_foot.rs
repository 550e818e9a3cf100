//! The rulings of Chicken Foot.

use dominoes_engine::trains::*;
use dominoes_engine::{Refusal, SeatSet};

use super::cases::case;
use super::table::*;

const ARMS: &str = "9-1@9-9 9-2@9-9 9-3@9-9 9-4@9-9";

fn needs(game: &Match) -> Option<u8> {
    game.round().public().binding_double().map(|it| it.needs)
}

#[test]
fn r55_the_engine_takes_its_arms_before_anything_else() {
    let hands = "9-1 9-3 9-5 2-1 / 9-2 9-4 9-6 8-1";
    let mut game = chicken_foot("", hands, "");
    play(&mut game, "9-1@9-9");
    assert_eq!(refusal(&game, "8-1@9-1"), Refusal::DoubleFirst);
    play(&mut game, "9-2@9-9 9-3@9-9 9-4@9-9");
    assert_eq!(choices(&game), "p1: 2-1@9-1 2-1@9-2");
    assert_eq!(refusal(&game, "9-5@9-9"), Refusal::NoSuchEnd);
    assert_eq!(refusal(&game, "9-5@m"), Refusal::NoSuchEnd);

    let mut game = chicken_foot("arms=6", hands, "");
    play(&mut game, ARMS);
    assert_eq!((needs(&game), &*choices(&game)), (Some(2), "p1: 9-5@9-9"));
    play(&mut game, "9-5@9-9 9-6@9-9");
    assert_eq!(game.round().public().ends().len(), 6);
}

#[test]
fn r55_a_pass_marks_nothing() {
    let mut game = chicken_foot("", "2-1 3-1 4-1 / 9-2 9-4 9-6", "");
    play(&mut game, "draw pass");
    assert_eq!(game.round().public().markers(), SeatSet::NONE);
}

#[test]
fn r56_a_double_takes_three_toes_which_become_ends() {
    let hands = "9-1 9-3 1-1 6-1 7-5 8-0 / 9-2 9-4 5-1 7-1 4-2 0-0";
    let mut game = chicken_foot("", hands, "");
    play(&mut game, &format!("{ARMS} 1-1@9-1"));
    assert_eq!(needs(&game), Some(TOES));
    assert_eq!(choices(&game), "p2: 5-1@1-1 7-1@1-1");
    play(&mut game, "5-1@1-1");
    assert_eq!(choices(&game), "p1: 6-1@1-1");
    play(&mut game, "6-1@1-1 7-1@1-1");
    assert_eq!(needs(&game), None);
    assert_eq!(choices(&game), "p1: 7-5@5-1 7-5@7-1");
}

#[test]
fn r56_a_foot_that_cannot_be_finished_blocks_the_hand() {
    let game = case("rules 5, 14", 0);
    let hand = game.round().public();
    assert_eq!(
        (hand.outcome(), needs(&game)),
        (Some(Outcome::Block), Some(1))
    );
    assert_eq!(hand.stock_count(), 0);
    let has_a_tile = |end: &End| !(hand.unlaid() & TileSet::suit(end.number)).is_empty();
    assert!(hand.ends().iter().any(has_a_tile));
}
