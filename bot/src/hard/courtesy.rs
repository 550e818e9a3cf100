//! What a partner would take amiss. `hard` does it only for a gain that is plainly more than luck.

use dominoes_engine::{Ends, Seat, Teams};

use crate::table::{LACKS, PRESSED, Play, Table};

/// How many of these a play does: leave a number that the partner passed on, shut the partner's suit.
pub(super) fn slights(table: &Table, seat: Seat, (tile, arm): Play) -> u8 {
    let rules = &table.rules;
    if rules.teams() != Teams::Pairs {
        return 0;
    }
    let partner = table.interest[rules.next_seat(rules.next_seat(seat)).index()];
    let shows = |ends: &Ends, interest| ends.iter().any(|end| partner.get(end.number) == interest);
    let mut after = table.ends;
    after.lay(tile, arm);
    let shuts = shows(&table.ends, PRESSED) && !shows(&after, PRESSED);
    u8::from(shows(&after, LACKS)) + u8::from(shuts)
}
