//! Random matches of both games under every setting, checked at each move.

use std::collections::{BTreeMap, BTreeSet};

use dominoes_engine::trains::*;
use dominoes_engine::{Refusal, Seat, SeatSet, Secret, Tile, from_json};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use serde_json::to_string;

use super::table::*;
use crate::properties::pick;

const SEEDS: u8 = 126;
/// The checks that replay a match or write JSON run at one move in this many.
const COSTLY_EVERY: u32 = 13;

/// Any value of every setting, with hands from the smallest to the largest.
fn random_rules(seed: u8, rng: &mut ChaCha8Rng) -> Rules {
    let style = [Style::ChickenFoot, Style::MexicanTrain][usize::from(seed % 3).min(1)];
    let seats = MIN_SEATS + usize::from(seed % 7);
    let listed = style.settings().iter().filter(|it| it.range().is_none());
    let options = listed.map(|it| format!("{it}={} ", pick(rng, it.values())));
    let options = format!(
        "{} rounds={}",
        String::from_iter(options),
        pick(rng, &[1, 2])
    );
    let usual = rules(style, seats, &options);
    let most = usual.tiles_to_deal(Tile::DOUBLE_BLANK).len() / seats;
    let tiles = pick(rng, &[3, usual.tiles().into(), most]);
    rules(style, seats, &format!("{options} tiles={tiles}"))
}

fn check_every_tile_is_there_once(round: &Round, view: &View) {
    let held = view.rules.seats().flat_map(|seat| round.hand(seat));
    let unlaid = Vec::from_iter(held.chain(round.stock().iter().copied()));
    assert_eq!(TileSet::from_iter(unlaid.clone()), round.public().unlaid());
    let laid = view.tableau.tiles.iter().map(|laid| laid.tile);
    let mut all = Vec::from_iter(laid.chain(unlaid).chain([view.tableau.engine]));
    all.sort();
    assert_eq!(all, Vec::from_iter(view.rules.set().tiles()));
    assert_eq!(view.stock_count, round.stock().len());
    for player in &view.players {
        assert_eq!(player.hand_count, round.hand(player.id).len());
    }
}

/// Lays the tiles again, keeping for each place its number and how many more tiles it takes.
fn check_joins_match(rules: &Rules, tableau: &Tableau) {
    let number = tableau.engine.high();
    let trains = rules.seats().map(Place::Train).chain([Place::Mexican]);
    let mut ends: BTreeMap<Place, (u8, u8)> = match rules.style() {
        Style::MexicanTrain => trains.map(|train| (train, (number, 1))).collect(),
        Style::ChickenFoot => [(Place::Tile(tableau.engine), (number, rules.arms()))].into(),
    };
    for laid in &tableau.tiles {
        let (inner, room) = ends.remove(&laid.on).unwrap();
        assert_eq!(Tile::new(inner, laid.outer), Some(laid.tile));
        ends.extend((room > 1).then_some((laid.on, (inner, room - 1))));
        ends.extend([match rules.style() {
            Style::MexicanTrain => (laid.on, (laid.outer, 1)),
            Style::ChickenFoot if inner == laid.outer => (Place::Tile(laid.tile), (inner, 3)),
            Style::ChickenFoot => (Place::Tile(laid.tile), (laid.outer, 1)),
        }]);
    }
    let mut listed = Vec::from_iter(tableau.ends.iter().map(|end| (end.on, end.number)));
    listed.sort();
    assert_eq!(
        listed,
        Vec::from_iter(ends.iter().map(|(&on, it)| (on, it.0)))
    );
    for double in &tableau.open_doubles {
        assert_eq!(ends[&double.on], (double.tile.high(), double.needs));
    }
}

/// Tries each tile of the seat on turn, and some that it lacks, on every end and on some that are not.
fn check_listing_and_applying_agree(game: &Match, turn: Seat) {
    let (round, hand) = (game.round(), game.round().public());
    let others = (hand.unlaid() - round.hand(turn)).iter().take(2);
    let tiles = Vec::from_iter(others.chain(round.hand(turn)).chain([hand.engine()]));
    let no_ends = [
        Place::Train(seat(7)),
        Place::Mexican,
        Place::Tile(hand.engine()),
    ];
    let places = hand.ends().iter().map(|end| end.on).chain(no_ends);
    let plays = places.flat_map(|on| tiles.iter().map(move |&tile| Action::Play { tile, on }));
    let tileless = [Action::Draw, Action::Pass, Action::Stop];
    let legal = game.legal_actions(turn);
    let mut accepted = Vec::new();
    let mut tried = *round;
    for action in plays.chain(tileless) {
        if tried.apply(turn, action).is_ok() {
            accepted.push(action);
            tried = *round;
        }
    }
    assert!(accepted.iter().all(|action| legal.contains(action)));
    assert!(legal.iter().all(|action| accepted.contains(action)));
    for other in (0..MAX_SEATS).map(seat).filter(|&other| other != turn) {
        assert_eq!(game.legal_actions(other), []);
        for &action in legal.iter().chain(&tileless) {
            assert_eq!(tried.apply(other, action), Err(Refusal::NotYourTurn));
        }
    }
    assert_eq!(tried, *round, "a refusal changed the hand");
}

