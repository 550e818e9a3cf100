//! R34 and R35: hands that are not worth their pips, and the key tile.

use dominoes_engine::*;

use crate::table::*;

fn award(options: &str, hands: &str, moves: &str) -> Award {
    played(plain(2, options), hands, moves).results()[0]
        .award
        .unwrap()
}

#[test]
fn r34_a_hand_can_be_worth_one_with_no_rounding_and_with_its_bonuses() {
    let total = |options| award(options, CAPICUA, CAPICUA_MOVES).total;
    assert_eq!(total("hand-value=one round=10"), 1);
    assert_eq!(total("hand-value=one capicua=double"), 2);
    assert_eq!(
        total("hand-value=chip-out capicua=7 hand-bonus=every-hand"),
        108
    );
}

#[test]
fn r34_a_batida_is_worth_one_to_four_by_the_last_tile() {
    let ways = [
        (
            "6-6 5-4 3-0 | 6-5 4-3 1-1",
            "6-6 6-5R 5-4R 4-3R 3-0R",
            Batida::Plain,
            1,
        ),
        (
            "6-6 5-4 3-3 | 6-5 4-3 1-1",
            "6-6 6-5R 5-4R 4-3R 3-3R",
            Batida::Carroca,
            2,
        ),
        (
            "6-6 5-4 6-3 | 6-5 4-3 1-1",
            "6-6 6-5R 5-4R 4-3R 6-3R",
            Batida::LaELo,
            3,
        ),
        (
            "6-6 5-4 6-3 | 6-5 6-4 1-1",
            "6-6 6-5R 5-4R 6-4R 6-3R",
            Batida::Plain,
            1,
        ),
        (
            "0-0 5-4 4-4 | 5-0 4-0 1-1",
            "0-0 5-0R 5-4R 4-0L 4-4R",
            Batida::Cruzada,
            4,
        ),
    ];
    for (hands, moves, batida, total) in ways {
        let lead = if hands.starts_with("0-0") {
            "lowest"
        } else {
            "highest"
        };
        let award = award(
            &format!("tiles=3 hand-value=batida first-lead={lead}-double"),
            hands,
            moves,
        );
        assert_eq!(
            (award.batida, award.total),
            (Some(batida), total),
            "{moves}"
        );
    }
}

#[test]
fn r34_a_block_is_worth_one_but_nobody_wins_it_under_chip_out() {
    let result =
        |value| blocked(&format!("hand-value={value}"), P1, [20, 31, 30, 31]).results()[0].clone();
    for value in ["one", "batida"] {
        assert_eq!(result(value).gains, [1, 0, 0, 0]);
    }
    let HandResult {
        winner_id,
        award,
        block,
        ..
    } = result("chip-out");
    assert_eq!(
        (winner_id, award, block.unwrap().lightest_ids),
        (None, None, vec![])
    );
}

#[test]
fn r35_the_key_tile_is_the_only_one_left_that_fits() {
    let key_tiles = |ends: &str| -> Vec<bool> {
        let rules = rules(
            Style::Jamaican,
            4,
            &format!("capicua=double capicua-ends={ends} reset=off target=999"),
        );
        let game = finish(Match::new(rules, secret(1)));
        let record = game.record().unwrap();
        let hands = record.hands.iter().zip(game.results());
        let capicuas =
            hands.filter(|(_, result)| result.award.is_some_and(|award| award.capicua.is_some()));
        let is_key = |(hand, _): (&RecordedHand, _)| {
            let laid: TileSet = hand
                .moves
                .iter()
                .filter_map(|action| action.tile())
                .collect();
            let last = hand.moves.last().unwrap().tile().unwrap();
            let suits = TileSet::suit(last.high()) | TileSet::suit(last.low());
            ((suits & rules.set().tiles()) - laid).is_empty()
        };
        capicuas.map(is_key).collect()
    };
    let different = key_tiles("different");
    let hard = key_tiles("hard");
    assert!(different.contains(&true) && different.contains(&false));
    assert!(hard.contains(&true) && !hard.contains(&false));
    assert_eq!(
        award("capicua=30 capicua-ends=hard", CAPICUA, CAPICUA_MOVES).capicua,
        None
    );
}
