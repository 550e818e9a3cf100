//! Small tables for tests, written as text.

use dominoes_engine::*;

pub const P1: Seat = Seat::ALL[0];
pub const P2: Seat = Seat::ALL[1];
pub const P3: Seat = Seat::ALL[2];
pub const P4: Seat = Seat::ALL[3];

pub fn secret(seed: u32) -> Secret {
    let mut bytes = [0xA5; 32];
    bytes[..4].copy_from_slice(&seed.to_be_bytes());
    Secret::new(bytes)
}

pub fn tiles(text: &str) -> TileSet {
    text.split_whitespace()
        .map(|tile| tile.parse().unwrap())
        .collect()
}

/// `options` reads `"target=100 spinner=on"`.
pub fn rules(style: Style, seats: usize, options: &str) -> Rules {
    let options = options
        .split_whitespace()
        .map(|option| option.split_once('=').unwrap());
    Rules::new(style, seats, options).unwrap()
}

/// Rules of five tiles each, alone, with nothing to draw and no bonus, changed by `options`.
pub fn plain(seats: usize, options: &str) -> Rules {
    let plain = "tiles=5 teams=alone pips=opponents block=lightest-hand tie-lead=next";
    rules(Style::PuertoRican200, seats, &format!("{plain} {options}"))
}

/// A deal whose stock starts with `top`, and goes on ascending.
pub fn deal(rules: Rules, hands: &[TileSet], top: &str) -> Deal {
    let rest = hands
        .iter()
        .fold(rules.set().tiles() - tiles(top), |rest, &hand| rest - hand);
    let top = top.split_whitespace().map(|tile| tile.parse().unwrap());
    Deal::new(hands, &top.chain(rest).collect::<Vec<_>>()).unwrap()
}

/// `hands` reads `"6-6 5-4 ... | 6-5 ... / top of the stock"`.
pub fn setup(rules: Rules, hands: &str) -> Setup {
    let (hands, top) = hands.split_once('/').unwrap_or((hands, ""));
    let hands: Vec<_> = hands.split('|').map(tiles).collect();
    Setup::new(rules, secret(0)).deals([deal(rules, &hands, top)])
}

pub fn attempt(game: &mut Match, action: &str) -> Result<(), Refusal> {
    game.apply(game.round().turn(), action.parse().unwrap())
}

pub fn play(game: &mut Match, moves: &str) {
    for action in moves.split_whitespace() {
        assert_eq!(attempt(game, action), Ok(()), "{action}");
    }
}

pub fn played(rules: Rules, hands: &str, moves: &str) -> Match {
    let mut game = setup(rules, hands).start().unwrap();
    play(&mut game, moves);
    game
}

pub fn legal(game: &Match) -> String {
    let actions = game.legal_actions(game.turn().unwrap());
    actions
        .iter()
        .map(Action::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn points(game: &Match) -> Vec<u32> {
    game.log().map(LogEntry::points).collect()
}

/// Plays the first legal action to the end of the match.
pub fn finish(mut game: Match) -> Match {
    while let Some(seat) = game.turn() {
        game.apply(seat, game.legal_actions(seat)[0]).unwrap();
    }
    game
}

/// Seat 0 goes out with 6-4 on ends of 6 and 4. Seat 1 is left with 5-5.
pub const CAPICUA: &str = "6-6 5-4 3-2 1-0 6-4 | 6-5 4-3 2-1 4-0 5-5";
pub const CAPICUA_MOVES: &str = "6-6 6-5R 5-4R 4-3R 3-2R 2-1R 1-0R 4-0R 6-4R";

/// Four seats, where `leader` leads 9-9 and the next seat blocks with 9-8, leaving each seat with
/// `pips`.
pub fn block_deal(rules: Rules, leader: Seat, pips: [u32; 4]) -> Deal {
    fn find(count: usize, pips: u32, from: TileSet) -> Option<TileSet> {
        if count == 0 {
            return (pips == 0).then_some(TileSet::EMPTY);
        }
        from.iter()
            .filter(|tile| tile.pips() <= pips)
            .find_map(|tile| {
                let later = from.iter().filter(|&other| other > tile).collect();
                find(count - 1, pips - tile.pips(), later).map(|rest| rest | tile.into())
            })
    }
    let mut hands = [TileSet::EMPTY; 4];
    hands[leader.index()] = tiles("9-9");
    hands[rules.next_seat(leader).index()] = tiles("9-8");
    let mut free = Set::DoubleNine.tiles() - TileSet::suit(9) - TileSet::suit(8);
    for (hand, pips) in hands.iter_mut().zip(pips) {
        *hand = *hand | find(5 - hand.len(), pips, free).unwrap();
        free = free - *hand;
    }
    deal(rules, &hands, "")
}

pub fn block_rules(options: &str) -> Rules {
    plain(4, &format!("set=double-nine {options}"))
}

pub fn blocked(options: &str, leader: Seat, pips: [u32; 4]) -> Match {
    let rules = block_rules(options);
    let setup = Setup::new(rules, secret(0)).deals([block_deal(rules, leader, pips)]);
    let mut game = setup.start().unwrap();
    play(&mut game, "9-9 9-8R");
    game
}
