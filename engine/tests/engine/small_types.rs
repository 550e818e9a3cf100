//! The small types that a round is made of.

use std::collections::BTreeMap;

use dominoes_engine::{Action, Arm, Ends, Match, Rules, Secret, Set, Side, Style, Tile, from_json};

fn tables() -> impl Iterator<Item = Rules> {
    let big_hands = Rules::new(Style::AllFives, 2, [("set", "double-nine")]).unwrap();
    Style::ALL
        .iter()
        .map(|&style| style.into())
        .chain([big_hands])
}

fn some_action(game: &Match) -> Action {
    let legal: Vec<Action> = game.round().legal_actions().collect();
    legal[game.version() as usize % legal.len()]
}

#[test]
fn legal_actions_know_how_many_are_left() {
    for rules in tables() {
        let mut game = Match::new(rules, Secret::new([1; 32]));
        while let Some(seat) = game.turn() {
            let all = game.legal_actions(seat);
            let mut legal = game.round().legal_actions();
            for left in (0..=all.len()).rev() {
                assert_eq!((legal.len(), legal.next().is_some()), (left, left > 0));
            }
            game.play(some_action(&game)).unwrap();
        }
    }
}

#[test]
fn r8_the_tiles_that_would_score_are_those_that_do_when_laid() {
    for rules in tables() {
        let mut game = Match::new(rules, Secret::new([3; 32]));
        while game.turn().is_some() {
            let ends = *game.round().ends();
            let mut found = BTreeMap::new();
            ends.for_each_scoring_tile(&rules, |tile, points| {
                assert_eq!(found.insert(tile, points), None)
            });
            let on = |tile: Tile, arm| {
                let mut after = ends;
                after.lay(tile, Some(arm));
                Some((tile, after.points(&rules))).filter(|&(_, points)| points > 0)
            };
            let first_score = |tile: Tile| {
                ends.iter()
                    .filter(|end| tile.has(end.number))
                    .find_map(|end| on(tile, end.arm))
            };
            assert_eq!(
                found,
                Set::DoubleNine
                    .tiles()
                    .iter()
                    .filter_map(first_score)
                    .collect()
            );
            game.play(some_action(&game)).unwrap();
        }
    }
}

#[test]
fn a_side_is_its_number_and_no_table_has_a_fifth() {
    let side: Side = from_json("3").unwrap();
    assert_eq!((side.index(), side.to_string()), (3, "3".to_owned()));
    assert!(
        from_json::<Side>("4")
            .unwrap_err()
            .to_string()
            .contains("sides")
    );
    assert_eq!(<[u8; 32]>::from(Secret::new([5; 32])), [5; 32]);
}

#[test]
fn a_set_weighs_what_its_tiles_do() {
    for rules in tables() {
        let round = *Match::new(rules, Secret::new([2; 32])).round();
        for &tiles in round.deal().hands().iter().chain([&rules.set().tiles()]) {
            assert_eq!(
                tiles.pips(),
                tiles.iter().map(|tile| tile.pips()).sum::<u32>()
            );
        }
    }
}

#[test]
fn a_tile_that_does_not_fit_its_arm_leaves_the_ends_as_they_were() {
    let mut ends = Ends::new(&Style::AllFives.into(), false);
    ends.lay("6-3".parse().unwrap(), None);
    let before = ends;
    for (tile, arm) in [("5-1", Arm::Left), ("6-1", Arm::Right), ("6-1", Arm::Up)] {
        ends.lay(tile.parse().unwrap(), Some(arm));
        assert_eq!(ends, before, "{tile}");
    }
}
