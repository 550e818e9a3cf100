//! A view that no match could give gets one of its listed actions or none, and never a panic.

use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Arm, Match, Rules, Seat, Secret, Set, Style, Tile, TileSet, View};

use crate::support::{Random, every_levels_move, positions, tables, view_on_turn};

fn any_action(random: &mut Random) -> Action {
    let tile = Tile::new(random.below(10) as u8, random.below(10) as u8).unwrap();
    let arm = Arm::ALL.get(random.below(5)).copied();
    random.pick(&[
        Action::Play { tile, arm },
        Action::Draw,
        Action::Pass,
        Action::HandOver,
    ])
}

fn damage(view: &mut View, random: &mut Random, all_rules: &[Rules]) {
    let entry = random.below(view.log.len());
    let seat = random.pick(&Seat::ALL);
    let hand = random.pick(&[None, Some(TileSet::EMPTY), Some(Set::DoubleNine.tiles())]);
    match random.below(14) {
        0 => view.rules = random.pick(all_rules),
        1 => view.active_player_id = Some(seat),
        2 => view.players.truncate(seat.index()),
        3 => view
            .players
            .iter_mut()
            .for_each(|player| player.hand = hand),
        4 => view.deals.clear(),
        5 => view
            .deals
            .iter_mut()
            .for_each(|deal| deal.scores = vec![u32::MAX; entry % 6]),
        6 => view.deals.iter_mut().for_each(|deal| deal.leader_id = seat),
        7 => view.legal_actions.push(any_action(random)),
        8 => view.hand_number = random.pick(&[0, 1, u32::MAX]),
        9 => view.log.truncate(entry),
        _ if view.log.is_empty() => {}
        10 => view.log[entry].action = any_action(random),
        11 => view.log[entry].player_id = seat,
        12 => view.log.extend(vec![view.log[entry].clone(); 300]),
        _ => view.log.reverse(),
    }
}

#[test]
fn no_level_gives_an_unlisted_action_whatever_the_view() {
    let mut random = Random::new(3);
    let all_rules = Vec::from_iter(tables(40));
    for (&rules, seed) in all_rules.iter().zip(0..) {
        for game in positions(rules, Level::Random, seed).take(120) {
            let mut view = view_on_turn(&game);
            assert!(!every_levels_move(&view).contains(&None), "{view:?}");
            for _ in 0..3 {
                damage(&mut view, &mut random, &all_rules);
                for action in every_levels_move(&view).into_iter().flatten() {
                    assert!(view.legal_actions.contains(&action), "{view:?}");
                }
            }
        }
    }
}

#[test]
fn hard_gives_no_move_where_no_deal_fits() {
    let mut view = view_on_turn(&Match::new(Style::Cuban.into(), Secret::new([1; 32])));
    view.deals.clear();
    assert!(decide(&view, Level::Normal, 1).is_some());
    assert_eq!(decide(&view, Level::Hard, 1), None);
}
