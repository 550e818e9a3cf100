//! The scorekeeper of the train games.

use dominoes_engine::trains::{ImpossibleHand, Match, Rules, Scoring, Set, Style, Tie, TieBreak};
use dominoes_engine::{Secret, Tile};
use serde_json::json;

fn scoring(style: Style, double_blank: u8) -> Scoring {
    Scoring::new(style, Set::DoubleNine, 4, double_blank).unwrap()
}

#[test]
fn r44_the_engines_count_down_to_the_double_blank() {
    let engines = |scoring: Scoring| Vec::from_iter((0..).map_while(|hand| scoring.engine(hand)));
    let doubles = |top: u8| Vec::from_iter((0..=top).rev().filter_map(|it| Tile::new(it, it)));
    assert_eq!(engines(Style::MexicanTrain.into()), doubles(12));
    assert_eq!(engines(Style::ChickenFoot.into()), doubles(9));
    assert_eq!(engines(scoring(Style::MexicanTrain, 0)), doubles(3));
    assert_eq!(scoring(Style::MexicanTrain, 0).engine(usize::MAX), None);
}

#[test]
fn a_scoring_is_checked_when_it_is_made_and_when_it_is_read() {
    for (set, id) in [
        (Set::DoubleNine, "double-nine"),
        (Set::DoubleTwelve, "double-twelve"),
    ] {
        let scoring = Scoring::new(Style::ChickenFoot, set, 7, 25).unwrap();
        assert_eq!(scoring.set(), set);
        let stored = json!({"style": "chicken-foot", "set": id, "hands": 7, "doubleBlank": 25});
        assert_eq!(json!(scoring), stored);
        assert_eq!(serde_json::from_value::<Scoring>(stored).unwrap(), scoring);
    }
    for (hands, blank, cause) in [(11, 0, "10 doubles"), (0, 0, "rounds"), (4, 7, "blank")] {
        let made = Scoring::new(Style::MexicanTrain, Set::DoubleNine, hands, blank);
        let stored = json!({"style": "mexican-train", "set": "double-nine", "hands": hands, "doubleBlank": blank});
        let read = serde_json::from_value::<Scoring>(stored);
        assert!(made.unwrap_err().to_string().contains(cause));
        assert!(read.unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn r49_the_scores_add_up_to_no_more_than_the_tiles_other_than_the_engine() {
    // Double-nine has 495 pips. The first engine is 3-3, and the last is the 0-0 that counts 50.
    let scoring = scoring(Style::ChickenFoot, 50);
    for (hand, most) in [(0, 495 - 6 + 50), (3, 495)] {
        assert_eq!(scoring.check_hand(hand, &[100, most - 100]), Ok(()));
        for scores in [[101, most - 100], [u32::MAX, u32::MAX]] {
            let refusal = Err(ImpossibleHand::TooManyPips(most));
            assert_eq!(scoring.check_hand(hand, &scores), refusal);
        }
    }
    let too_late = scoring.check_hand(4, &[0, 5]);
    assert_eq!(too_late, Err(ImpossibleHand::MatchOver));
}

#[test]
fn low_scores_need_light_tiles_of_their_own() {
    let check = |hand, scores: &[u32]| scoring(Style::MexicanTrain, 0).check_hand(hand, scores);
    let short = |score| Err(ImpossibleHand::TooFewLightTiles { score });
    assert_eq!(check(0, &[1, 2, 2, 3, 3, 40]), Ok(()));
    assert_eq!(check(0, &[2, 1, 2, 1, 40]), short(1));
    assert_eq!(check(0, &[2, 2, 2]), short(2));
    // The third hand's engine is 1-1, which leaves only 2-0 to make a 2.
    assert_eq!(check(2, &[2, 2]), short(2));
}

#[test]
fn only_mexican_train_lets_several_go_out_and_a_lone_blank_is_not_out() {
    let cases = [
        (50, 0, [0, 5, 9], false),
        (50, 0, [0, 0, 9], true),
        (0, 0, [0, 0, 9], false),
        (0, 0, [0, 0, 0], true),
        (0, 3, [0, 0, 9], true),
    ];
    for (blank, hand, scores, are_several) in cases {
        let train = scoring(Style::MexicanTrain, blank);
        assert_eq!(train.has_several_out(hand, &scores), are_several);
        assert_eq!(train.check_hand(hand, &scores), Ok(()));
        let refusal = scoring(Style::ChickenFoot, blank).check_hand(hand, &scores);
        assert_eq!(
            refusal.err(),
            are_several.then_some(ImpossibleHand::SeveralOut)
        );
    }
}

#[test]
fn r49_a_broken_tie_says_what_broke_it() {
    let winners = |style, players: &[[u32; 3]]| {
        let hands = [0, 1, 2].map(|hand| Vec::from_iter(players.iter().map(|own| own[hand])));
        scoring(style, 0).winners(players.len(), &hands)
    };
    let train = |players: &[[u32; 3]]| winners(Style::MexicanTrain, players);
    let tie = |players: &[usize], decided_by| {
        let players = players.to_vec();
        Some(Tie {
            players,
            decided_by,
        })
    };
    let [two_zeros, four, nine, no_zero] = [[0, 0, 30], [4, 0, 26], [21, 9, 0], [1, 9, 20]];
    let behind = [0, 0, 31];
    assert_eq!(train(&[behind, four]), (vec![1], None));
    assert_eq!(train(&[four, four, behind]), (vec![0, 1], None));
    assert_eq!(
        train(&[four, behind, two_zeros]),
        (vec![2], tie(&[0, 2], TieBreak::Zeros(2)))
    );
    assert_eq!(
        train(&[no_zero, four, nine, four]),
        (vec![1, 3], tie(&[0, 1, 2, 3], TieBreak::LowestHand(4)))
    );
    let shared = winners(Style::ChickenFoot, &[four, two_zeros]);
    assert_eq!(shared, (vec![0, 1], None));
    assert_eq!(train(&[]), (vec![], None));
}

#[test]
fn every_hand_that_the_engine_plays_is_accepted_and_gives_the_same_winners() {
    let tables: [(Style, &[(&str, &str)]); 4] = [
        (Style::MexicanTrain, &[]),
        (
            Style::MexicanTrain,
            &[
                ("opening", "chain"),
                ("out-on-double", "no"),
                ("tiles", "3"),
            ],
        ),
        (Style::ChickenFoot, &[]),
        (Style::ChickenFoot, &[("double-blank", "0"), ("tiles", "3")]),
    ];
    for (style, options) in tables {
        for seats in 2..=8 {
            let rules = Rules::new(style, seats, options.iter().copied()).unwrap();
            let scoring = Scoring::new(style, rules.set(), rules.rounds(), rules.double_blank());
            let scoring = scoring.unwrap();
            let mut game = Match::new(rules, Secret::new([seats as u8; 32]));
            while let Some(seat) = game.turn() {
                game.apply(seat, game.legal_actions(seat)[0]).unwrap();
            }
            let showdowns = game.results().iter().map(|result| result.showdown.iter());
            let hands =
                Vec::from_iter(showdowns.map(|all| Vec::from_iter(all.map(|own| own.pips))));
            for (hand, scores) in hands.iter().enumerate() {
                assert_eq!(scoring.check_hand(hand, scores), Ok(()), "{rules:?}");
            }
            let winners = Vec::from_iter(game.winners().iter().map(|seat| seat.index()));
            assert_eq!(scoring.winners(seats, &hands).0, winners);
        }
    }
}
