//! R11 to R18, R26 and R28: who wins a hand, and for how much.

use dominoes_engine::*;

use crate::table::*;

fn result(game: &Match) -> HandResult {
    game.results()[0].clone()
}

fn award(options: &str, hands: &str, moves: &str) -> Award {
    result(&played(plain(2, options), hands, moves))
        .award
        .unwrap()
}

fn block_winner(options: &str, leader: Seat, pips: [u32; 4]) -> Option<Seat> {
    result(&blocked(options, leader, pips)).winner_id
}

#[test]
fn r11_going_out_wins_though_it_blocks_and_against_only_0_0() {
    let result = result(&played(
        plain(2, ""),
        &CAPICUA.replace("5-5", "0-0"),
        CAPICUA_MOVES,
    ));
    assert_eq!(
        (result.outcome, result.winner_id),
        (Outcome::Domino, Some(P1))
    );
    assert_eq!((result.block, result.gains), (None, vec![0, 0]));
}

/// Seat 1 lays the last of the seven sixes, with a six at both ends and 14 tiles in the stock.
const DEAD: &str = "6-6 1-0 6-2 6-3 5-4 5-5 4-4 | 6-0 6-1 3-2 6-4 6-5 2-2 3-3";
const DEAD_MOVES: &str = "6-6 6-0R 1-0R 6-1R 6-2R 3-2R 6-3R 6-4R 5-4R 6-5R";

#[test]
fn r12_with_a_boneyard_a_block_waits_until_it_is_drawn_and_a_seat_passes() {
    let hands = "6-6 5-5 4-4 3-3 2-2 | 1-0 2-0 3-0 4-0 5-0";
    assert_eq!(
        result(&played(plain(2, ""), hands, "6-6")).outcome,
        Outcome::Block
    );
    assert_eq!(
        legal(&played(plain(2, "stock=draw-live"), hands, "6-6")),
        "draw"
    );

    let live = played(plain(2, "tiles=7 stock=draw-live"), DEAD, DEAD_MOVES);
    assert_eq!(result(&live).block.unwrap().blocker_id, P2);

    let mut drawn = played(plain(2, "tiles=7 stock=draw all-pass=25"), DEAD, DEAD_MOVES);
    play(&mut drawn, &"draw ".repeat(14));
    assert_eq!((drawn.results().len(), legal(&drawn).as_str()), (0, "pass"));
    play(&mut drawn, "pass");
    assert_eq!(result(&drawn).block.unwrap().blocker_id, P2);
    assert!(points(&drawn).iter().all(|&points| points == 0));
}

#[test]
fn r13_each_block_rule_can_pick_another_winner() {
    let pips = [20, 29, 40, 28];
    assert_eq!(
        block_winner("teams=pairs block=lightest-hand", P1, pips),
        Some(P1)
    );
    assert_eq!(
        block_winner("teams=pairs block=lighter-side", P1, pips),
        Some(P4)
    );
    assert_eq!(
        block_winner("teams=pairs block=blocker-v-next", P1, pips),
        Some(P2)
    );
}

#[test]
fn r13_a_tie_goes_to_a_side_only_if_it_is_in_the_tie() {
    let leader_in = [25, 30, 25, 33];
    let blocker_in = [30, 25, 25, 33];
    assert_eq!(block_winner("block-tie=nobody", P1, leader_in), None);
    assert_eq!(block_winner("block-tie=leader", P1, leader_in), Some(P1));
    assert_eq!(block_winner("block-tie=leader", P1, blocker_in), None);
    assert_eq!(block_winner("block-tie=blocker", P1, blocker_in), Some(P2));
    assert_eq!(block_winner("block-tie=blocker", P1, leader_in), None);
    let block = result(&blocked("", P1, leader_in)).block.unwrap();
    assert_eq!((block.lightest_ids, block.level), (vec![P1, P3], true));
}

#[test]
fn r13_between_partners_the_first_from_the_leader_wins() {
    for rule in [
        "teams=pairs block=lightest-hand",
        "teams=pairs block=lighter-side",
    ] {
        assert_eq!(block_winner(rule, P4, [25, 30, 25, 33]), Some(P1));
        assert_eq!(block_winner(rule, P2, [25, 30, 25, 33]), Some(P3));
    }
}

