//! A bot's move depends on its own seat's tiles and on what is public, and on nothing else.

use dominoes_bot::Level;
use dominoes_engine::{Deal, Match, Rules, Seat, SeatSet, Secret, Setup, Tile, TileSet};

use crate::support::{Random, every_levels_move, positions, tables, view_on_turn};

/// The first hand so far under another secret, with two tiles that the seat on turn cannot see
/// changing places. `None` if the same moves could not then have been made.
fn twin(game: &Match, random: &mut Random) -> Option<Match> {
    let round = game.round();
    let rules = *game.rules();
    let others = rules.seats().filter(|&seat| seat != round.turn());
    let mut unseen: Vec<Tile> = others.flat_map(|seat| round.hand(seat)).collect();
    unseen.extend(round.stock());
    let pair = [random.pick(&unseen), random.pick(&unseen)];
    let swap = |tile| {
        pair.iter()
            .position(|&one| one == tile)
            .map_or(tile, |index| pair[1 - index])
    };

    let deal = round.deal();
    let hands: Vec<TileSet> = deal
        .hands()
        .iter()
        .map(|hand| hand.iter().map(swap).collect())
        .collect();
    let stock: Vec<Tile> = deal.stock().iter().copied().map(swap).collect();
    let moved = Deal::new(&hands, &stock)
        .unwrap()
        .with_leader(deal.leader());
    let mut twin = Setup::new(rules, Secret::new([99; 32]))
        .deals([moved])
        .start()
        .unwrap();
    for entry in game.log() {
        twin.apply(entry.player_id, entry.action).ok()?;
    }
    let is_alike = twin.results().is_empty() && twin.turn() == game.turn();
    let same_lead = twin.round().deal().leader() == deal.leader();
    (is_alike && same_lead && moved != *deal).then_some(twin)
}

fn first_hand_choices(rules: Rules, seed: u8) -> impl Iterator<Item = Match> {
    let first_hand =
        positions(rules, Level::Random, seed).take_while(|game| game.results().is_empty());
    first_hand.filter(|game| game.round().legal_actions().len() > 1)
}

#[test]
fn moving_unseen_tiles_never_changes_a_move_even_in_a_view_of_every_seat() {
    let mut random = Random::new(2);
    let mut twins = 0;
    let everybody: SeatSet = Seat::ALL.into_iter().collect();
    for (rules, seed) in tables(60).zip(0..) {
        for game in first_hand_choices(rules, seed) {
            let Some(twin) = (0..20).find_map(|_| twin(&game, &mut random)) else {
                continue;
            };
            let moves = every_levels_move(&view_on_turn(&game));
            assert_eq!(every_levels_move(&view_on_turn(&twin)), moves);
            assert_eq!(every_levels_move(&twin.view(everybody)), moves);
            twins += 1;
        }
    }
    assert!(twins > 500, "only {twins} twins");
}

#[test]
fn a_view_of_every_seat_adds_nothing_in_later_hands() {
    let everybody: SeatSet = Seat::ALL.into_iter().collect();
    for (rules, seed) in tables(20).zip(0..) {
        for game in positions(rules, Level::Easy, seed)
            .skip(30)
            .step_by(3)
            .take(20)
        {
            assert_eq!(
                every_levels_move(&game.view(everybody)),
                every_levels_move(&view_on_turn(&game))
            );
        }
    }
}

#[test]
fn only_the_seat_on_turn_gets_a_move() {
    for game in tables(0).flat_map(|rules| first_hand_choices(rules, 0)) {
        let waiting = game.rules().next_seat(game.round().turn());
        assert_eq!(every_levels_move(&game.view(waiting)), [None; 5]);
        assert_eq!(every_levels_move(&game.view(SeatSet::NONE)), [None; 5]);
    }
}
