//! Wraps runs of tiles, which lie end to end, into rows.

use crate::base::runs::{Runs, Slot};
use crate::base::table::rack_grid::TOUCH_TARGET;

/// The width of a cell that is pleasant to read, as a share of the rack's usual height.
const ROOMY_CELL: f32 = 0.62;
/// The rack's greatest height for the sake of roomy cells, as a share of its usual height.
const ROOMY_HEIGHT: f32 = 1.75;
/// The same share for the sake of full touch targets. Past it the rows crowd together.
const MOST_HEIGHT: f32 = 2.4;
/// The height of a crowded row. The rack grows rather than let rows get any lower.
const LEAST_ROW: f32 = 24.0;
const WIDEST_CELL: f32 = 104.0;
/// A tile's length as a share of its cell's width.
const TILE_SHARE: f32 = 0.93;
const ROW_GAP: f32 = 6.0;
const RUN_GAP: f32 = 14.0;
/// Pixels outside the rack within which a dropped tile was meant for the rack.
const MARGIN: f32 = 20.0;

/// The room that a rack has, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct RackRoom {
    pub width: f32,
    pub usual_height: f32,
    /// How many buttons stand at the end of the last row.
    pub buttons: usize,
}

/// A cell for each tile, in pixels from the rack's top left corner.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct RunLayout {
    pub width: f32,
    pub height: f32,
    pub cell_width: f32,
    pub cell_height: f32,
    /// Each tile's left edge and its row.
    cells: Vec<(f32, usize)>,
    rows: usize,
}

impl RackRoom {
    /// The most cells in a row that are each at least `cell` wide.
    fn columns(self, cell: f32) -> usize {
        ((self.width / cell) as usize).max(1)
    }

    /// Places tiles, given whether each starts a run, and counts the rows that they and the
    /// buttons take. A gap as wide as the rack gives each run rows of its own.
    fn wrap(self, starts: &[bool], cell: f32, gap: f32) -> (Vec<(f32, usize)>, usize) {
        let (mut x, mut row) = (0.0, 0);
        let mut place = |gap: f32, width: f32| {
            if x > 0.0 && x + gap + width > self.width + 0.01 {
                (x, row) = (0.0, row + 1);
            } else if x > 0.0 {
                x += gap;
            }
            x += width;
            (x - width, row)
        };
        let gaps = starts.iter().map(|&starts| if starts { gap } else { 0.0 });
        let cells = gaps.map(|gap| place(gap, cell)).collect();
        let (_, last_row) = place(0.0, self.buttons as f32 * TOUCH_TARGET);
        (cells, last_row + 1)
    }

    fn rows(self, starts: &[bool], columns: usize) -> usize {
        self.wrap(starts, self.cell(columns), RUN_GAP).1
    }

    fn cell(self, columns: usize) -> f32 {
        (self.width / columns as f32).floor().min(WIDEST_CELL)
    }

    /// The height that keeps tiles easy to read and to touch, as far as the felt can spare it.
    fn height_for(self, starts: &[bool]) -> f32 {
        let usual = self.usual_height;
        let height = |cell: f32| self.rows(starts, self.columns(cell)) as f32 * TOUCH_TARGET;
        let most_roomy = (usual * ROOMY_HEIGHT / TOUCH_TARGET).floor() * TOUCH_TARGET;
        let roomy = height((usual * ROOMY_CELL).max(TOUCH_TARGET)).min(most_roomy);
        let touchable = height(TOUCH_TARGET);
        let crowded = touchable / TOUCH_TARGET * LEAST_ROW;
        let needed = touchable.min(usual * MOST_HEIGHT).max(crowded);
        usual.max(roomy).max(needed).floor()
    }
}

