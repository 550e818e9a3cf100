//! R1 to R10, R24 and R25: from the deal to the last tile.

use dominoes_engine::*;

use crate::table::*;

#[test]
fn r1_partners_sit_opposite_and_direction_changes_no_play() {
    let sides = |rules: Rules| {
        rules
            .seats()
            .map(|seat| rules.side_of(seat).index())
            .collect::<Vec<_>>()
    };
    assert_eq!(sides(Style::Dominican.into()), [0, 1, 0, 1]);
    assert_eq!(sides(rules(Style::AllFives, 3, "")), [0, 1, 2]);

    let log = |options| {
        let rules = rules(Style::Dominican, 4, options);
        let game = finish(Match::new(rules, secret(1)));
        (rules.direction(), game.log().cloned().collect::<Vec<_>>())
    };
    let left = log("direction=clockwise");
    let right = log("");
    assert_eq!(
        (left.0, right.0),
        (Direction::Clockwise, Direction::CounterClockwise)
    );
    assert_eq!(left.1, right.1);
}

const STUCK: &str = "6-6 6-1 5-5 4-4 3-3 | 1-0 2-0 3-0 4-0 5-0 / 2-1 6-2";

#[test]
fn r2_a_sleeping_stock_is_never_drawn_or_counted() {
    let mut game = played(plain(2, ""), STUCK, "6-6");
    assert_eq!(attempt(&mut game, "draw"), Err(Refusal::CannotDraw));
    assert_eq!(game.view(P2).stock_count, 18);
    let game = played(plain(2, "pips=all"), CAPICUA, CAPICUA_MOVES);
    assert_eq!(game.scores(), [10, 0]);
}

fn first_deals(rules: Rules) -> impl Iterator<Item = Deal> {
    (0..2000).map(move |seed| *Match::new(rules, secret(seed)).round().deal())
}

#[test]
fn r3_five_doubles_are_thrown_in_only_where_the_table_says() {
    let most_doubles = |options| {
        let deals = first_deals(rules(Style::Cuban, 4, options));
        let hands = deals.flat_map(|deal| deal.hands().to_vec());
        hands
            .map(|hand| (hand & TileSet::DOUBLES).len())
            .max()
            .unwrap()
    };
    assert_eq!(most_doubles(""), 4);
    assert!(most_doubles("redeal=off") >= 5);
}

#[test]
fn r3_a_deal_without_a_double_is_thrown_in_only_if_the_lead_needs_one() {
    let lacks_doubles = |options| {
        let no_double = |hand: &TileSet| (*hand & TileSet::DOUBLES).is_empty();
        first_deals(plain(2, options)).any(|deal| deal.hands().iter().all(no_double))
    };
    assert!(!lacks_doubles("first-lead=highest-double"));
    assert!(!lacks_doubles("first-lead=lowest-double"));
    assert!(lacks_doubles("first-lead=highest-tile"));
    assert!(lacks_doubles("first-lead=lot"));
}

#[test]
fn r4_the_holder_of_the_opening_tile_must_lead_it() {
    let opening = |rule: &str, hands| {
        let game = played(plain(2, &format!("first-lead={rule}")), hands, "");
        (game.turn().unwrap(), legal(&game))
    };
    let doubles = "1-1 6-5 6-4 6-3 6-2 | 4-4 2-2 1-0 2-0 3-0";
    assert_eq!(opening("highest-double", doubles), (P2, "4-4".into()));
    assert_eq!(opening("highest-tile", doubles), (P2, "4-4".into()));
    assert_eq!(opening("lowest-double", doubles), (P1, "1-1".into()));
    let level_nines = "5-4 1-0 2-0 3-0 4-0 | 6-3 2-1 3-1 4-1 5-1";
    assert_eq!(opening("highest-tile", level_nines), (P2, "6-3".into()));
}

#[test]
fn r4_the_opening_tile_is_not_told_to_other_seats() {
    let mut game = played(plain(2, ""), STUCK, "");
    assert_eq!(attempt(&mut game, "5-5"), Err(Refusal::WrongLead));
    assert!(game.view(P2).deals[0].forced_lead);
    assert!(
        !serde_json::to_string(&game.view(P2))
            .unwrap()
            .contains("6-6")
    );
}

#[test]
fn r4_a_lot_can_fall_on_any_seat_which_leads_anything() {
    let games = (0..40).map(|seed| Match::new(Style::Cuban.into(), secret(seed)));
    assert!(
        games
            .clone()
            .all(|game| game.round().legal_actions().len() == 10)
    );
    let leaders: SeatSet = games.map(|game| game.round().leader()).collect();
    assert_eq!(leaders, Seat::ALL.into_iter().collect());
}

