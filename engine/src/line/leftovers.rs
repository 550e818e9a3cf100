//! What is left when a hand stops.

use crate::base::seat::Seat;
use crate::line::by_seat::BySeat;
use crate::line::rules::Rules;

/// All that scoring needs to know of a hand that has stopped.
pub(crate) struct Leftovers<'a> {
    pub(crate) rules: &'a Rules,
    /// Which hand of the match it is, from 0.
    pub(crate) hand: u32,
    /// What multiplies its award (R36).
    pub(crate) stake: u32,
    pub(crate) leader: Seat,
    pub(crate) last_to_lay: Seat,
    /// The pips that each seat still holds.
    pub(crate) pips: BySeat<u32>,
}

impl Leftovers<'_> {
    /// The pips of a seat and its partner.
    pub(crate) fn side_pips(&self, seat: Seat) -> u32 {
        let partner = self.rules.partner(seat);
        self.pips[seat] + partner.map_or(0, |partner| self.pips[partner])
    }
}
