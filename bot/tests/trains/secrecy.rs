//! A bot's move, and a grade, depend on one seat's tiles and on what is public, and on nothing else.

use dominoes_bot::Level;
use dominoes_bot::trains::decide;
use dominoes_bot::trains::review::grade;
use dominoes_engine::trains::{Deal, Match, Setup, TileSet};
use dominoes_engine::{SeatSet, Secret, Tile};
use fastrand::Rng;

use crate::support::{EVERY_LEVEL, choices, tables, view_on_turn};

/// The first hand so far under another secret, with two tiles that the seat on turn cannot see
/// changing places. `None` if the same moves could not then have been made.
fn swap_unseen(game: &Match, random: &mut Rng) -> Option<Match> {
    let round = game.round();
    let unseen = Vec::from_iter(round.public().unlaid() - round.hand(game.turn()?));
    let pair = [random.choice(&unseen)?, random.choice(&unseen)?];
    let swap = |tile: Tile| {
        let index = pair.iter().position(|&&one| one == tile);
        index.map_or(tile, |index| *pair[1 - index])
    };
    let deal = game.deal();
    let swap_hand = |hand: &TileSet| hand.iter().map(swap).collect::<TileSet>();
    let hands = Vec::from_iter(deal.hands().iter().map(swap_hand));
    let stock = Vec::from_iter(deal.stock().iter().copied().map(swap));
    let moved = Deal::new(&hands, &stock)
        .unwrap()
        .with_leader(deal.leader());
    let setup = Setup::new(*game.rules(), Secret::new([99; 32])).deals([moved]);
    let mut twin = setup.start().unwrap();
    for entry in game.log() {
        twin.apply(entry.player_id, entry.action).ok()?;
    }
    Some(twin)
}

#[test]
fn rearranging_hidden_tiles_changes_no_move_or_grade_even_in_a_view_of_every_seat() {
    let mut random = Rng::with_seed(2);
    let mut twins = 0;
    for rules in tables() {
        let everybody: SeatSet = rules.seats().collect();
        let first_hand = choices(rules, Level::Random, 2).take_while(|it| it.results().is_empty());
        for game in first_hand.step_by(9).take(2) {
            let mut twin = game.clone();
            for _ in 0..30 {
                twin = swap_unseen(&twin, &mut random).unwrap_or(twin);
            }
            let (view, other) = (view_on_turn(&game), twin.view(everybody));
            twins += usize::from(other.players != game.view(everybody).players);
            for level in EVERY_LEVEL {
                assert_eq!(decide(&other, level, 1), decide(&view, level, 1));
            }
            let played = view.legal_actions[0];
            assert_eq!(grade(&other, played, 1), grade(&view, played, 1));
        }
    }
    assert!(twins >= 12, "only {twins} twins");
}

#[test]
fn only_the_seat_on_turn_gets_a_move() {
    for rules in tables() {
        let game = choices(rules, Level::Easy, 1).next().unwrap();
        let waiting = rules.next_seat(game.turn().unwrap());
        for level in EVERY_LEVEL {
            assert_eq!(decide(&game.view(waiting), level, 1), None);
            assert_eq!(decide(&game.view(SeatSet::NONE), level, 1), None);
        }
    }
}
