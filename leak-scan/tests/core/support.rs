//! The games and the scan that the tests share.

use dominoes_leak_scan::tape::{Playable, Subject};
use dominoes_leak_scan::{Report, Scan};

use crate::{audit::HighCard, rules::Table};

/// High Card with a view that leaks.
pub const DRAFT: HighCard = HighCard {
    view: Table::draft_view,
};
/// High Card with a view that does not leak.
pub const FIXED: HighCard = HighCard {
    view: Table::fixed_view,
};

/// Scans `game` by its tapes, with the default settings as `configure` leaves them.
pub fn scan_tapes(game: &impl Playable, configure: impl FnOnce(&mut Scan)) -> Report {
    let mut scan = Scan::default();
    configure(&mut scan);
    scan.run(&Subject::rust(game)).unwrap()
}
