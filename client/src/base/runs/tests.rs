use dominoes_engine::Tile;

use super::{RackTile, Runs, Slot};

pub(crate) fn tiles(text: &str) -> Vec<Tile> {
    let names = text.split_whitespace();
    names.map(|name| name.parse().unwrap()).collect()
}

/// Reads runs such as `1-2 2-3 / 9-4`.
pub(crate) fn runs(text: &str) -> Runs {
    let mut runs = Runs::default();
    for run in text.split('/') {
        runs.push_run(run.split_whitespace().map(|name| {
            let tile: Tile = name.parse().unwrap();
            RackTile {
                flipped: tile.to_string() != name,
                ..RackTile::new(tile)
            }
        }));
    }
    runs
}

fn moved(text: &str, from: usize, slot: Slot) -> Runs {
    let mut runs = runs(text);
    runs.move_to(from, slot);
    runs
}

#[test]
fn a_tile_joins_the_run_that_it_is_put_in() {
    let hand = "1-0 3-2 / 5-4 7-6";
    assert_eq!(moved(hand, 0, Slot::Before(2)), runs("3-2 / 1-0 5-4 7-6"));
    assert_eq!(moved(hand, 2, Slot::After(1)), runs("1-0 3-2 5-4 / 7-6"));
    assert_eq!(moved(hand, 3, Slot::Before(0)), runs("7-6 1-0 3-2 / 5-4"));
    let apart = moved(hand, 0, Slot::NewRunAfter(1));
    assert_eq!(apart, runs("3-2 / 1-0 / 5-4 7-6"));
}

#[test]
fn no_move_loses_a_tile_or_reorders_the_others_and_one_to_its_own_place_changes_nothing() {
    let hand = runs("1-0 / 3-2 5-4 7-6 / 9-8 / 11-10");
    let order = |runs: &Runs| Vec::from_iter(runs.tiles().iter().map(|held| held.tile));
    for (from, beside) in (0..6).flat_map(|from| (0..6).map(move |beside| (from, beside))) {
        for slot in [Slot::Before, Slot::After, Slot::NewRunAfter].map(|slot| slot(beside)) {
            let mut after = hand.clone();
            after.move_to(from, slot);
            let (mut others, mut now) = (order(&hand), order(&after));
            now.remove(after.index_of(others.remove(from)).unwrap());
            assert_eq!(now, others, "{from} {slot:?}");
            assert!(after.tiles()[0].starts_run, "{from} {slot:?}");
            if [Slot::Before(from), Slot::After(from)].contains(&slot) {
                assert_eq!(after, hand, "{slot:?}");
            }
        }
    }
}

#[test]
fn a_moved_tile_turns_to_match_a_neighbour_in_its_run() {
    assert_eq!(moved("12-5 / 9-5", 1, Slot::After(0)), runs("12-5 5-9"));
    assert_eq!(moved("9-1 / 9-5", 1, Slot::Before(0)), runs("5-9 9-1"));
    let apart = moved("9-5 12-5", 0, Slot::NewRunAfter(1));
    assert_eq!(apart, runs("12-5 / 9-5"));
}

#[test]
fn steps_take_a_tile_through_every_place_and_back() {
    let places = [
        "1-0 3-2 / 5-4",
        "3-2 1-0 / 5-4",
        "3-2 / 1-0 5-4",
        "3-2 / 5-4 1-0",
        "3-2 / 5-4 / 1-0",
    ];
    for (place, text) in places.into_iter().enumerate() {
        let index = runs(text).index_of(tiles("1-0")[0]).unwrap();
        for (forwards, next) in [(true, (place + 1).min(4)), (false, place.max(1) - 1)] {
            let slot = runs(text).next_slot(index, forwards);
            assert_eq!(moved(text, index, slot), runs(places[next]), "{text}");
        }
    }
}

#[test]
fn a_tile_can_jump_to_the_end_of_another_run() {
    let hand = runs("1-0 3-2 / 5-4 7-6");
    let jumps = [(0, true), (1, false), (2, true), (3, false)];
    let slots = jumps.map(|(index, forwards)| hand.slot_in_next_run(index, forwards));
    let expected = [
        Slot::After(3),
        Slot::Before(0),
        Slot::NewRunAfter(3),
        Slot::After(1),
    ];
    assert_eq!(slots, expected);
}

#[test]
fn runs_split_and_join_and_tiles_flip() {
    let mut hand = runs("1-0 3-2 / 5-4 4-4");
    (0..3).for_each(|index| hand.split_or_join(index));
    (2..4).for_each(|index| hand.flip(index));
    assert_eq!(hand, runs("1-0 / 3-2 4-5 4-4"));
    assert_eq!([0, 3].map(|index| hand.position(index)), [(1, 1), (2, 3)]);
    assert!(!hand.is_joined(3));
    hand.flip(2);
    assert!(hand.is_joined(3));
}

#[test]
fn a_gap_stays_when_the_tile_after_it_is_played() {
    let hand = runs("1-0 2-3 / 5-4 7-6 / 9-8");
    let left = Runs::of_held(hand.tiles(), &tiles("7-6 3-2"));
    assert_eq!(left, runs("2-3 / 7-6"));
}

#[test]
fn a_chain_is_turned_to_match_and_the_spare_tiles_lie_as_they_did() {
    let hand = runs("0-1 9-5 / 12-5 4-3 9-9");
    let planned = hand.with_chain(&tiles("12-5 9-5 9-9"), 12);
    assert_eq!(planned, runs("12-5 5-9 9-9 / 0-1 4-3"));
}