impl RunLayout {
    /// Lays `runs` out in a rack with room for `most` tiles and a gap. Its height and its tiles'
    /// size then stay the same as it empties.
    pub fn new(runs: &Runs, most: usize, room: RackRoom) -> Self {
        let starts: Vec<bool> = runs.tiles().iter().map(|held| held.starts_run).collect();
        let fullest = vec![false; most + 1];
        let needed_rows = |columns| {
            room.rows(&starts, columns)
                .max(room.rows(&fullest, columns))
        };
        let most_columns = room.columns(TOUCH_TARGET);
        let fits = |height: f32, columns: usize| {
            let rows = (height / (room.cell(columns) / 2.0 + ROW_GAP).max(TOUCH_TARGET)) as usize;
            (needed_rows(columns) <= rows).then_some((height, columns, rows))
        };
        let height = room.height_for(&fullest);
        let largest = (1..=most_columns).find_map(|columns| fits(height, columns));
        let (height, columns, rows) = largest.unwrap_or_else(|| {
            let height = height.max(room.height_for(&starts));
            (height, most_columns, needed_rows(most_columns))
        });
        let cell_width = room.cell(columns);
        let (mut cells, own_rows) = room.wrap(&starts, cell_width, room.width);
        if own_rows > rows {
            cells = room.wrap(&starts, cell_width, RUN_GAP).0;
        }
        Self {
            width: room.width,
            height,
            cell_width,
            cell_height: (height / rows as f32).floor(),
            cells,
            rows,
        }
    }

    /// A tile's long side.
    pub fn tile_length(&self) -> f32 {
        (self.cell_width * TILE_SHARE).round()
    }

    /// The width that the tiles leave for the buttons.
    pub fn room_for_buttons(&self) -> f32 {
        let last = self.cells.last().filter(|&&(_, row)| row + 1 == self.rows);
        self.width - last.map_or(0.0, |&(x, _)| x + self.cell_width)
    }

    /// The top left corner of a tile's cell.
    pub fn corner(&self, index: usize) -> (f32, f32) {
        let (x, row) = self.cells[index];
        (x, row as f32 * self.cell_height)
    }

    /// The tile that is nearest to `x` in a row.
    fn nearest(&self, x: f32, row: usize) -> Option<usize> {
        let distance = |index: usize| (self.cells[index].0 + self.cell_width / 2.0 - x).abs();
        let in_row = (0..self.cells.len()).filter(|&index| self.cells[index].1 == row);
        in_row.min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    }

    /// The tile below another, or above it.
    pub fn in_next_row(&self, index: usize, downwards: bool) -> Option<usize> {
        let (x, row) = self.cells[index];
        let row = row.checked_add_signed(if downwards { 1 } else { -1 })?;
        self.nearest(x + self.cell_width / 2.0, row)
    }

    /// Where the tile at `from` goes if it is dropped at a point, unless that is off the rack.
    pub fn slot_at(&self, runs: &Runs, from: usize, (x, y): (f32, f32)) -> Option<Slot> {
        if y < -MARGIN || !(-MARGIN..self.width + MARGIN).contains(&x) {
            return None;
        }
        let row = ((y / self.cell_height) as usize).min(self.rows - 1);
        let Some(index) = self.nearest(x, row) else {
            return Some(Slot::NewRunAfter(self.cells.len() - 1));
        };
        let along = (x - self.cells[index].0) / self.cell_width;
        // Either half of a neighbour changes places with it, where one half would do nothing.
        Some(if along > 1.9 && runs.ends_run(index) {
            Slot::NewRunAfter(index)
        } else if index == from + 1 && !runs.ends_run(from) {
            Slot::After(index)
        } else if along < 0.5 || (index + 1 == from && !runs.ends_run(index)) {
            Slot::Before(index)
        } else {
            Slot::After(index)
        })
    }

    /// The top left corner of the mark that shows a slot, unless the slot's tile has gone.
    pub fn mark_of(&self, slot: Slot) -> Option<(f32, f32)> {
        let (Slot::Before(index) | Slot::After(index) | Slot::NewRunAfter(index)) = slot;
        let &(x, row) = self.cells.get(index)?;
        let y = row as f32 * self.cell_height;
        let is_next_row_free = row + 1 < self.rows && self.nearest(0.0, row + 1).is_none();
        let apart = (x + self.cell_width + RUN_GAP).min(self.width - self.cell_width);
        Some(match slot {
            Slot::Before(_) => (x, y),
            Slot::After(_) => (x + self.cell_width, y),
            Slot::NewRunAfter(_) if is_next_row_free => (0.0, y + self.cell_height),
            Slot::NewRunAfter(_) => (apart, y),
        })
    }
}

#[cfg(test)]
mod tests;