#[test]
fn r5_the_winner_leads_anything_unless_the_lead_rotates() {
    let won_by_p4 = |options| blocked(options, P1, [30, 31, 32, 25]);
    assert_eq!(won_by_p4("").turn(), Some(P4));
    assert_eq!(won_by_p4("").round().legal_actions().len(), 5);
    assert_eq!(won_by_p4("next-lead=rotate").turn(), Some(P2));
}

#[test]
fn r5_after_a_tie_the_lead_moves_on_or_is_decided_afresh() {
    let tied = |options| blocked(options, P4, [25, 25, 32, 33]);
    assert_eq!(tied("").turn(), Some(P1));
    assert_eq!(
        tied("next-lead=rotate tie-lead=first-lead").turn(),
        Some(P1)
    );
    let afresh = tied("tie-lead=first-lead");
    let (holder, tile) = afresh.round().deal().first_lead(afresh.rules()).unwrap();
    assert_eq!(
        (afresh.turn(), legal(&afresh)),
        (Some(holder), tile.to_string())
    );
}

#[test]
fn r6_a_stuck_seat_draws_until_a_tile_fits_and_must_play_it() {
    let mut game = played(plain(2, "stock=draw"), STUCK, "6-6");
    assert_eq!(attempt(&mut game, "pass"), Err(Refusal::CannotPass));
    play(&mut game, "draw");
    assert_eq!(legal(&game), "draw");
    play(&mut game, "draw");
    assert_eq!(legal(&game), "6-2L 6-2R");
    assert_eq!(attempt(&mut game, "draw"), Err(Refusal::CannotDraw));
    let drawn = &game.view(P2).deals[0].own[0].drawn;
    assert_eq!(format!("{drawn:?}"), "[2-1, 6-2]");
    assert_eq!(game.view(P1).deals[0].own[0].drawn, []);
}

const SPINNER: &str = "5-5 5-1 5-3 1-1 6-0 | 5-0 5-2 5-4 3-3 6-1";

#[test]
fn r7_a_led_spinner_opens_once_both_sides_are_covered() {
    let mut game = played(plain(2, "spinner=on"), SPINNER, "5-5 5-0R 6-0R");
    assert_eq!(attempt(&mut game, "5-2U"), Err(Refusal::ArmNotOpen));
    play(&mut game, "5-2L");
    assert_eq!(legal(&game), "5-1U 5-3U 5-1D 5-3D");
    let mut without = played(plain(2, ""), SPINNER, "5-5 5-0R 6-0R 5-2L");
    assert_eq!(attempt(&mut without, "5-1U"), Err(Refusal::ArmNotOpen));
}

#[test]
fn r7_the_first_double_along_the_line_is_the_only_spinner() {
    let rules = plain(2, "spinner=on");
    let hands = [tiles("5-3 5-1 3-1 1-1 3-2"), tiles("3-3 5-2 5-4 5-5 6-1")];
    let stated = deal(rules, &hands, "").with_leader(Some(P1));
    let mut game = Setup::new(rules, secret(0))
        .deals([stated])
        .start()
        .unwrap();
    play(&mut game, "5-3 3-3R");
    assert_eq!(attempt(&mut game, "3-1U"), Err(Refusal::ArmNotOpen));
    play(&mut game, "3-1R 5-5L 3-2D");
    let line = game.view(P1).line;
    assert_eq!(line.spinner.unwrap().to_string(), "3-3");
    assert_eq!(
        line.ends.iter().map(|end| end.number).collect::<Vec<_>>(),
        [5, 1, 3, 2]
    );
}

#[test]
fn r8_the_count_adds_the_tips_and_says_which() {
    let moves = "5-5 5-0R 5-1L 5-4U 1-1L 5-2D";
    let mut game = played(plain(2, "spinner=on ends=fives"), SPINNER, "");
    let mut counts = Vec::new();
    for action in moves.split(' ') {
        play(&mut game, action);
        counts.push(game.view(P1).line.count);
    }
    assert_eq!(counts, [10, 10, 1, 5, 6, 8]);
    assert_eq!(points(&game), [10, 10, 0, 5, 0, 0]);
    let score = &game.log().nth(3).unwrap().scored[0];
    let ends: Vec<_> = score
        .ends
        .iter()
        .map(|end| (end.arm, end.counts.unwrap()))
        .collect();
    assert_eq!((score.side.index(), score.reason), (1, Reason::Count));
    assert_eq!(ends, [(Arm::Left, 1), (Arm::Right, 0), (Arm::Up, 4)]);
}

#[test]
fn r8_a_led_double_that_is_no_spinner_counts_both_halves_at_either_tip() {
    for moves in ["5-5 5-0L", "5-5 5-0R"] {
        assert_eq!(
            points(&played(plain(2, "ends=fives"), SPINNER, moves)),
            [10, 10]
        );
    }
}

