//! The round's fast paths agree with the plain ones.

use dominoes_engine::{Action, Arm, Ends, Match, Round, Rules, Secret, Style};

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
fn rounds_alone_are_dealt_as_a_match_deals_them() {
    for (rules, byte) in tables().flat_map(|rules| (0..10).map(move |byte| (rules, byte))) {
        let secret = Secret::new([byte; 32]);
        let (mut game, mut round) = (Match::new(rules, secret), Round::first(rules, secret));
        while let Some(seat) = game.turn() {
            assert_eq!(&round, game.round());
            let action = some_action(&game);
            game.apply(seat, action).unwrap();
            round.apply(seat, action).unwrap();
            round = round.following(secret).unwrap_or(round);
        }
        assert_eq!(&round, game.round());
    }
}

#[test]
fn skipping_legal_actions_is_the_same_as_stepping_through_them() {
    for rules in tables() {
        let mut game = Match::new(rules, Secret::new([1; 32]));
        while let Some(seat) = game.turn() {
            let all = game.legal_actions(seat);
            for skipped in 0..all.len() + 2 {
                let mut legal = game.round().legal_actions();
                assert_eq!(legal.nth(skipped), all.get(skipped).copied());
                assert_eq!(
                    legal.collect::<Vec<_>>(),
                    all.get(skipped + 1..).unwrap_or(&[])
                );
            }
            game.apply(seat, some_action(&game)).unwrap();
        }
    }
}

#[test]
fn a_set_weighs_what_its_tiles_do() {
    for rules in tables() {
        let round = Round::first(rules, Secret::new([2; 32]));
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
