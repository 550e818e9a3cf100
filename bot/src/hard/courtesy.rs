//! What a partner would take amiss. `hard` does it only for a gain that is plainly more than luck.

use dominoes_engine::{Ends, Seat};

use crate::clues::{Clues, LACKS, PRESSED, Play};

/// How many of these a play does: leave a number that the partner passed on, shut the partner's suit.
pub(super) fn slights(clues: &Clues, seat: Seat, (tile, arm): Play) -> u8 {
    let Some(partner) = clues.public.rules().partner(seat) else {
        return 0;
    };
    let partner = clues.interest[partner];
    let shows = |ends: &Ends, interest| ends.iter().any(|end| partner.get(end.number) == interest);
    let mut after = *clues.public.ends();
    after.lay(tile, arm);
    let shuts = shows(clues.public.ends(), PRESSED) && !shows(&after, PRESSED);
    u8::from(shows(&after, LACKS)) + u8::from(shuts)
}
