//! Mexican Train on a small screen: a row for each train. Lengths here are in pixels.

use super::TOUCH_TARGET;

/// The space between rows, as in `rows.css`.
pub(super) const GAP: f32 = 2.0;
/// A row needs this width for its owner and its last tile.
pub(super) const LEAST_WIDTH: f32 = 148.0;
/// A row narrower than this stacks its owner's name and face.
const NARROW: f32 = 260.0;
/// The least width of a row that has room for talk after its owner, and of one that is stacked.
const TALK_WIDTH: f32 = 600.0;
const STACKED_TALK_WIDTH: f32 = 360.0;
const MOST_HEIGHT: f32 = 128.0;
/// A row this high has a line for its owner above its tiles, which then get the whole width.
const STACKED: f32 = 98.0;
/// The height of that line, as in `rows.css`.
const OWNER_LINE: f32 = 42.0;
/// The least height in which the station is drawn above the rows.
const STATION: f32 = 60.0;
/// The height of a line of tiles that lie face up under a row.
const OPEN_HAND: f32 = 55.0;
/// The columns of the other players' trains and of the two near trains, roomiest first.
const COLUMNS: [(usize, usize); 5] = [(1, 1), (2, 1), (2, 2), (3, 2), (4, 2)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rows {
    /// How many of the other players' trains lie side by side.
    pub columns: usize,
    /// The same for the near seat's train and the Mexican.
    pub near_columns: usize,
    pub height: f32,
    /// Whether each owner is above their train, and not beside it.
    pub is_stacked: bool,
    /// A tile's width. A double, which lies crosswise, fits the row.
    pub tile: f32,
    /// The height that is left for the station, if that is enough.
    pub station: Option<f32>,
    width: f32,
}

impl Rows {
    /// Trains lie side by side only if their rows would be too low to tap. If even that is not
    /// enough, the rows are higher than the felt, which then scrolls.
    pub fn new((width, height): (f32, f32), seats: usize) -> Self {
        let lines = |(far, near): (usize, usize)| ((seats - 1).div_ceil(far) + 2 / near) as f32;
        let share = |height: f32, columns| ((height + GAP) / lines(columns) - GAP).floor();
        let row_height = |columns| share(height, columns);
        let wide_enough = |&(far, _): &(usize, usize)| width / far as f32 >= LEAST_WIDTH;
        let mut possible = COLUMNS.into_iter().filter(wide_enough);
        let tightest = possible.clone().next_back().unwrap_or(COLUMNS[0]);
        let chosen = possible.find(|&columns| row_height(columns) >= TOUCH_TARGET);
        let chosen = chosen.unwrap_or(tightest);
        // The rows make way for the station, unless they would then be too low to tap.
        let below_station =
            Some(share(height - STATION - GAP, chosen)).filter(|&row| row >= TOUCH_TARGET);
        let row = below_station
            .unwrap_or(row_height(chosen))
            .clamp(TOUCH_TARGET, MOST_HEIGHT);
        let spare = height - (row + GAP) * lines(chosen);
        let is_stacked = row >= STACKED && chosen.0 == 1;
        let for_tiles = if is_stacked { row - OWNER_LINE } else { row };
        let for_width = (width / chosen.0 as f32 / 11.0).max(24.0);
        Self {
            columns: chosen.0,
            near_columns: chosen.1,
            height: row,
            is_stacked,
            tile: (for_tiles / 2.0).min(for_width).min(40.0).floor(),
            station: (spare >= STATION).then_some(spare),
            width,
        }
    }

    /// The rows where each other seat's hand lies face up under its own.
    pub fn above_open_hands((width, height): (f32, f32), seats: usize) -> Self {
        Self::new((width, height - (seats - 1) as f32 * OPEN_HAND), seats)
    }

    /// Whether a bubble of talk fits in a row without hiding its owner, its marker or its end.
    pub fn has_room_for_talk(self) -> bool {
        let width = self.width / self.columns as f32;
        width >= TALK_WIDTH || self.is_stacked && width >= STACKED_TALK_WIDTH
    }

    /// Whether a row is narrow when `columns` lie side by side.
    pub fn is_narrow(self, columns: usize) -> bool {
        self.width / (columns as f32) < NARROW
    }
}
