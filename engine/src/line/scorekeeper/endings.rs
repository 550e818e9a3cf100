//! Working out how a hand ended from what was entered of it.

use super::{Entry, EntryError, HandEnd, HandTotal, Scorekeeper};
use crate::base::seat::{Seat, SeatSet};
use crate::line::award::Award;
use crate::line::by_seat::BySeat;
use crate::line::ending::Ending;
use crate::line::leftovers::Leftovers;
use crate::line::outcome::Outcome;

impl Scorekeeper {
    /// Whether these rules leave any block without a winner (R13, R34).
    pub fn allows_unwon_blocks(&self) -> bool {
        let ties = 1..1_u32 << self.rules.seat_count();
        let mut cases = ties.flat_map(|tie| self.rules.seats().map(move |leader| (tie, leader)));
        cases.any(|(tie, leader)| {
            let mut leftovers = self.no_leftovers(leader, Seat::ALL[0]);
            leftovers.pips = BySeat::from_fn(|seat| tie >> seat.index() & 1);
            Ending::block(&leftovers).winner.is_none()
        })
    }

    /// The endings of a total: one for each seat that may have led, with each seat of the winning side.
    fn endings_of_total(
        &self,
        entry: &Entry,
        end: &HandEnd,
        total: HandTotal,
    ) -> Vec<(Seat, Ending)> {
        let rules = &self.rules;
        let mut leftovers = self.no_leftovers(entry.seat, entry.seat);
        // If one rival holds all the pips, they count in full under any `pips` setting (R14).
        leftovers.pips[rules.next_seat(entry.seat)] = self.total_pips(entry).unwrap_or(0);
        let is_won = total != HandTotal::Unwon;
        let ending = |seat| Ending {
            outcome: end.out.map_or(Outcome::Block, |_| Outcome::Domino),
            winner: is_won.then_some(seat),
            award: is_won.then(|| Award::new(&leftovers, entry.seat, end.out)),
            lightest: SeatSet::NONE,
        };
        let known = self.leaders_of(end);
        // The lead may have been handed over (R30).
        let may_hand_over = rules.pair_chooses_leader() && end.leader.is_none();
        let may_have_led = |&seat: &Seat| {
            let partner = rules.partner(seat).filter(|_| may_hand_over);
            known == SeatSet::NONE
                || known.contains(seat)
                || partner.is_some_and(|partner| known.contains(partner))
        };
        let winners = rules.seats_of(rules.side_of(entry.seat));
        let leaders = rules.seats().filter(may_have_led);
        leaders
            .flat_map(|leader| winners.clone().map(move |seat| (leader, seat)))
            .map(|(leader, seat)| (leader, ending(seat)))
            .collect()
    }

    /// Each leader and ending that an entry may stand for. They all score the same.
    pub(super) fn endings(
        &self,
        entry: &Entry,
        end: &HandEnd,
    ) -> Result<Vec<(Seat, Ending)>, EntryError> {
        if let Some(total) = entry.total {
            return Ok(self.endings_of_total(entry, end, total));
        }
        let mut endings = Vec::new();
        for leader in self.leaders_of(end).iter() {
            endings.push((leader, self.ending(leader, entry.seat, end)?));
        }
        let side = |ending: &Ending| ending.winner.map(|seat| self.rules.side_of(seat));
        let first = side(&endings.first().ok_or(EntryError::NoLeader)?.1);
        let agree = endings.iter().all(|(_, ending)| side(ending) == first);
        agree.then_some(endings).ok_or(EntryError::NoLeader)
    }

    /// How a hand ends, by each seat's pips.
    fn ending(&self, leader: Seat, last_to_lay: Seat, end: &HandEnd) -> Result<Ending, EntryError> {
        let mut leftovers = self.no_leftovers(leader, last_to_lay);
        for seat in self.must_count(last_to_lay, end.out.is_some()) {
            let pips = end.pips.get(seat.index()).copied().flatten();
            leftovers.pips[seat] = pips.ok_or(EntryError::NoPips(seat))?;
        }
        Ok(end.out.map_or_else(
            || Ending::block(&leftovers),
            |last| Ending::domino(&leftovers, last),
        ))
    }

    fn no_leftovers(&self, leader: Seat, last_to_lay: Seat) -> Leftovers<'_> {
        Leftovers {
            rules: &self.rules,
            hand: self.standing.hand(),
            stake: self.standing.stake(),
            leader,
            last_to_lay,
            pips: Default::default(),
        }
    }
}
