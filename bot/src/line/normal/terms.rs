//! The terms that `normal`'s score is the sum of. Each is a small table of weights, of which a play picks one cell.

/// A score difference of this much makes one play `e` times as likely as another while tuning.
pub const UNIT: f32 = 256.0;

/// Every term's cells, one term after another.
pub type Weights = [i16; WEIGHT_COUNT];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub name: &'static str,
    pub start: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Term {
    /// The index of a weight. The last row and column stand for all that lie past them.
    #[inline(always)]
    pub fn cell(self, row: usize, column: usize) -> usize {
        self.start + row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)
    }

    pub const fn end(self) -> usize {
        self.start + self.rows * self.columns
    }
}

/// Declares terms whose cells follow one another from `$first`, and `WEIGHT_COUNT`, where they end.
macro_rules! terms {
    (from $first:expr; $($(#[$doc:meta])+ $name:ident: $rows:literal x $columns:literal,)+) => {
        terms!(@from $first; $($(#[$doc])+ $name $rows $columns)+);
        #[cfg(feature = "train")]
        #[allow(dead_code, reason = "only normal's terms are tuned one by one")]
        pub const ALL: &[Term] = &[$($name),+];
    };
    (@from $start:expr; $(#[$doc:meta])+ $name:ident $rows:literal $columns:literal $($rest:tt)*) => {
        $(#[$doc])+
        pub const $name: Term =
            Term { name: stringify!($name), start: $start, rows: $rows, columns: $columns };
        terms!(@from $name.end(); $($rest)*);
    };
    (@from $start:expr;) => {
        pub const WEIGHT_COUNT: usize = $start;
    };
}

pub(crate) use terms;

// Each term is declared as rows x columns. A suit's "held" count is how many of its tiles the seat keeps
// after the play, and its "unseen" count is how many the seat cannot see. Another seat's "role" is next
// opponent, other opponent, partner with at least as many tiles, or partner with fewer.
terms! {
    from 0;
    /// Counts once for each pip of the tile. Columns: the fewest tiles that an opponent holds.
    PIPS: 1 x 5,
    /// Each half of a lead. Rows: plain or double. Columns: held.
    LEAD: 2 x 5,
    /// The number of a double. Rows: held. Columns: unseen.
    DOUBLE: 3 x 6,
    /// The number that a plain tile covers. Rows: held. Columns: unseen.
    COVERED: 4 x 6,
    /// The number that a plain tile opens. Rows: held. Columns: unseen.
    OPENED: 4 x 6,
    /// Each other number that stays open. Rows: held. Columns: unseen.
    LEFT_OPEN: 4 x 6,
    /// The opened number, for each other seat. Rows: its role. Columns: its interest in the number.
    OPENED_FOR: 4 x 5,
    /// Each other number that stays open, with the rows and columns of `OPENED_FOR`.
    LEFT_OPEN_FOR: 4 x 5,
    /// The double of the opened number. Columns: played, held or unseen.
    OPENED_DOUBLE: 1 x 3,
    /// Every end shows the same number. Columns: held.
    ONE_NUMBER: 1 x 4,
    /// Each other seat. Rows: its role, and whether it has one tile, two or more. Columns: how many
    /// of the tiles that it may hold would fit.
    ANSWERS: 12 x 6,
    /// The seat itself. Rows: whether its partner has fewer tiles. Columns: how many of its tiles fit.
    OWN_ANSWERS: 2 x 4,
    /// No other seat can hold a tile that fits, and this seat does.
    ALL_PASS: 1 x 1,
    /// The play is sure to block. Columns: from much heavier than the rivals to much lighter.
    BLOCK: 1 x 8,
    /// The play gives up 0-0 where a chuchazo scores. Columns: the tiles kept.
    DOUBLE_BLANK: 1 x 4,
    /// Counts once for each step that the play scores. A step is five points, or one at fives and threes.
    POINTS: 1 x 1,
    /// Counts once for each step that a tile of the next seat's could score. Columns: that seat's tiles.
    THREAT: 1 x 6,
    /// Counts once for each step that a tile of the seat's own could score on these ends.
    OWN_THREAT: 1 x 1,
    /// The partner's last tile is known, since nobody else can hold it, and it fits.
    PARTNER_OUT: 1 x 1,
}

/// The terms that can count several times in one play.
pub const COUNTED: [Term; 4] = [PIPS, POINTS, THREAT, OWN_THREAT];