#[test]
fn r14_the_pips_are_counted_then_rounded_once() {
    let total = |options: &str, pips| {
        result(&blocked(&format!("teams=pairs {options}"), P1, pips))
            .award
            .unwrap()
            .total
    };
    let pips = [20, 31, 30, 31];
    assert_eq!(total("pips=opponents", pips), 62);
    assert_eq!(total("pips=all", pips), 112);
    assert_eq!(total("pips=difference", pips), 12);
    assert_eq!(total("pips=difference", [20, 25, 40, 26]), 0);
    assert_eq!(total("round=5", pips), 60);
    assert_eq!(total("round=5", [20, 31, 30, 32]), 65);
    assert_eq!(result(&blocked("", P1, [25, 25, 30, 31])).award, None);
}

#[test]
fn r14_each_rounding_goes_its_own_way() {
    // The opponents hold 64, 65, 61 and 64.
    for (round, last, total) in [
        ("10", 33, 60),
        ("10", 34, 70),
        ("5-up", 30, 65),
        ("5-down", 33, 60),
    ] {
        let game = blocked(
            &format!("teams=pairs round={round}"),
            P1,
            [20, 31, 30, last],
        );
        assert_eq!(game.scores()[0], total, "{round}");
    }
}

#[test]
fn r14_a_block_can_count_other_pips_than_going_out() {
    let options = "pips=all block-pips=difference";
    assert_eq!(
        blocked(&format!("teams=pairs {options}"), P1, [20, 31, 30, 31]).scores()[0],
        12
    );
    let hands = "6-6 5-4 3-2 | 6-5 4-3 1-1 | 0-0 1-0 2-0 | 5-5 4-4 2-1";
    let rules = plain(4, &format!("tiles=3 teams=pairs {options}"));
    let moves = "6-6 6-5R pass 5-5R 5-4R 4-3R pass pass 3-2R";
    assert_eq!(played(rules, hands, moves).scores()[0], 16);
}

#[test]
fn r13_the_blocker_can_drop_out_of_a_tie_which_one_side_must_then_be_left_in() {
    let winner = |pips| block_winner("block-tie=not-blocker", P1, pips);
    assert_eq!(winner([30, 25, 25, 33]), Some(P3));
    assert_eq!(winner([25, 25, 25, 33]), None);
    assert_eq!(winner([25, 30, 25, 33]), None);
    assert_eq!(winner([30, 25, 26, 33]), Some(P2));
}

#[test]
fn r14_a_capicua_doubles_the_rounded_pips_but_not_the_hand_bonus() {
    let hands = CAPICUA.replace("5-5", "5-3");
    let award = award(
        "round=5 capicua=double hand-bonus=every-hand",
        &hands,
        CAPICUA_MOVES,
    );
    assert_eq!((award.opponent_pips, award.own_pips, award.pips), (8, 0, 8));
    assert_eq!(
        (award.rounded, award.capicua, award.hand_bonus),
        (10, Some(10), 100)
    );
    assert_eq!(award.total, 120);
}

#[test]
fn r15_a_capicua_fits_every_end_and_is_no_double() {
    assert_eq!(
        award("capicua=30 capicua-ends=different", CAPICUA, CAPICUA_MOVES).capicua,
        Some(30)
    );
    assert_eq!(award("", CAPICUA, CAPICUA_MOVES).capicua, None);
    let swap = |from, to| (CAPICUA.replace(from, to), CAPICUA_MOVES.replace(from, to));
    let (hands, moves) = swap("6-4", "4-1");
    assert_eq!(award("capicua=30", &hands, &moves).capicua, None);
    let (hands, moves) = swap("4-0", "6-0");
    assert_eq!(award("capicua=30", &hands, &moves).capicua, Some(30));
    assert_eq!(
        award("capicua=30 capicua-ends=different", &hands, &moves).capicua,
        None
    );
    assert_eq!(
        award("capicua=30", BLANK_ENDS, BLANK_ENDS_MOVES).capicua,
        None
    );
}

