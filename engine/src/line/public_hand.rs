//! One hand as everybody at the table sees it.

use crate::base::seat::Seat;
use crate::line::action::Action;
use crate::line::by_seat::BySeat;
use crate::line::ends::Ends;
use crate::line::limits::LINE_NUMBERS;
use crate::line::log::LogEntry;
use crate::line::points::Points;
use crate::line::round::Round;
use crate::line::rules::Rules;
use crate::line::standing::Standing;
use crate::line::tile_set::TileSet;

/// All that a hand's log tells, as a small `Copy` value that follows it. Views, the Board and the
/// bots all count from it. An impossible log gives meaningless counts, but never a panic.
///
/// ```
/// use dominoes_engine::{Match, PublicHand, SeatSet, Secret, Style};
///
/// let mut game = Match::new(Style::Dominican.into(), Secret::random());
/// let leader = game.turn().expect("a new match has a leader");
/// game.apply(leader, game.legal_actions(leader)[0])?;
///
/// let view = game.view(SeatSet::NONE);
/// let hand = PublicHand::after(&view.rules, &[], view.hand_log());
/// assert_eq!((hand.hand_count(leader), hand.unplayed().len()), (6, 27));
/// # Ok::<(), dominoes_engine::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PublicHand {
    rules: Rules,
    ends: Ends,
    unplayed: TileSet,
    hand_counts: BySeat<u8>,
    /// The numbers that each seat has passed on, as bits.
    passed_on: BySeat<u16>,
    standing: Standing,
}

impl PublicHand {
    /// The hand after `log`, which may be any first part of one. `scores` are those before the lead.
    pub fn after<'a>(
        rules: &Rules,
        scores: &[u32],
        log: impl IntoIterator<Item = &'a LogEntry>,
    ) -> Self {
        let mut hand = Self {
            rules: *rules,
            ends: Ends::new(rules, false),
            unplayed: rules.set().tiles(),
            hand_counts: rules.seats().map(|_| rules.tiles()).collect(),
            passed_on: BySeat::default(),
            standing: Standing::new(rules, scores),
        };
        log.into_iter().for_each(|entry| hand.follow(entry));
        hand
    }

    /// What can be seen of a round that has not been led yet.
    pub fn before_lead(round: &Round) -> Self {
        Self {
            ends: *round.ends(),
            ..Self::after(round.rules(), round.scores(), [])
        }
    }

    /// Takes in the log's next entry.
    pub fn follow(&mut self, entry: &LogEntry) {
        if entry.low_left {
            self.ends = Ends::new(&self.rules, true);
        }
        self.observe(entry.player_id, entry.action, Points::default());
        for score in &entry.scored {
            self.standing.add(score.side, score.points);
        }
    }

    /// Takes in an action and what [`Round::apply`] gave for it, where no log is kept.
    #[inline]
    pub fn observe(&mut self, seat: Seat, action: Action, points: Points) {
        let count = &mut self.hand_counts[seat];
        match action {
            Action::Play { tile, arm } => {
                *count = count.saturating_sub(1);
                self.ends.lay(tile, arm);
                self.unplayed.remove(tile);
            }
            Action::Draw => *count = count.saturating_add(1),
            Action::Pass => {
                for end in self.ends.iter() {
                    self.passed_on[seat] |= 1 << end.number;
                }
            }
            Action::HandOver => {}
        }
        self.standing.add(points.side, points.total());
    }

    /// The rules in play.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The open ends.
    #[inline]
    pub const fn ends(&self) -> &Ends {
        &self.ends
    }

    /// The tiles that are not on the table.
    #[inline]
    pub const fn unplayed(&self) -> TileSet {
        self.unplayed
    }

    /// How many tiles a seat holds.
    #[inline]
    pub fn hand_count(&self, seat: Seat) -> usize {
        self.hand_counts[seat].into()
    }

    /// How many tiles are in the stock, asleep or to be drawn.
    #[inline]
    pub fn stock_count(&self) -> usize {
        let held = self.rules.seats().map(|seat| self.hand_count(seat));
        self.unplayed.len().saturating_sub(held.sum())
    }

    /// How many tiles can still be drawn (R29).
    #[inline]
    pub fn drawable(&self) -> usize {
        self.rules.drawable(self.stock_count())
    }

    /// The seat that plays after `seat`: the next that has tiles (R32).
    pub fn next_to_play(&self, seat: Seat) -> Seat {
        let next = |&seat: &Seat| Some(self.rules.next_seat(seat));
        let mut others = std::iter::successors(next(&seat), next).take(self.rules.seat_count());
        others
            .find(|&other| self.hand_count(other) > 0)
            .unwrap_or(seat)
    }

    /// The numbers that a seat has passed on, ascending.
    pub fn passed_on(&self, seat: Seat) -> Vec<u8> {
        let numbers = self.passed_on[seat];
        LINE_NUMBERS
            .filter(|number| numbers >> number & 1 == 1)
            .collect()
    }

    /// The scores with the points made in play, and without the hand's award.
    #[inline]
    pub const fn standing(&self) -> &Standing {
        &self.standing
    }
}
