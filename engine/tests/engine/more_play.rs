//! R29, R31 to R33, R38 and R39: house rules that act during play.

use dominoes_engine::*;

use crate::table::*;

fn from(scores: &[u32], rules: Rules, hands: &str, moves: &str) -> Match {
    let mut game = setup(rules, hands).scores(scores).start().unwrap();
    play(&mut game, moves);
    game
}

/// Seat 1 has no six. Of the ten tiles in the stock, only the last two are sixes.
const DRY: &str = "6-6 6-0 6-1 6-2 6-3 0-0 1-0 2-0 3-0 | 1-1 2-1 3-1 4-1 5-1 2-2 3-2 4-2 5-2";
const DRY_STOCK: &str = "4-0 5-0 3-3 4-3 5-3 4-4 5-4 5-5 6-4 6-5";

#[test]
fn r29_the_reserve_is_never_drawn() {
    for (reserve, draws, then) in [(2, 8, "pass"), (1, 9, "6-4L 6-4R")] {
        let rules = plain(2, &format!("tiles=9 stock=draw reserve={reserve}"));
        let moves = format!("6-6 {}", "draw ".repeat(draws));
        let mut game = played(rules, &format!("{DRY} / {DRY_STOCK}"), &moves);
        assert_eq!(legal(&game), then);
        assert_eq!(attempt(&mut game, "draw"), Err(Refusal::CannotDraw));
    }
}

#[test]
fn r29_a_reserved_tile_keeps_the_line_alive_only_while_there_is_something_to_draw() {
    // The ends come to be sixes, and the two sixes that are left are the reserve.
    let stock = "0-0 2-0 3-0 4-0 5-0 1-1 2-1 3-1 4-1 5-1 4-2 5-2 4-3 5-3 5-4 6-4 6-5";
    let hands = format!("6-6 1-0 6-2 6-3 5-5 | 6-0 6-1 3-2 4-4 2-2 / 3-3 {stock}");
    let moves = "6-6 6-0R 1-0R 6-1R 6-2R 3-2R 6-3R";
    let mut game = played(plain(2, "stock=draw-live reserve=2"), &hands, moves);
    play(&mut game, &"draw ".repeat(16));
    assert_eq!(legal(&game), "pass");
    play(&mut game, "pass");
    assert_eq!(game.results()[0].outcome, Outcome::Block);
}

#[test]
fn r31_a_count_scores_its_fives_and_its_threes() {
    let rules = plain(2, "ends=fives-and-threes");
    let game = played(
        rules,
        "6-6 3-3 5-0 1-1 2-2 | 6-3 5-3 4-4 2-0 1-0",
        "6-6 6-3R 3-3R 5-3R 5-0R 2-0R",
    );
    // The counts are 12, 15, 18, 17, 12 and 14.
    assert_eq!(points(&game), [4, 8, 6, 0, 4, 0]);
    let game = played(
        rules,
        "5-5 3-3 4-0 1-1 2-2 | 6-3 5-0 4-4 2-0 1-0",
        "5-5 5-0R",
    );
    assert_eq!(points(&game), [2, 2]);
}

/// Seat 0 is out after its third tile, and seat 2 goes out later.
const BOTH: &str = "6-6 6-5 5-4 | 0-0 1-0 1-1 | 4-3 3-2 2-2 | 3-3 2-0 2-1";

#[test]
fn r32_a_seat_that_is_out_is_skipped_until_its_partner_is_out_too() {
    let rules = plain(
        4,
        "tiles=3 teams=pairs hand-value=chip-out out=both all-pass=25",
    );
    let mut game = played(rules, BOTH, "6-6 pass pass pass 6-5R pass pass pass 5-4R");
    assert_eq!((game.results().len(), game.scores()), (0, &[50, 0][..]));
    play(&mut game, "pass 4-3R 3-3R");
    assert_eq!(game.turn(), Some(P2));
    play(&mut game, "pass 3-2R 2-1R 1-0R pass 2-0R pass 2-2R");
    let result = &game.results()[0];
    assert_eq!(
        (result.outcome, result.winner_id),
        (Outcome::Domino, Some(P3))
    );
    assert_eq!(result.gains, [51, 0]);
}

