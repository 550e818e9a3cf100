//! The terms of a score. Each is a small table of weights, of which a play picks one cell.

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
    /// The place of a weight. The last row and column stand for all that lie past them.
    #[inline(always)]
    pub fn cell(self, row: usize, column: usize) -> usize {
        self.start + row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)
    }

    pub const fn end(self) -> usize {
        self.start + self.rows * self.columns
    }
}

/// Lays terms out one after another from `$first`, and names where they end.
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

// "Held" is how many tiles of a suit the seat keeps after the play, and "unseen" how many it cannot
// see. A "role" is the next opponent, another opponent, a partner who is behind in the race to go
// out, or one who is ahead.
terms! {
    from 0;
    /// For each pip of the tile, by the fewest tiles that an opponent holds.
    PIPS: 1 x 5,
    /// For each half of a lead: plain or double, by held.
    LEAD: 2 x 5,
    /// A double: held by unseen.
    DOUBLE: 3 x 6,
    /// The number that a plain tile covers: held by unseen.
    COVERED: 4 x 6,
    /// The number that it opens: held by unseen.
    OPENED: 4 x 6,
    /// Each other number that stays open: held by unseen.
    KEPT: 4 x 6,
    /// The opened number for another seat: role by what it has shown, from lacking to pressing.
    OPENED_FOR: 4 x 5,
    /// The same for each number that stays open.
    KEPT_FOR: 4 x 5,
    /// The double of the opened number: played, held or unseen.
    ITS_DOUBLE: 1 x 3,
    /// Every end shows one number, by held.
    SQUARED: 1 x 4,
    /// Another seat's role and tiles (one, two, more), by how many tiles it could answer with.
    ANSWERS: 12 x 6,
    /// Whether the partner is ahead, by how many of the seat's own tiles fit afterwards.
    FOLLOW: 2 x 4,
    /// Nobody else can answer, and the seat can go on.
    SWEEP: 1 x 1,
    /// A certain block, from much heavier than the other side to much lighter.
    BLOCK: 1 x 8,
    /// Spending 0-0 where a chuchazo scores, by the tiles kept.
    BLANK: 1 x 4,
    /// For each step that the count scores: five points, or one at fives and threes.
    POINTS: 1 x 1,
    /// For each step that a tile of the next seat's could score, by its tiles.
    THREAT: 1 x 6,
    /// For each step that a tile kept could score on these ends.
    PROMISE: 1 x 1,
    /// The partner's last tile is known, since nobody else can hold it, and it fits.
    PARTNER_OUT: 1 x 1,
}

/// The terms that can count several times in one play.
pub const COUNTED: [Term; 4] = [PIPS, POINTS, THREAT, PROMISE];
