//! Keeping the score of a match with real tiles, from what a person at the table sees.

mod endings;
mod enter;
mod entry;
mod error;
mod possible;

pub use self::entry::{Entered, Entry, HandEnd, HandTotal};
pub use self::error::{EntryError, Impossible};
use crate::base::seat::{Seat, SeatSet};
use crate::line::by_seat::BySide;
use crate::line::outcome::Outcome;
use crate::line::rules::Rules;
use crate::line::setting::Pips;
use crate::line::side::Side;
use crate::line::standing::Standing;

/// A match's score, kept without its tiles by the same code that scores a [`Match`](crate::Match).
///
/// ```
/// use dominoes_engine::{Entry, HandEnd, LastTile, Scorekeeper, Seat, Style};
///
/// let [south, east, ..] = Seat::ALL;
/// let mut keeper = Scorekeeper::new(Style::Dominican.into());
/// let mut entry = Entry::by(east);
/// let pips = vec![Some(12), None, Some(7), Some(4)];
/// entry.end = Some(HandEnd { out: Some(LastTile::default()), leader: Some(south), pips });
/// keeper.enter(&entry)?;
/// assert_eq!(keeper.standing().scores(), [0, 23]);
/// assert_eq!(keeper.standing().next_leader(), Some(east));
/// # Ok::<(), dominoes_engine::EntryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scorekeeper {
    rules: Rules,
    standing: Standing,
    leaders: SeatSet,
    hand: HandSoFar,
}

/// What has been entered of the hand in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct HandSoFar {
    opening_pass: Option<Side>,
    counts: BySide<usize>,
    all_passes: BySide<usize>,
}

impl HandSoFar {
    fn after(mut self, entry: &Entry, side: Side) -> Self {
        self.opening_pass = self.opening_pass.or(entry.opening_pass.then_some(side));
        self.counts[side] += usize::from(entry.count > 0);
        self.all_passes[side] += usize::from(entry.all_pass);
        self
    }
}

impl Scorekeeper {
    /// A scorekeeper before the first hand.
    pub fn new(rules: Rules) -> Self {
        Self {
            standing: Standing::new(&rules, &[]),
            rules,
            leaders: SeatSet::NONE,
            hand: HandSoFar::default(),
        }
    }

    /// The table's rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The scores, the stake and who has won. Its next leader is one of [`Self::leaders`].
    pub const fn standing(&self) -> &Standing {
        &self.standing
    }

    /// The seats that may lead the hand in play: several, where a [`HandTotal`] left that open, and
    /// none where the first-lead rule decides.
    pub const fn leaders(&self) -> SeatSet {
        self.leaders
    }

    /// The seats whose pips must be counted once `last_to_lay` has gone out, or else has blocked.
    pub fn must_count(&self, last_to_lay: Seat, went_out: bool) -> impl Iterator<Item = Seat> {
        let rules = &self.rules;
        rules.seats().filter(move |&seat| {
            if !went_out {
                return rules.blocks_are_won();
            }
            let is_rival = rules.side_of(seat) != rules.side_of(last_to_lay);
            let own_count = rules.pips_after(Outcome::Domino) != Pips::Opponents;
            rules.counts_pips() && seat != last_to_lay && (is_rival || own_count)
        })
    }

    /// The pips that are given, of those that must be counted.
    fn counted_pips(&self, entry: &Entry, end: &HandEnd) -> impl Iterator<Item = u32> {
        let seats = self.must_count(entry.seat, end.out.is_some());
        let seats = seats.filter(|_| entry.total.is_none());
        let by_seat = seats.filter_map(|seat| *end.pips.get(seat.index())?);
        by_seat.chain(self.total_pips(entry))
    }

    /// The seats that may have led the hand that `end` ends. The set is empty if that is unknown.
    fn leaders_of(&self, end: &HandEnd) -> SeatSet {
        end.leader.map_or(self.leaders, SeatSet::from)
    }

    /// The pips of an entry's total, if it has one and the rules count pips.
    fn total_pips(&self, entry: &Entry) -> Option<u32> {
        match entry.total? {
            HandTotal::Won(pips) => self.rules.counts_pips().then_some(pips),
            HandTotal::Unwon => None,
        }
    }
}
