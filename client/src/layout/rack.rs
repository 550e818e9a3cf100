//! Arranges a hand of any size so that every tile stays a full touch target.

const TOUCH_TARGET: f32 = 44.0;
/// A row's height as a share of the rack's usual height, for one to four rows. Past four the tiles
/// crowd together instead, or there would be no felt left.
const ROW_SHARES: [f32; 4] = [1.0, 0.6, 0.6, 0.5];
const GAP: f32 = 4.0;

/// A grid of equal cells with a tile in each, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RackGrid {
    pub columns: usize,
    pub cell_width: f32,
    pub cell_height: f32,
    /// A tile's short side.
    pub tile: f32,
    pub upright: bool,
}

/// Fits `count` tiles into `width`, going over `height` only to keep them easy to touch.
pub(crate) fn rack_grid(count: usize, width: f32, height: f32) -> RackGrid {
    let count = count.max(1);
    let most_columns = ((width / TOUCH_TARGET) as usize).max(1);
    let rows = count.div_ceil(most_columns).min(ROW_SHARES.len());
    let columns = count.div_ceil(rows);
    let room = width / columns as f32;
    let cell_height = (height * ROW_SHARES[rows - 1]).max(TOUCH_TARGET);
    let standing = (room - GAP).min((cell_height - GAP) / 2.0);
    let lying = ((room - GAP) / 2.0).min(cell_height - GAP - 2.0);
    let upright = rows == 1 || standing >= lying;
    let tile = if upright { standing } else { lying }.floor();
    let across = if upright { tile } else { tile * 2.0 };
    RackGrid {
        columns,
        cell_width: (across + GAP * 1.5).max(TOUCH_TARGET).min(room).floor(),
        cell_height: cell_height.floor(),
        tile,
        upright,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_to_28_tiles_are_full_touch_targets_inside_the_rack() {
        for width in [312.0, 382.0, 760.0] {
            for count in 1..=28 {
                let grid = rack_grid(count, width, 88.0);
                assert!(
                    grid.cell_width.min(grid.cell_height) >= 44.0,
                    "{count}: {grid:?}"
                );
                assert!(
                    grid.cell_width * grid.columns as f32 <= width,
                    "{count}: {grid:?}"
                );
                assert!(grid.tile >= 20.0, "{count}: {grid:?}");
            }
        }
    }

    #[test]
    fn seven_tiles_stand_in_one_row_on_the_smallest_phone() {
        let grid = rack_grid(7, 312.0, 88.0);
        assert!(grid.upright);
        assert_eq!(grid.columns, 7);
    }
}
