use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::{MOST_BRANCHES, Search, longest_train};
use crate::Tile;
use crate::trains::{Set, TileSet};

fn hand(text: &str) -> TileSet {
    let names = text.split_whitespace();
    names.map(|name| name.parse::<Tile>().unwrap()).collect()
}

/// The tiles and pips of the best train, found by trying every train.
fn brute_force(hand: TileSet, from: u8) -> (usize, u32) {
    let starting_with = |tile: Tile| {
        let rest = hand.iter().filter(|&other| other != tile).collect();
        let (tiles, pips) = brute_force(rest, tile.other_half(from));
        (tiles + 1, pips + tile.pips())
    };
    let fitting = hand.iter().filter(|tile| tile.has(from));
    fitting.map(starting_with).max().unwrap_or_default()
}

/// The tiles and pips of `train`, which must be a train from `hand`.
#[track_caller]
fn checked(train: &[Tile], hand: TileSet, mut end: u8) -> (usize, u32) {
    for (index, &tile) in train.iter().enumerate() {
        assert!(tile.has(end) && hand.contains(tile), "{train:?}");
        assert!(!train[..index].contains(&tile), "{train:?}");
        end = tile.other_half(end);
    }
    (train.len(), train.iter().map(|tile| tile.pips()).sum())
}

/// `count` random tiles, each of whose halves is below `numbers`, and `doubles` random doubles.
fn deal(rng: &mut ChaCha8Rng, numbers: u8, count: usize, doubles: usize) -> TileSet {
    let set = Set::DoubleTwelve.tiles().iter();
    let mut tiles: Vec<Tile> = set.filter(|tile| tile.high() < numbers).collect();
    tiles.sort_by_cached_key(|_| rng.next_u32());
    let more = tiles[count..].iter().filter(|tile| tile.is_double());
    let dealt = tiles[..count].iter().chain(more.take(doubles));
    dealt.copied().collect()
}

#[test]
fn the_train_is_as_good_as_the_best_of_all_trains() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let kinds = [(13, 15, 0), (13, 10, 8), (10, 9, 5), (7, 10, 2), (5, 9, 0)];
    for (numbers, count, doubles) in kinds {
        for round in 0..200 {
            let hand = deal(&mut rng, numbers, count, doubles);
            let from = round % numbers;
            let found = checked(&longest_train(hand, from), hand, from);
            assert_eq!(found, brute_force(hand, from), "{hand:?} from {from}");
        }
    }
}

#[test]
fn large_hands_are_searched_to_the_end_with_most_branches_to_spare() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (numbers, count, doubles) in [(13, 30, 0), (13, 17, 13), (8, 30, 0), (13, 45, 0)] {
        for round in 0..50 {
            let (hand, from) = (deal(&mut rng, numbers, count, doubles), round % numbers);
            let search = Search::run(hand, from, MOST_BRANCHES);
            assert!(search.branches_left > MOST_BRANCHES / 2, "{hand:?}");
            checked(&search.best.train_from(from), hand, from);
        }
    }
}

#[test]
fn a_whole_set_makes_the_train_that_parity_allows() {
    // In double-nine each number has nine neighbours, so four tiles must stay out.
    for (set, length) in [(Set::DoubleTwelve, 91), (Set::DoubleNine, 51)] {
        let train = longest_train(set.tiles(), 4);
        assert_eq!(checked(&train, set.tiles(), 4).0, length);
    }
}

#[test]
fn a_search_that_is_cut_short_still_gives_a_train() {
    let hand = hand("12-1 12-2 12-3 1-1");
    let lengths = [0, 1, MOST_BRANCHES].map(|most| {
        let search = Search::run(hand, 12, most);
        checked(&search.best.train_from(12), hand, 12).0
    });
    assert_eq!(lengths, [0, 1, 2]);
}

#[test]
fn a_double_is_laid_at_the_first_chance() {
    let train = longest_train(hand("5-1 5-3 3-1 5-5"), 5);
    assert_eq!(format!("{train:?}"), "[5-5, 5-3, 3-1, 5-1]");
}

#[test]
fn there_is_no_train_from_a_number_that_the_hand_lacks() {
    for from in [0, 13, 255] {
        assert_eq!(longest_train(hand("5-1 5-5"), from), []);
    }
}
