//! A view that no match could give gets one of its listed actions or none, and never a panic.

use dominoes_bot::Level;
use dominoes_bot::trains::decide;
use dominoes_engine::trains::{Action, Place, Rules, Set, TileSet, View};
use dominoes_engine::{Seat, Tile};
use fastrand::Rng;

use crate::support::{EVERY_LEVEL, choices, tables, view_on_turn};

fn damage(view: &mut View, random: &mut Rng, all_rules: &[Rules]) {
    let entry = random.usize(..view.log.len().max(1));
    let seat = Seat::new(random.usize(..Seat::COUNT)).unwrap();
    let tile = Tile::new(random.u8(Tile::NUMBERS), random.u8(Tile::NUMBERS)).unwrap();
    let on = random.choice([Place::Train(seat), Place::Mexican, Place::Tile(tile)]);
    let play = Action::Play {
        tile,
        on: on.unwrap(),
    };
    let action = random
        .choice([play, Action::Draw, Action::Pass, Action::Stop])
        .unwrap();
    let hands = [None, Some(TileSet::EMPTY), Some(Set::DoubleTwelve.tiles())];
    let hand = random.choice(hands).unwrap();
    match random.u8(..15) {
        0 => view.rules = *random.choice(all_rules).unwrap(),
        1 => view.players.truncate(seat.index()),
        2 => view.players.iter_mut().for_each(|it| it.hand = hand),
        3 => view.deals.clear(),
        4 => view.scores = vec![u32::MAX; seat.index() + 1],
        5 => (view.deals.iter_mut()).for_each(|deal| deal.start.leader_id = seat),
        6 => (view.deals.iter_mut()).for_each(|deal| deal.start.drawn_for_engine = entry),
        7 => view.legal_actions.push(action),
        8 => view.hand_number = random.choice([0, 1, u32::MAX]).unwrap(),
        9 => view.log.truncate(entry),
        _ if view.log.is_empty() => {}
        10 => view.log[entry].action = action,
        11 => view.log[entry].player_id = seat,
        12 => view.log.extend(vec![view.log[entry]; 300]),
        13 => view.log.swap(0, entry),
        _ => view.log.reverse(),
    }
}

#[test]
fn no_level_gives_an_unlisted_action_whatever_the_view() {
    let mut random = Rng::with_seed(3);
    let all_rules = Vec::from_iter(tables());
    for &rules in &all_rules {
        for game in choices(rules, Level::Random, 3).take(15) {
            let mut view = view_on_turn(&game);
            for _ in 0..2 {
                damage(&mut view, &mut random, &all_rules);
                let moves = EVERY_LEVEL.map(|level| decide(&view, level, 1));
                for action in moves.into_iter().flatten() {
                    assert!(view.legal_actions.contains(&action), "{view:?}");
                }
            }
        }
    }
}

#[test]
fn normal_and_hard_give_no_move_for_a_view_that_contradicts_itself() {
    let game = choices(tables().next().unwrap(), Level::Easy, 1).next();
    let mut view = view_on_turn(&game.unwrap());
    view.deals.clear();
    let moves = EVERY_LEVEL.map(|level| decide(&view, level, 1).is_some());
    assert_eq!(moves, [true, true, false, false]);
}
