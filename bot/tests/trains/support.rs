//! Tables and positions for the tests.

use dominoes_bot::Level;
use dominoes_bot::trains::decide;
use dominoes_engine::trains::{Deal, Match, Rules, Setup, Style, TileSet, View};
use dominoes_engine::{Seat, Secret};

pub const EVERY_LEVEL: [Level; 4] = [Level::Random, Level::Easy, Level::Normal, Level::Hard];

/// Rules from a list such as `rounds=1 opening=chain`.
pub fn rules(style: Style, seats: usize, options: &str) -> Rules {
    let options = options.split_whitespace();
    Rules::new(style, seats, options.map(|it| it.split_once('=').unwrap())).unwrap()
}

/// Short matches that between them have every value of every setting.
pub fn tables() -> impl Iterator<Item = Rules> {
    let mexican_train = [
        (4, "rounds=1"),
        (8, "rounds=1 opening=chain after-double=anywhere"),
        (2, "rounds=2 set=double-nine opening=own out-on-double=no"),
        (
            3,
            "rounds=1 set=double-nine after-double=free marker-off=any-play double-blank=25",
        ),
        (
            5,
            "rounds=1 set=double-nine tiles=11 engine=dealt opening=chain",
        ),
    ];
    let chicken_foot = [
        (4, "rounds=2"),
        (8, "rounds=1 arms=6 engine=aside double-blank=0"),
        (2, "rounds=1 set=double-twelve"),
    ];
    let trains = mexican_train.map(|(seats, options)| rules(Style::MexicanTrain, seats, options));
    let feet = chicken_foot.map(|(seats, options)| rules(Style::ChickenFoot, seats, options));
    trains.into_iter().chain(feet)
}

pub fn view_on_turn(game: &Match) -> View {
    game.view(game.turn().unwrap())
}

/// The match before each move, as one level plays every seat.
pub fn positions(rules: Rules, level: Level, seed: u8) -> impl Iterator<Item = Match> {
    let first = Match::new(rules, Secret::new([seed; 32]));
    std::iter::successors(Some(first), move |game| {
        let mut next = game.clone();
        let action = decide(&view_on_turn(game), level, seed.into()).unwrap();
        next.play(action).unwrap();
        next.turn().map(|_| next)
    })
}

/// The positions in which the seat on turn has more than one legal action.
pub fn choices(rules: Rules, level: Level, seed: u8) -> impl Iterator<Item = Match> {
    positions(rules, level, seed).filter(|game| game.round().legal_actions().nth(1).is_some())
}

/// A match for two on double-nine, after `moves`. The engine is set aside, p1 leads, and the heaviest
/// tiles are drawn first.
pub fn position(style: Style, options: &str, hands: [&str; 2], moves: &str) -> Match {
    let tiles = |hand: &str| hand.split(' ').map(|tile| tile.parse().unwrap()).collect();
    let hands: [TileSet; 2] = hands.map(tiles);
    let size = hands[0].len();
    let options = format!("set=double-nine engine=aside tiles={size} {options}");
    let rules = rules(style, 2, &options);
    let dealt = rules.tiles_to_deal(rules.engine_of(0).unwrap());
    let mut stock = Vec::from_iter(dealt - hands[0] - hands[1]);
    stock.reverse();
    let deal = Deal::new(&hands, &stock).unwrap().with_leader(Seat::new(0));
    let setup = Setup::new(rules, Secret::new([1; 32])).deals([deal]);
    let mut game = setup.start().unwrap();
    for action in moves.split_whitespace() {
        game.play(action.parse().unwrap()).unwrap();
    }
    game
}
