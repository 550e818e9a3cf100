//! Short ways to set up and play a position.

use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::trains::*;
use dominoes_engine::{Refusal, Seat, Secret, Tile};

pub fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

pub fn tile_list(text: &str) -> Vec<Tile> {
    let words = text.split_whitespace();
    words.map(|tile| tile.parse().unwrap()).collect()
}

pub fn tiles(text: &str) -> TileSet {
    tile_list(text).into_iter().collect()
}

/// Rules from house rules such as `tiles=3 rounds=1`.
pub fn try_rules(style: Style, seats: usize, options: &str) -> Result<Rules, RulesError> {
    let options = options.split_whitespace();
    Rules::new(style, seats, options.flat_map(|it| it.split_once('=')))
}

pub fn rules(style: Style, seats: usize, options: &str) -> Rules {
    try_rules(style, seats, options).unwrap()
}

/// A first hand that p1 leads, with double-nine and 9-9 set aside unless `options` differ. The
/// seats' tiles have a `/` between them. The stock is `draws`, and then the rest in ascending order.
pub fn setup(style: Style, options: &str, hands: &str, draws: &str) -> Setup {
    let hands = Vec::from_iter(hands.split('/').map(tiles));
    let size = hands[0].len();
    let options = format!("set=double-nine engine=aside tiles={size} {options}");
    let rules = rules(style, hands.len(), &options);
    let all = rules.tiles_to_deal(rules.engine_of(0).unwrap()) - tiles(draws);
    let rest = hands.iter().fold(all, |rest, &hand| rest - hand);
    let stock = [tile_list(draws), Vec::from_iter(rest)].concat();
    let deal = Deal::new(&hands, &stock).unwrap();
    Setup::new(rules, Secret::new([1; 32])).deals([deal.with_leader(Some(seat(0)))])
}

pub fn mexican_train(options: &str, hands: &str, draws: &str) -> Match {
    setup(MexicanTrain, options, hands, draws).start().unwrap()
}

pub fn chicken_foot(options: &str, hands: &str, draws: &str) -> Match {
    setup(ChickenFoot, options, hands, draws).start().unwrap()
}

#[track_caller]
pub fn play(game: &mut Match, moves: &str) {
    for text in moves.split_whitespace() {
        assert_eq!(game.play(text.parse().unwrap()), Ok(()), "{text}");
    }
}

/// The seat on turn and its legal moves, as in `p2: 9-1@m 9-1@p2`.
pub fn choices(game: &Match) -> String {
    let mut moves = Vec::from_iter(game.round().legal_actions().map(|it| it.to_string()));
    moves.sort();
    format!("{}: {}", game.turn().unwrap(), moves.join(" "))
}

#[track_caller]
pub fn refusal(game: &Match, text: &str) -> Refusal {
    game.clone().play(text.parse().unwrap()).unwrap_err()
}

/// How the first hand ended, the seat that went out, and what each seat scored.
#[track_caller]
pub fn ending(game: &Match) -> (Outcome, Option<usize>, Vec<u32>) {
    let result = &game.results()[0];
    let pips = result.showdown.iter().map(|shown| shown.pips).collect();
    (result.outcome, result.winner_id.map(Seat::index), pips)
}

/// Plays up to `moves` arbitrary legal moves.
pub fn play_any(game: &mut Match, moves: usize) {
    for _ in 0..moves {
        let Some(seat) = game.turn() else { return };
        let legal = game.legal_actions(seat);
        let action = legal[game.version() as usize % legal.len()];
        game.apply(seat, action).unwrap();
    }
}

/// A whole match of arbitrary legal moves.
pub fn played(rules: Rules, seed: u8) -> Match {
    let mut game = Match::new(rules, Secret::new([seed; 32]));
    play_any(&mut game, usize::MAX);
    game
}

/// The record of an unfinished hand as a person writes one, with no secret.
pub fn written(style: Style) -> Record {
    let hands = "9-1 2-1 5-5 / 9-3 4-3 7-0";
    let mut game = setup(style, "", hands, "").start().unwrap();
    play_any(&mut game, 2);
    let mut record = game.stop().1;
    (record.secret, record.commitment) = (None, None);
    record
}