/// Seat 0 goes out with 0-0 on two blank ends.
const BLANK_ENDS: &str = "6-6 5-4 3-2 1-0 0-0 | 6-5 4-3 2-1 6-0 5-5";
const BLANK_ENDS_MOVES: &str = "6-6 6-5R 5-4R 4-3R 3-2R 2-1R 1-0R 6-0L 0-0L";

#[test]
fn r16_a_chuchazo_is_paid_once_and_only_for_going_out() {
    assert_eq!(
        award("chuchazo=50 capicua=100", BLANK_ENDS, BLANK_ENDS_MOVES).total,
        60
    );
    assert_eq!(award("chuchazo=50", CAPICUA, CAPICUA_MOVES).chuchazo, 0);
    let blocks = "0-0 1-1 2-1 2-2 3-1 | 5-5 5-4 4-4 5-3 4-3";
    assert_eq!(
        award("chuchazo=50 first-lead=lowest-double", blocks, "0-0").total,
        42
    );
}

#[test]
fn r17_the_hand_bonus_steps_down_even_through_a_tie() {
    let bonuses = |rule: &str| {
        let rules = block_rules(&format!("hand-bonus={rule} target=500 teams=pairs"));
        let won = block_deal(rules, P1, [25, 28, 32, 33]).with_leader(Some(P1));
        let tied = block_deal(rules, P1, [25, 25, 32, 33]).with_leader(Some(P1));
        let setup = Setup::new(rules, secret(0)).deals([won, tied, won, won, won]);
        let mut game = setup.start().unwrap();
        play(&mut game, &"9-9 9-8R ".repeat(5));
        let awards = game.results().iter().map(|result| result.award);
        awards
            .map(|award| award.map_or(0, |award| award.hand_bonus))
            .collect::<Vec<_>>()
    };
    assert_eq!(bonuses("every-hand"), [100, 0, 50, 25, 0]);
    assert_eq!(bonuses("domino-only"), [0; 5]);
    assert_eq!(
        award("hand-bonus=domino-only", CAPICUA, CAPICUA_MOVES).hand_bonus,
        100
    );
}

#[test]
fn r18_the_showdown_turns_up_tiles_or_totals_and_the_next_hand_is_dealt() {
    for (rule, shown) in [("tiles", Some(tiles("5-5"))), ("totals", None)] {
        let game = played(
            plain(2, &format!("showdown={rule}")),
            CAPICUA,
            CAPICUA_MOVES,
        );
        let view = game.view(SeatSet::NONE);
        let left = view.results[0].showdown[1];
        assert_eq!((left.player_id, left.pips, left.tiles), (P2, 10, shown));
        assert_eq!((view.hand_number, view.players[1].hand_count), (1, 5));
        assert_eq!((view.log.len(), view.hand_log().len()), (9, 0));
    }
}

#[test]
fn r26_a_level_block_goes_to_the_partner_who_is_in_the_tie() {
    let options = "teams=pairs block=blocker-v-next block-tie=leader";
    assert_eq!(block_winner(options, P1, [20, 30, 30, 31]), Some(P3));
    let options = "teams=pairs block=lightest-hand block-tie=blocker";
    assert_eq!(block_winner(options, P1, [25, 30, 31, 25]), Some(P4));
}

#[test]
fn r28_a_later_first_lead_gets_its_double_or_a_fresh_lot() {
    let after_a_tie = |first_lead: &str, seed| {
        let rules = plain(2, &format!("tie-lead=first-lead first-lead={first_lead}"));
        let level = [tiles("6-6 1-0 2-0 5-4 4-3"), tiles("3-0 4-0 2-1 3-1 3-2")];
        let level = deal(rules, &level, "").with_leader(Some(P1));
        let mut game = Setup::new(rules, secret(seed))
            .deals([level])
            .start()
            .unwrap();
        play(&mut game, "6-6");
        assert_eq!(game.results()[0].winner_id, None);
        *game.round()
    };
    let is_one_double = |tiles: TileSet| tiles.len() == 1 && tiles.iter().all(Tile::is_double);
    assert!((0..300).all(|seed| is_one_double(after_a_tie("highest-double", seed).playable())));
    let lots: SeatSet = (0..20)
        .map(|seed| after_a_tie("lot", seed).leader())
        .collect();
    assert_eq!(lots, [P1, P2].into_iter().collect());
}
