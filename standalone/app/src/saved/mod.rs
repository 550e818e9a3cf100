//! Every kind of value that the app stores in the browser, each in one declaration.
//!
//! A declaration is what lets a type be used in a `storage::Key`, so nothing can be stored that has
//! no version or no rule for merging a backup. To change a value's JSON in a way that the last
//! release would misread, add a migration to its list. That raises its version, and a test then
//! asks for a frozen fixture.

#[cfg(test)]
mod fixture_tests;
mod matches;
#[cfg(test)]
mod merge_tests;
mod rooms;
mod rules;

use crate::backup::{Absorbed, Declaration, Declarations, Merge};
use crate::history::HistoryEntry;
use crate::learn::{DailyHand, Solved, Summary};
use crate::lobby::{LastTable, Lineup, MyTables};
use crate::online::{FormerToken, SavedRoom};
use crate::preferences::AppPreferences;
use crate::score::{ScorePad, ScoreSheet};
use crate::solo::SavedMatch;
use crate::storage::{Format, Storable};

/// Implements [`Storable`] for each type, and lists them all in [`DECLARATIONS`].
macro_rules! declare {
    ($($type:ty {
        name: $name:literal,
        migrations: $migrations:expr,
        merge: $merge:expr,
        counted_as: $counted_as:expr,
        $(absorbs: $absorbs:expr,)?
    })+) => {
        $(impl Storable for $type {
            const FORMAT: Format = Format { name: $name, migrations: &$migrations };
        })+

        /// Every kind of stored value.
        pub const DECLARATIONS: Declarations = Declarations(&[$(Declaration {
            format: <$type>::FORMAT,
            can_read: |name, text| <$type>::FORMAT.decode::<$type>(name, text).is_some(),
            merge: $merge,
            counted_as: $counted_as,
            absorbs: declare!(@optional $($absorbs)?),
        }),+]);
    };
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
}

declare! {
    // The history is merged first, because it tells the other rules which matches have ended.
    HistoryEntry {
        name: "history",
        migrations: [],
        merge: |merge, backup| merge.keep_later(backup, rules::compare_finished_matches),
        counted_as: Some("backup-matches"),
    }
    SavedMatch {
        name: "match",
        migrations: [],
        merge: matches::merge,
        counted_as: Some("backup-unfinished"),
    }
    ScoreSheet {
        name: "score",
        migrations: [],
        merge: |merge, backup| merge.keep_later::<ScoreSheet>(backup, rules::compare_papers),
        counted_as: Some("backup-papers"),
    }
    // A pad has a name of its own, so that a release from before pads leaves it alone.
    ScorePad {
        name: "pad",
        migrations: [],
        merge: |merge, backup| merge.keep_later::<ScorePad>(backup, rules::compare_papers),
        counted_as: Some("backup-papers"),
    }
    DailyHand {
        name: "daily",
        migrations: [DailyHand::migrate_from_1],
        merge: |merge, backup| merge.keep_later(backup, DailyHand::compare),
        counted_as: Some("backup-days"),
    }
    SavedRoom {
        name: "room",
        migrations: [],
        merge: rooms::merge,
        counted_as: Some("backup-seats"),
    }
    Solved {
        name: "solved",
        migrations: [],
        merge: rules::follow_renamed_matches,
        counted_as: Some("backup-solved"),
    }
    // A summary is worked out from a finished match, which the report counts already.
    Summary {
        name: "progress",
        migrations: [],
        merge: rules::follow_renamed_matches,
        counted_as: None,
    }
    AppPreferences {
        name: "preferences",
        migrations: [],
        merge: |merge, backup| merge.fill_gaps(backup, rules::fill_preferences),
        counted_as: Some("backup-preferences"),
    }
    LastTable {
        name: "last-table",
        migrations: [],
        merge: Merge::keep_ours,
        counted_as: Some("backup-preferences"),
    }
    Lineup {
        name: "my-company",
        migrations: [],
        merge: Merge::keep_ours,
        counted_as: Some("backup-preferences"),
    }
    MyTables {
        name: "my-tables",
        migrations: [MyTables::migrate_from_1],
        merge: |merge, backup| merge.fill_gaps(backup, rules::fill_house_rules),
        counted_as: Some("backup-tables"),
        absorbs: Absorbed { name: "my-table", fold: MyTables::absorb_shown_table },
    }
    FormerToken {
        name: "former",
        migrations: [],
        merge: Merge::keep_ours,
        counted_as: Some("backup-others"),
    }
}
