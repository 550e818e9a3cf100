//! The rulings that Mexican Train and Chicken Foot share.

use dominoes_engine::trains::Outcome::{Block, Domino};
use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::trains::*;
use dominoes_engine::{Refusal, SeatSet, Secret};

use super::cases::case;
use super::table::*;

#[test]
fn r44_the_engines_count_down_to_the_double_blank() {
    for &style in Style::ALL {
        let game = played(rules(style, 3, "rounds=4 tiles=4"), 1);
        let engines = Vec::from_iter(game.results().iter().map(|result| result.engine));
        assert_eq!(engines, tile_list("3-3 2-2 1-1 0-0"));
        assert_eq!(game.rules().engine_of(4), None);
    }
    let whole_match = rules(MexicanTrain, 3, "");
    assert_eq!(whole_match.engine_of(0), "12-12".parse().ok());
}

/// The leader of each hand of a match.
fn leaders(setup: Setup) -> Vec<usize> {
    let (mut game, mut leaders) = (setup.start().unwrap(), Vec::new());
    while game.turn().is_some() {
        leaders.truncate(game.hand_number() as usize);
        leaders.push(game.deal().leader().unwrap().index());
        play_any(&mut game, 1);
    }
    leaders
}

#[test]
fn r45_the_lead_moves_on_one_seat_from_the_lot_or_from_a_stated_leader() {
    let rules = rules(MexicanTrain, 5, "rounds=4 tiles=3");
    let setup = Setup::new(rules, Secret::new([1; 32]));
    let by_lot = leaders(setup.clone());
    let after = |first: usize| [0, 1, 2, 3].map(|step| (first + step) % 5);
    assert_eq!(by_lot, after(by_lot[0]));

    let hands = played(rules, 1).record().unwrap().hands;
    let led = |hand: usize, leader| hands[hand].deal.with_leader(Some(seat(leader)));
    assert_eq!(leaders(setup.deals([led(0, 1), led(1, 4)])), [1, 4, 0, 1]);
}

#[test]
fn r45_a_dealt_engine_is_drawn_for_in_whole_circuits_and_laid_by_its_holder() {
    let hands = "9-1 2-1 3-1 / 9-2 4-2 5-2 / 9-3 4-3 5-3";
    for (style, first) in [(MexicanTrain, 1), (ChickenFoot, 2)] {
        let setup = setup(style, "engine=dealt", hands, "6-0 6-1 6-2 6-3 9-9 6-4");
        let game = setup.start().unwrap();
        assert_eq!((game.version(), game.turn()), (0, Some(seat(first))));
        let held = [0, 1, 2].map(|index| game.round().hand(seat(index)));
        let drawn = [
            "9-1 2-1 3-1 6-0 6-3",
            "9-2 4-2 5-2 6-1",
            "9-3 4-3 5-3 6-2 6-4",
        ];
        assert_eq!(held, drawn.map(tiles));
        let start = game.view(SeatSet::NONE).deals[0].start;
        assert_eq!(start.engine_holder_id, Some(seat(1)));
        assert_eq!(start.drawn_for_engine, 6);
        assert_eq!(game.deal().stock().len(), 46, "a deal is as before that");
    }
    let aside = chicken_foot("", hands, "");
    assert_eq!(aside.turn(), Some(seat(0)));
    assert_eq!(aside.round().stock().len(), 45);
}

#[test]
fn r46_a_seat_plays_if_it_can_and_else_draws_one_tile_to_lay_or_pass() {
    let mut game = chicken_foot("", "9-1 2-0 3-0 / 4-3 5-3 6-3", "7-0 9-8");
    assert_eq!(choices(&game), "p1: 9-1@9-9");
    play(&mut game, "9-1@9-9");
    assert_eq!(choices(&game), "p2: draw");
    play(&mut game, "draw");
    assert_eq!(choices(&game), "p2: pass");
    play(&mut game, "pass draw");
    assert!(game.round().public().has_drawn());
    assert_eq!(choices(&game), "p1: 9-8@9-9");

    let no_boneyard = case("rule 5: every seat passes", 4);
    assert!(no_boneyard.round().stock().is_empty());
    assert!(choices(&no_boneyard).ends_with(": pass"));
}

#[test]
fn r47_the_last_tile_ends_the_hand_even_if_it_is_a_double() {
    let mut game = mexican_train("", "9-1 2-1 2-2 / 9-3 4-3 7-0", "");
    play(&mut game, "9-1@p1 9-3@p2 2-1@p1 4-3@p2 2-2@p1");
    assert_eq!(ending(&game), (Domino, Some(0), vec![0, 7]));

    let mut game = chicken_foot("", "9-1 9-2 2-2 / 9-3 9-4 7-0", "");
    play(&mut game, "9-1@9-9 9-3@9-9 9-2@9-9 9-4@9-9 2-2@9-2");
    assert_eq!(ending(&game), (Domino, Some(0), vec![0, 7]));
}

