//! A hand that is written as its winning side and one total, as tables that count one pile do.

use serde::{Deserialize, Serialize};

use super::{Entry, HandEnd, Scorekeeper};
use crate::award::Award;
use crate::by_seat::BySeat;
use crate::ending::{Ending, Outcome};
use crate::seat::{Seat, SeatSet};

/// A hand's result, as the table worked it out. The rules add the rounding, bonuses and stake.
///
/// ```
/// use dominoes_engine::{Entry, HandEnd, HandTotal, LastTile, Scorekeeper, Seat, Style};
///
/// let mut keeper = Scorekeeper::new(Style::Dominican.into());
/// let mut entry = Entry::by(Seat::ALL[1]);
/// let capicua = LastTile { capicua: true, ..LastTile::default() };
/// entry.end = Some(HandEnd { out: Some(capicua), leader: None, pips: Vec::new() });
/// entry.total = Some(HandTotal::Won(35));
/// keeper.enter(&entry)?;
/// assert_eq!(keeper.standing().scores(), [0, 60]);
/// assert!(keeper.leaders().iter().eq([Seat::ALL[1], Seat::ALL[3]]));
/// # Ok::<(), dominoes_engine::EntryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HandTotal {
    /// The entry's side won, and collects these pips: those of
    /// [`Rules::pips_after`](crate::Rules::pips_after), unrounded. They are not read where a hand
    /// is not worth its pips.
    Won(u32),
    /// It was blocked, and nobody won it (R13, R34).
    Unwon,
}

impl Scorekeeper {
    /// Whether these rules leave any block without a winner (R13, R34).
    pub fn allows_unwon_blocks(&self) -> bool {
        let ties = 1..1_u32 << self.rules.seat_count();
        let mut cases = ties.flat_map(|tie| self.rules.seats().map(move |leader| (tie, leader)));
        cases.any(|(tie, leader)| {
            let mut left = self.no_leftovers(leader, Seat::ALL[0]);
            left.pips = BySeat::from_fn(|seat| tie >> seat.index() & 1);
            Ending::block(&left).winner.is_none()
        })
    }

    /// An entry's total, if it has one that is read.
    pub(super) fn pile(&self, entry: &Entry) -> Option<u32> {
        match entry.total? {
            HandTotal::Won(pips) => self.rules.counts_pips().then_some(pips),
            HandTotal::Unwon => None,
        }
    }

    /// As `endings`: one for each seat that may have led, with each seat of the winning side.
    pub(super) fn endings_of_total(
        &self,
        entry: &Entry,
        end: &HandEnd,
        total: HandTotal,
    ) -> Vec<(Seat, Ending)> {
        let rules = &self.rules;
        let mut left = self.no_leftovers(entry.seat, entry.seat);
        // Held by one rival, the pile counts in full whoever's pips the rules count (R14).
        left.pips[rules.next_seat(entry.seat)] = self.pile(entry).unwrap_or(0);
        let is_won = total != HandTotal::Unwon;
        let ending = |seat| Ending {
            outcome: end.out.map_or(Outcome::Block, |_| Outcome::Domino),
            winner: is_won.then_some(seat),
            award: is_won.then(|| Award::new(&left, entry.seat, end.out)),
            lightest: SeatSet::NONE,
        };
        let known = self.leaders_of(end);
        // R30: the lead may have been handed over.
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
}
