use dominoes_engine::Tile;

use super::{RackRoom, RunLayout, TOUCH_TARGET};
use crate::base::runs::{RackTile, Runs, Slot};

/// The racks of a small phone, a phone, a phone on its side and a laptop.
const ROOMS: [(f32, f32); 4] = [(312.0, 82.0), (382.0, 104.0), (672.0, 86.0), (680.0, 144.0)];

fn hand(lengths: &[usize]) -> Runs {
    let halves = Tile::NUMBERS.flat_map(|high| (0..=high).map(move |low| (high, low)));
    let mut tiles = halves.filter_map(|(high, low)| Tile::new(high, low));
    let mut runs = Runs::default();
    for &length in lengths {
        runs.push_run(tiles.by_ref().take(length).map(RackTile::new));
    }
    runs
}

fn layout(lengths: &[usize], most: usize, (width, usual_height): (f32, f32)) -> RunLayout {
    let room = RackRoom {
        width,
        usual_height,
        buttons: 2,
    };
    RunLayout::new(&hand(lengths), most, room)
}

#[test]
fn no_tile_of_any_hand_leaves_the_rack_or_covers_another_or_a_button() {
    for (room, count) in ROOMS
        .into_iter()
        .flat_map(|room| (1..=90).map(move |n| (room, n)))
    {
        for lengths in [
            vec![count],
            vec![count / 3, count - count / 3],
            vec![1; count],
        ] {
            let layout = layout(&lengths, count, room);
            let (width, height) = (layout.cell_width, layout.cell_height);
            assert!(width >= TOUCH_TARGET && height >= 24.0, "{layout:?}");
            assert!(layout.tile_length() / 2.0 < height, "{layout:?}");
            assert!(height * layout.rows as f32 <= layout.height, "{layout:?}");
            for pair in layout.cells.windows(2) {
                let is_after = pair[1].1 > pair[0].1 || pair[1].0 >= pair[0].0 + width;
                assert!(is_after, "{layout:?}");
            }
            for &(x, row) in &layout.cells {
                let buttons = if row + 1 == layout.rows { 88.0 } else { 0.0 };
                let is_inside = row < layout.rows && x + width + buttons <= room.0;
                assert!(is_inside, "{layout:?}");
            }
        }
    }
}

#[test]
fn up_to_24_tiles_in_three_runs_are_full_touch_targets() {
    for (room, count) in ROOMS
        .into_iter()
        .flat_map(|room| (3..=24).map(move |n| (room, n)))
    {
        for first in 1..count - 1 {
            let layout = layout(&[first, count - first - 1, 1], count, room);
            assert!(layout.cell_height >= TOUCH_TARGET, "{count} {layout:?}");
        }
    }
}

#[test]
fn the_rack_and_its_tiles_keep_their_size_as_a_hand_of_fifteen_is_played_out() {
    for room in ROOMS {
        let size = |lengths: &[usize]| {
            let layout = layout(lengths, 15, room);
            (layout.height, layout.cell_width, layout.cell_height)
        };
        for lengths in [&[9, 6][..], &[4, 6, 1], &[1], &[]] {
            assert_eq!(size(lengths), size(&[15]), "{room:?} {lengths:?}");
        }
    }
}

#[test]
fn runs_have_rows_of_their_own_when_there_are_enough() {
    let rows = |lengths| Vec::from_iter(layout(lengths, 15, ROOMS[0]).cells.iter().map(|c| c.1));
    assert_eq!(rows(&[2, 1, 2]), [0, 0, 1, 2, 2]);
    assert_eq!(rows(&[2, 1, 1, 1]), [0; 5]);
}

#[test]
fn a_drop_goes_beside_the_nearest_tile_or_starts_a_run_in_empty_space() {
    let layout = layout(&[4, 2], 15, ROOMS[0]);
    let slot = |from, cells: f32, rows: f32| {
        let point = (cells * layout.cell_width, rows * layout.cell_height);
        layout.slot_at(&hand(&[4, 2]), from, point)
    };
    assert_eq!(slot(0, 2.2, 0.5), Some(Slot::Before(2)));
    assert_eq!(slot(0, 2.8, -0.2), Some(Slot::After(2)));
    assert_eq!(slot(0, 1.2, 0.5), Some(Slot::After(1)));
    assert_eq!(slot(2, 1.8, 0.5), Some(Slot::Before(1)));
    assert_eq!(slot(0, 2.5, 1.5), Some(Slot::After(5)));
    assert_eq!(slot(0, 5.5, 0.5), Some(Slot::NewRunAfter(3)));
    assert_eq!(slot(0, 0.5, 2.5), Some(Slot::NewRunAfter(5)));
    assert_eq!(slot(0, 2.0, -1.0), None);
    assert_eq!(layout.in_next_row(3, true), Some(5));
    assert_eq!(layout.in_next_row(3, false), None);
}