#[test]
fn r48_a_hand_blocks_when_no_tile_fits_and_not_when_everybody_has_passed() {
    let mut game = case("rule 5: every seat passes", 7);
    play(&mut game, "pass pass pass pass");
    assert_eq!(choices(&game), "p4: 2-2@p3 7-2@p3");

    let mut game = case("rule 5: a tile blocks", 1);
    assert_eq!(game.results(), []);
    play(&mut game, "1-1@p5");
    assert_eq!((ending(&game).0, ending(&game).1), (Block, None));
}

#[test]
fn r49_each_seat_scores_the_tiles_that_it_shows() {
    for blank in [0, 25, 50] {
        let options = format!("double-blank={blank}");
        let setup = setup(MexicanTrain, &options, "9-1 2-1 3-2 / 9-4 0-0 6-5", "7-7");
        let mut game = setup.scores([100, 1]).start().unwrap();
        play(&mut game, "9-1@p1 9-4@p2 2-1@p1 draw pass 3-2@p1");
        assert_eq!(game.scores(), [100, 1 + 25 + blank]);
        let shown = game.view(SeatSet::NONE).results[0].showdown[1];
        assert_eq!(
            (shown.tiles, shown.pips),
            (tiles("0-0 6-5 7-7"), 25 + blank)
        );
    }
}

#[test]
fn r49_only_mexican_train_breaks_a_tie() {
    let winners_of = |hands: [[u32; 3]; 3]| {
        [MexicanTrain, ChickenFoot].map(|style| winners(style, &hands.map(Tally::from_iter)))
    };
    let lowest_total = [[0, 0, 13], [4, 4, 4], [0, 1, 12]];
    assert_eq!(winners_of(lowest_total), [[1], [1]]);
    let more_zeros = [[0, 1, 11], [0, 0, 12], [9, 9, 9]];
    assert_eq!(winners_of(more_zeros), [vec![1], vec![0, 1]]);
    let lowest_hand = [[0, 6, 6], [0, 7, 5], [1, 1, 10]];
    assert_eq!(winners_of(lowest_hand), [vec![1], vec![0, 1, 2]]);
    let level = [[0, 5, 7], [9, 9, 9], [7, 0, 5]];
    assert_eq!(winners_of(level), [[0, 2], [0, 2]]);
}

#[test]
fn r49_a_starting_total_is_no_hand_in_a_tie() {
    // Both end on 7. If p2's start were a hand of zero, they would share the match.
    let setup = setup(MexicanTrain, "rounds=1", "1-0 2-1 3-2 / 4-0 5-4 6-1", "");
    let mut game = setup.scores([7, 0]).start().unwrap();
    play(&mut game, "1-0@p1 4-0@p2 2-1@p1 5-4@p2 3-2@p1");
    assert_eq!(game.scores(), [7, 7]);
    assert_eq!(game.view(SeatSet::NONE).winner_ids, [seat(0)]);
}

#[test]
fn r58_of_several_faults_the_first_is_named() {
    let mut game = mexican_train("rounds=1", "1-0 1-1 2-1 / 3-0 4-1 5-5", "6-6");
    let not_held = "7-7@p5".parse().unwrap();
    assert_eq!(game.apply(seat(1), not_held), Err(Refusal::NotYourTurn));
    let faults = [
        ("draw", Refusal::CannotDraw),
        ("pass", Refusal::CannotPass),
        ("stop", Refusal::CannotStop),
        ("7-7@p5", Refusal::TileNotInHand),
        ("3-0@p5", Refusal::TileNotInHand),
        ("2-1@p5", Refusal::NoSuchEnd),
        ("2-1@0-0", Refusal::NoSuchEnd),
        ("2-1@p2", Refusal::TrainNotOpen),
        ("2-1@p1", Refusal::TileDoesNotFit),
    ];
    for (text, fault) in faults {
        assert_eq!(refusal(&game, text), fault, "{text}");
    }
    play(&mut game, "1-0@p1 3-0@p2 1-1@p1");
    assert_eq!(refusal(&game, "2-1@p5"), Refusal::NoSuchEnd);
    assert_eq!(refusal(&game, "2-1@p2"), Refusal::DoubleFirst);
    play(&mut game, "2-1@p1");
    assert_eq!(game.apply(seat(1), not_held), Err(Refusal::GameOver));

    let mut game = mexican_train("opening=chain", "9-1 2-1 5-5 / 3-0 4-1 7-7", "6-6");
    play(&mut game, "9-1@p1");
    let in_chain = ["draw", "pass"].map(|text| refusal(&game, text));
    assert_eq!(in_chain, [Refusal::InChain; 2]);
    play(&mut game, "stop draw");
    assert_eq!(refusal(&game, "draw"), Refusal::AlreadyDrawn);
}

#[test]
fn r58_each_refusal_of_the_train_games_has_its_code() {
    let codes = [
        (Refusal::AlreadyDrawn, "ALREADY_DRAWN"),
        (Refusal::InChain, "IN_CHAIN"),
        (Refusal::CannotStop, "CANNOT_STOP"),
        (Refusal::NoSuchEnd, "NO_SUCH_END"),
        (Refusal::DoubleFirst, "DOUBLE_FIRST"),
        (Refusal::TrainNotOpen, "TRAIN_NOT_OPEN"),
    ];
    for (refusal, code) in codes {
        assert_eq!(refusal.code(), code);
    }
}
