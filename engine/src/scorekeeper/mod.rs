//! Keeping the score of a match with real tiles, from what a person at the table sees.

mod possible;
mod total;

use serde::{Deserialize, Serialize};

use self::possible::HandSoFar;
pub use self::possible::Impossible;
pub use self::total::HandTotal;
use crate::award::LastTile;
use crate::by_seat::BySide;
use crate::ending::{Ending, Leftovers, Outcome};
use crate::points::Points;
use crate::rules::Rules;
use crate::seat::{Seat, SeatSet};
use crate::setting::Pips;
use crate::side::Side;
use crate::standing::Standing;

/// One action that may score: a tile, or a pass that earns somebody a bonus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Entry {
    /// The seat that laid the last tile. With a `total`, any seat of the side that won.
    pub seat: Seat,
    /// What the ends add up to after that tile (R8), or 0 for a pass.
    pub count: u32,
    /// Whether it earns the bonus for a pass on the lead (R9).
    pub opening_pass: bool,
    /// Whether that lead was not a double (R33).
    pub mixed_lead: bool,
    /// Whether every other seat has now passed (R10).
    pub all_pass: bool,
    /// How the hand ended, if it did.
    pub end: Option<HandEnd>,
    /// The table's own result for that hand, in place of each seat's pips.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<HandTotal>,
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HandEnd {
    /// The tile that went out; none for a block.
    pub out: Option<LastTile>,
    /// Who led, where [`Scorekeeper::leaders`] does not say.
    pub leader: Option<Seat>,
    /// The pips left with each seat. Only those of [`Scorekeeper::must_count`] are read.
    pub pips: Vec<Option<u32>>,
}

/// What an [`Entry`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entered {
    /// What each side gained.
    pub gains: BySide<u32>,
    /// How the hand ended, if it did.
    pub ending: Option<Ending>,
    /// Whether some score then went back to 0 (R37).
    pub reset: bool,
}

/// Why an [`Entry`] cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EntryError {
    /// A side has already won.
    #[error("the match has ended")]
    MatchOver,
    /// It names a seat that the table lacks.
    #[error("{0} is not at this table")]
    NoSuchSeat(Seat),
    /// It gives each seat's pips but no leader, and the hands before it do not say enough of who led.
    #[error("this hand's leader must be named")]
    NoLeader,
    /// It lacks this seat's pips.
    #[error("the pips of {0} are needed")]
    NoPips(Seat),
    /// Its pips, or its count, are more than the whole set has, which is this many.
    #[error("the whole set has only {0} pips")]
    TooManyPips(u32),
    /// It could be scored, but no hand gives it.
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

impl Entry {
    /// An action of `seat` that scores nothing, to be filled in.
    pub const fn by(seat: Seat) -> Self {
        Self {
            seat,
            count: 0,
            opening_pass: false,
            mixed_lead: false,
            all_pass: false,
            end: None,
            total: None,
        }
    }
}

/// A match's score, kept without its tiles by the very code that scores a [`Match`](crate::Match).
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

impl Scorekeeper {
    /// Before the first hand.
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

    /// Scores an entry.
    ///
    /// # Errors
    /// It cannot be true, or is not whole. The score is then as it was.
    pub fn enter(&mut self, entry: &Entry) -> Result<Entered, EntryError> {
        self.check(entry)?;
        self.check_possible(entry)?;
        self.enter_as_written(entry)
    }