#[test]
fn r9_a_pass_on_the_lead_scores_unless_a_draw_came_first() {
    let game = played(plain(2, "opening-pass=30"), STUCK, "6-6 pass");
    assert_eq!((points(&game), game.scores()), (vec![0, 30], &[30, 0][..]));
    assert_eq!(game.view(P1).players[1].passed_on, [6]);
    let moves = format!("6-6 {}pass", "draw ".repeat(8));
    assert_eq!(
        played(with_boneyard("opening-pass=30"), ALL_SIXES, &moves).scores(),
        [0, 0]
    );
}

/// Seat 0 holds every six, and the boneyard has eight tiles.
const ALL_SIXES: &str =
    "6-6 6-5 6-4 6-3 6-2 6-1 6-0 5-5 4-4 3-3 | 1-0 2-0 3-0 4-0 5-0 2-1 3-1 4-1 5-1 3-2";

fn with_boneyard(options: &str) -> Rules {
    plain(2, &format!("set=double-six tiles=10 stock=draw {options}"))
}

#[test]
fn r10_all_pass_adds_to_the_opening_pass_and_draws_do_not_matter() {
    let game = played(plain(2, "opening-pass=25 all-pass=30"), STUCK, "6-6 pass");
    let scored = &game.log().last().unwrap().scored;
    let reasons: Vec<_> = scored
        .iter()
        .map(|score| (score.reason, score.points))
        .collect();
    assert_eq!(reasons, [(Reason::OpeningPass, 25), (Reason::AllPass, 30)]);
    let moves = format!("6-6 {}pass", "draw ".repeat(8));
    assert_eq!(
        played(with_boneyard("all-pass=30"), ALL_SIXES, &moves).scores(),
        [30, 0]
    );
}

#[test]
fn r10_a_tile_that_blocks_earns_no_pass_bonus() {
    let hands = "6-6 5-5 4-4 3-3 2-2 | 1-0 2-0 3-0 4-0 5-0";
    let game = played(plain(2, "opening-pass=25 all-pass=25"), hands, "6-6");
    assert_eq!(game.results()[0].gains, [0, 28]);
}

#[test]
fn r24_refusals_come_in_order_and_never_look_at_another_hand() {
    let mut game = played(plain(2, ""), STUCK, "");
    for tile in ["6-6", "1-0", "2-1", "9-9"] {
        assert_eq!(
            game.apply(P2, tile.parse().unwrap()),
            Err(Refusal::NotYourTurn)
        );
    }
    for tile in ["1-0U", "2-1U", "9-9U"] {
        assert_eq!(attempt(&mut game, tile), Err(Refusal::TileNotInHand));
    }
    assert_eq!(attempt(&mut game, "5-5L"), Err(Refusal::WrongLead));
    assert_eq!(attempt(&mut game, "6-6L"), Err(Refusal::ArmNotOpen));
    play(&mut game, "6-6 pass");
    assert_eq!(attempt(&mut game, "5-5"), Err(Refusal::ArmNotOpen));
    assert_eq!(attempt(&mut game, "5-5L"), Err(Refusal::TileDoesNotFit));
    let mut ended = finish(game);
    assert!(
        Seat::ALL
            .iter()
            .all(|&seat| ended.apply(seat, Action::Draw) == Err(Refusal::GameOver))
    );
}

#[test]
fn r24_each_refusal_has_its_code() {
    let codes = [
        (Refusal::GameOver, "GAME_OVER"),
        (Refusal::NotYourTurn, "NOT_YOUR_TURN"),
        (Refusal::CannotDraw, "CANNOT_DRAW"),
        (Refusal::CannotPass, "CANNOT_PASS"),
        (Refusal::TileNotInHand, "TILE_NOT_IN_HAND"),
        (Refusal::WrongLead, "WRONG_LEAD"),
        (Refusal::ArmNotOpen, "ARM_NOT_OPEN"),
        (Refusal::TileDoesNotFit, "TILE_DOES_NOT_FIT"),
    ];
    for (refusal, code) in codes {
        assert_eq!(refusal.code(), code);
    }
}

#[test]
fn r25_the_lead_lies_high_half_left_unless_stated() {
    let rules = plain(2, "");
    let hands = [tiles("5-3 5-1 3-1 1-1 3-2"), tiles("3-3 5-2 5-4 5-5 6-1")];
    for (low_left, expected) in [(false, [5, 3]), (true, [3, 5])] {
        let stated = deal(rules, &hands, "")
            .with_leader(Some(P1))
            .with_low_left(low_left);
        let mut game = Setup::new(rules, secret(0))
            .deals([stated])
            .start()
            .unwrap();
        play(&mut game, "3-5");
        let line = game.view(P2).line;
        assert_eq!([line.ends[0].number, line.ends[1].number], expected);
        assert_eq!(line.lead.unwrap().outer, expected[0]);
    }
}