/// Seat 1 has no six. Seat 2 has one in the first, and none in the second.
const ANSWERED: &str = "6-6 5-5 4-4 | 0-0 1-0 1-1 | 6-3 3-2 2-2 | 3-3 2-0 2-1";
const UNANSWERED: &str = "6-6 5-5 4-4 | 0-0 1-0 1-1 | 3-3 3-2 2-2 | 6-3 2-0 2-1";

#[test]
fn r33_the_opening_pass_can_wait_for_the_partners_tile() {
    let waiting = |teams| {
        plain(
            4,
            &format!("tiles=3 teams={teams} opening-pass=25 opening-pass-rule=partner-plays"),
        )
    };
    assert_eq!(
        points(&played(waiting("pairs"), ANSWERED, "6-6 pass 6-3R")),
        [0, 0, 25]
    );
    assert_eq!(
        points(&played(waiting("pairs"), UNANSWERED, "6-6 pass pass 6-3R")),
        [0; 4]
    );
    assert_eq!(
        points(&played(waiting("alone"), ANSWERED, "6-6 pass 6-3R")),
        [0, 25, 0]
    );
    let blocking = played(
        waiting("pairs"),
        &ANSWERED.replace("3-3", "4-0").replace("3-2", "4-1"),
        "6-6 pass 6-3R",
    );
    assert_eq!(
        (blocking.results()[0].outcome, points(&blocking)),
        (Outcome::Block, vec![0, 0, 25])
    );
}

#[test]
fn r33_a_pass_on_a_mixed_lead_can_pay_twice() {
    let rules = plain(
        2,
        "tiles=3 first-lead=highest-tile opening-pass=25 opening-pass-rule=double-if-mixed",
    );
    assert_eq!(
        points(&played(rules, "6-5 6-4 5-4 | 1-0 2-0 2-1", "6-5 pass")),
        [0, 50]
    );
    assert_eq!(
        points(&played(rules, "6-6 6-4 5-4 | 1-0 2-0 2-1", "6-6 pass")),
        [0, 25]
    );
}

#[test]
fn r38_a_pass_bonus_that_would_reach_the_target_is_not_paid_but_the_count_is() {
    let options = "tiles=3 teams=pairs opening-pass=25 finish=no-bonus-win";
    for (start, paid) in [(174, 25), (175, 0)] {
        assert_eq!(
            points(&from(&[start, 0], plain(4, options), ANSWERED, "6-6 pass")),
            [0, paid]
        );
    }
    let rules = plain(
        4,
        &format!("{options} ends=fives opening-pass-rule=partner-plays"),
    );
    for (start, paid) in [(159, 40), (160, 15), (190, 15)] {
        let game = from(&[start, 0], rules, ANSWERED, "6-6 pass 6-3R");
        assert_eq!((points(&game), game.winner()), (vec![0, 0, paid], None));
    }
}

/// Seat 0 lays 6-6 for 4, and goes out with a count of 12.
const CHIP: &str = "6-6 6-1 4-0 | 4-1 3-3 2-2";
const CHIP_MOVES: &str = "6-6 pass 6-1R 4-1R 4-0R";

fn exact() -> Rules {
    plain(
        2,
        "tiles=3 ends=fives-and-threes hand-value=chip-out finish=exact target=61",
    )
}

#[test]
fn r39_points_past_the_target_are_void_and_points_that_meet_it_win_at_once() {
    let over = from(&[58, 0], exact(), CHIP, "6-6");
    assert_eq!((points(&over), over.scores()), (vec![0], &[58, 0][..]));
    let met = from(&[57, 0], exact(), CHIP, "6-6");
    assert_eq!(
        (met.results()[0].outcome, met.winner()),
        (Outcome::Target, Side::new(0))
    );
}

#[test]
fn r39_the_last_tiles_count_and_the_award_stand_or_fall_together() {
    // The lead scores 4 and the last tile 4, with 1 for going out.
    let met = from(&[52, 0], exact(), CHIP, CHIP_MOVES);
    assert_eq!(
        (met.results()[0].outcome, met.winner()),
        (Outcome::Domino, Side::new(0))
    );
    let over = from(&[53, 0], exact(), CHIP, CHIP_MOVES);
    let result = &over.results()[0];
    let award = over.results()[0].award.unwrap();
    assert_eq!((points(&over)[4], award.total, award.void), (0, 0, true));
    assert_eq!(award.at_stake(2).total, 0);
    assert_eq!(
        (result.winner_id, over.turn(), over.scores()),
        (Some(P1), Some(P1), &[57, 0][..])
    );
}