    /// Scores an entry even if it is [`Impossible`], for a score that is already on paper.
    ///
    /// # Errors
    /// Any other [`EntryError`]. The score is then as it was.
    pub fn enter_as_written(&mut self, entry: &Entry) -> Result<Entered, EntryError> {
        let (rules, before) = (&self.rules, self.standing);
        self.check(entry)?;
        let endings = entry.end.as_ref().map(|end| self.endings(entry, end));
        let endings = endings.transpose()?.unwrap_or_default();
        let mut end = endings.first().copied();
        let points = Points {
            side: rules.side_of(entry.seat),
            count: rules.count_points(entry.count),
            opening_pass: u32::from(entry.opening_pass)
                * rules.opening_pass_points(entry.mixed_lead),
            all_pass: u32::from(entry.all_pass) * u32::from(rules.all_pass()),
        };
        let paid = match &mut end {
            Some((_, ending)) if ending.outcome == Outcome::Domino => {
                self.standing.score_last_tile(rules, points, ending)
            }
            _ => self.standing.score(rules, points),
        };
        let mut gains = BySide::default();
        gains[paid.side] = paid.total();
        let ending = if self.standing.winner().is_some() {
            Some(Ending::TARGET)
        } else {
            end.map(|(leader, ending)| {
                let next_leader = |&(leader, Ending { winner, .. }): &(Seat, Ending)| {
                    let mut standing = self.standing;
                    standing.close(rules, leader, &Ending { winner, ..ending });
                    standing.next_leader()
                };
                self.leaders = endings.iter().filter_map(next_leader).collect();
                if let Some((side, award)) = self.standing.close(rules, leader, &ending) {
                    gains[side] = gains[side].saturating_add(award);
                }
                ending
            })
        };
        self.hand = match ending {
            Some(_) => HandSoFar::default(),
            None => self.hand.after(entry, points.side),
        };
        let fell = |side: Side| {
            let reached = before.scores()[side.index()].saturating_add(gains[side]);
            self.standing.scores()[side.index()] < reached
        };
        Ok(Entered {
            gains,
            ending,
            reset: rules.sides().any(fell),
        })
    }

    fn check(&self, entry: &Entry) -> Result<(), EntryError> {
        let end = entry.end.as_ref();
        let named = end
            .and_then(|end| end.leader)
            .map_or(entry.seat, |it| it.max(entry.seat));
        let counted = end.iter().flat_map(|end| self.counted(entry, end));
        let most = self.rules.set().tiles().pips();
        if self.standing.winner().is_some() {
            Err(EntryError::MatchOver)
        } else if named.index() >= self.rules.seat_count() {
            Err(EntryError::NoSuchSeat(named))
        } else if counted.map(u64::from).sum::<u64>() > most.into() || entry.count > most {
            Err(EntryError::TooManyPips(most))
        } else {
            Ok(())
        }
    }

    /// The pips that are given, of those that must be counted.
    fn counted(&self, entry: &Entry, end: &HandEnd) -> impl Iterator<Item = u32> {
        let seats = self.must_count(entry.seat, end.out.is_some());
        let seats = seats.filter(|_| entry.total.is_none());
        let by_seat = seats.filter_map(|seat| *end.pips.get(seat.index())?);
        by_seat.chain(self.pile(entry))
    }

    /// The seats that may have led the hand that `end` ends. None, if nothing says.
    fn leaders_of(&self, end: &HandEnd) -> SeatSet {
        end.leader.map_or(self.leaders, SeatSet::from)
    }

    /// Each leader and ending that an entry may stand for. They all score the same.
    fn endings(&self, entry: &Entry, end: &HandEnd) -> Result<Vec<(Seat, Ending)>, EntryError> {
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
        let mut left = self.no_leftovers(leader, last_to_lay);
        for seat in self.must_count(last_to_lay, end.out.is_some()) {
            let pips = end.pips.get(seat.index()).copied().flatten();
            left.pips[seat] = pips.ok_or(EntryError::NoPips(seat))?;
        }
        Ok(end
            .out
            .map_or_else(|| Ending::block(&left), |last| Ending::domino(&left, last)))
    }

    fn no_leftovers(&self, leader: Seat, last_to_lay: Seat) -> Leftovers<'_> {
        Leftovers {
            rules: &self.rules,
            standing: &self.standing,
            leader,
            last_to_lay,
            pips: Default::default(),
        }
    }
}