fn check_what_is_stored_comes_back(game: &Match, viewer: Seat) {
    assert_eq!(from_json(&to_string(game).unwrap()).as_ref(), Ok(game));
    let (view, round) = (game.view(viewer), game.round());
    assert_eq!(
        View::from_json(&to_string(&view).unwrap()).as_ref(),
        Ok(&view)
    );
    assert_eq!(view.public_hand().as_ref(), Some(round.public()));
    let hands = Vec::from_iter(game.rules().seats().map(|seat| round.hand(seat)));
    assert_eq!(
        Round::resume(round.public(), &hands, round.stock()),
        Ok(*round)
    );

    let own = &view.deals.last().unwrap().own[0];
    let came = own.dealt | own.drawn.iter().copied().collect();
    assert_eq!(
        Some(came & round.public().unlaid()),
        view.players[viewer.index()].hand
    );
}

/// The same match with two tiles that `viewer` has not seen changed over, if its moves allow that.
fn twin(game: &Match, viewer: Seat, rng: &mut ChaCha8Rng) -> Option<Match> {
    let unseen = Vec::from_iter(game.round().public().unlaid() - game.round().hand(viewer));
    let [one, other] = [(); 2].map(|()| (unseen.len() > 1).then(|| pick(rng, &unseen)));
    let pair = one.zip(other).filter(|(one, other)| one != other)?;
    let pairs = BTreeMap::from([pair, (pair.1, pair.0)]);
    let swap = |tile: Tile| pairs.get(&tile).copied().unwrap_or(tile);
    let mut record = game.clone().stop().1;
    let deal = &mut record.hands.last_mut()?.deal;
    let hands = Vec::from_iter(deal.hands().iter().map(|it| it.iter().map(swap).collect()));
    let stock = Vec::from_iter(deal.stock().iter().copied().map(swap));
    *deal = Deal::new(&hands, &stock)
        .unwrap()
        .with_leader(deal.leader());
    record
        .replay()
        .ok()
        .filter(|twin| twin.round() != game.round())
}

/// Each tile is drawn once and laid once. A pass follows a draw, or else a tile is laid within two
/// circuits, of which the first marks every train. Each seat stops once.
fn most_moves_in_a_hand(rules: &Rules) -> usize {
    rules.set().tiles().len() * (3 + 2 * rules.seat_count()) + rules.seat_count()
}

/// Plays a match to its end, and tells how many twins it was compared with.
fn check_playout(game: &mut Match, rng: &mut ChaCha8Rng) -> usize {
    let (rules, mut twins) = (*game.rules(), 0);
    let seats = Vec::from_iter(rules.seats());
    while let Some(turn) = game.turn() {
        let view = game.view(turn);
        assert!(view.hand_log().len() < most_moves_in_a_hand(&rules));
        check_every_tile_is_there_once(game.round(), &view);
        check_joins_match(&rules, &view.tableau);
        check_listing_and_applying_agree(game, turn);
        if game.version().is_multiple_of(COSTLY_EVERY) {
            let viewer = pick(rng, &seats);
            check_what_is_stored_comes_back(game, viewer);
            if let Some(twin) = twin(game, viewer, rng) {
                assert_eq!(twin.view(viewer), game.view(viewer));
                assert_eq!(twin.view(SeatSet::NONE), game.view(SeatSet::NONE));
                twins += 1;
            }
        }
        game.apply(turn, pick(rng, &view.legal_actions)).unwrap();
    }
    twins
}

#[test]
fn every_move_of_random_matches_keeps_the_invariants() {
    let (mut values, mut endings, mut twins) = (BTreeSet::new(), BTreeSet::new(), 0);
    for seed in 0..SEEDS {
        let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
        let rules = random_rules(seed, &mut rng);
        println!("seed {seed}: {rules:?}");
        // A twin is replayed from a record, which gives it this id.
        let setup = Setup::new(rules, Secret::new([seed; 32])).id("record");
        let mut game = setup.start().unwrap();
        twins += check_playout(&mut game, &mut rng);

        check_what_is_stored_comes_back(&game, seat(0));
        assert_eq!(game.round().legal_actions().next(), None);
        assert_eq!(game.results().len(), usize::from(rules.rounds()));
        let record = game.record().unwrap();
        assert_eq!(record.verify(), Ok(game.commitment()));
        assert_eq!(
            Record::from_json(&to_string(&record).unwrap()).as_ref(),
            Ok(&record)
        );
        assert_eq!(Record::from_link(&record.to_link()), Ok(record));
        values.extend(rules.values());
        let blocks = game.results().iter().map(|it| it.outcome == Outcome::Block);
        endings.extend(blocks.map(|is_block| (rules.style(), is_block)));
    }
    assert!(twins > 3 * usize::from(SEEDS), "only {twins} twins");
    assert_eq!(endings.len(), 4, "each game ends both ways");
    for &setting in Setting::ALL.iter().filter(|it| it.range().is_none()) {
        let is_played = |&value: &&str| values.contains(&(setting, value.into()));
        assert!(setting.values().iter().all(is_played), "{setting}");
    }
}
