//! Arranges a hand of any size, upright, so that every tile stays a full touch target.

/// The least width and height, in pixels, of anything that is tapped.
pub(crate) const TOUCH_TARGET: f32 = 44.0;
/// The rack's height as a share of its usual height, for one to four rows. Past four the tiles
/// crowd together instead, or there would be no felt left.
const HEIGHTS: [f32; 4] = [1.0, 1.2, 1.7, 2.0];
const GAP: f32 = 4.0;
/// The height of a row of tiles 22 px wide. Rows wrap rather than get any lower.
const LEAST_ROW: f32 = 48.0;

/// A grid of equal cells with a tile in each, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RackGrid {
    pub height: f32,
    pub columns: usize,
    pub cell_width: f32,
    pub cell_height: f32,
    /// A tile's short side.
    pub tile: f32,
}

/// Fits `count` tiles into a rack that has room for `most`. It is `width` wide, and goes over
/// `height` only to keep that many easy to touch.
pub(crate) fn rack_grid(count: usize, most: usize, width: f32, height: f32) -> RackGrid {
    let most_columns = ((width / TOUCH_TARGET) as usize).max(1);
    let rows_for = |count: usize| count.div_ceil(most_columns).clamp(1, HEIGHTS.len());
    let usual = height;
    let rows = rows_for(count);
    let height =
        (usual * HEIGHTS[rows_for(most) - 1]).max(LEAST_ROW * rows.max(rows_for(most)) as f32);
    let columns = count.div_ceil(rows).max(1);
    let room = width / columns as f32;
    let cell_height = (height / rows as f32).floor();
    let tile = (room - GAP)
        .min((cell_height.min(usual) - GAP) / 2.0)
        .floor();
    RackGrid {
        height: height.floor(),
        columns,
        cell_width: (tile + GAP * 1.5).max(TOUCH_TARGET).min(room).floor(),
        cell_height,
        tile,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_to_28_tiles_are_full_touch_targets_inside_the_rack() {
        for (width, count) in [312.0, 382.0, 760.0]
            .into_iter()
            .flat_map(|width| (1..=28).map(move |count| (width, count)))
        {
            let grid = rack_grid(count, count, width, 88.0);
            let rows = count.div_ceil(grid.columns) as f32;
            assert!(grid.cell_width.min(grid.cell_height) >= 44.0, "{grid:?}");
            assert!(grid.cell_width * grid.columns as f32 <= width, "{grid:?}");
            assert!(grid.cell_height * rows <= grid.height, "{grid:?}");
            assert!(grid.tile >= 22.0, "{grid:?}");
        }
    }

    #[test]
    fn in_a_long_draw_the_rack_wraps_and_its_tiles_stay_readable() {
        for count in 5..=21 {
            let grid = rack_grid(count, 5, 312.0, 82.0);
            assert!(grid.tile >= 22.0, "{grid:?}");
            assert!(grid.cell_height * count.div_ceil(grid.columns) as f32 <= grid.height);
        }
    }

    #[test]
    fn seven_tiles_stand_in_one_row_on_the_smallest_phone() {
        assert_eq!(rack_grid(7, 7, 312.0, 88.0).columns, 7);
    }

    #[test]
    fn the_rack_keeps_its_height_as_tiles_come_and_go() {
        let heights = [1, 8, 10, 16].map(|count| rack_grid(count, 10, 382.0, 104.0).height);
        assert_eq!(heights, [124.0; 4]);
    }
}
