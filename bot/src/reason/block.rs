//! The pips that a block would compare, estimated as a player does: by the unseen tiles' average.

use dominoes_engine::{BlockRule, Seat, SeatSet, Stock};
use serde::{Deserialize, Serialize};

use super::choice::{After, Choice};

/// The two weights that would decide a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Block {
    /// The lightest that counts on the blocker's side.
    pub ours: Holding,
    /// The lightest that counts among its rivals.
    pub theirs: Holding,
}

/// What a seat, or a pair, would be left with in a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Holding {
    /// The seat.
    pub seat: Seat,
    /// Its partner, where their pips are added together.
    pub partner: Option<Seat>,
    /// How many tiles, with those to be drawn.
    pub tiles: usize,
    /// How many must be drawn first.
    pub draws: usize,
    /// Their pips. An unseen tile counts as the average of the unseen tiles.
    pub pips: u32,
    /// Whether that is known for certain.
    pub is_exact: bool,
}

impl Choice<'_> {
    /// `None` unless the move blocks, at a table where a block has a winner.
    pub(super) fn block(&self, after: &After) -> Option<Block> {
        let rules = &self.view.rules;
        (self.blocks(after) && rules.blocks_are_won()).then_some(())?;
        let counts = |&seat: &Seat| {
            rules.block() != BlockRule::BlockerVNext
                || [self.seat, rules.next_seat(self.seat)].contains(&seat)
        };
        let lightest = |is_ours: bool| {
            // The player comes first, so a partner is named only when lighter.
            let seats = [self.seat].into_iter().chain(rules.seats());
            seats
                .filter(|&it| (rules.side_of(it) == rules.side_of(self.seat)) == is_ours)
                .filter(counts)
                .map(|seat| self.holding(after, seat))
                .min_by_key(|holding| holding.pips)
        };
        Some(Block {
            ours: lightest(true)?,
            theirs: lightest(false)?,
        })
    }

    fn holding(&self, after: &After, seat: Seat) -> Holding {
        let rules = &self.view.rules;
        let partner = rules
            .partner(seat)
            .filter(|_| rules.block() == BlockRule::LighterSide);
        let seats: SeatSet = [seat].into_iter().chain(partner).collect();
        let must_draw =
            rules.stock() == Stock::Draw && seats.contains(self.public.next_to_play(self.seat));
        let draws = usize::from(must_draw) * self.public.drawable();
        let others = rules
            .seats()
            .filter(|&it| it != self.seat && seats.contains(it));
        let hidden = draws + others.map(|it| self.public.hand_count(it)).sum::<usize>();
        let own = Some(after.held).filter(|_| seats.contains(self.seat));
        let (own, unseen) = (own.unwrap_or_default(), self.unseen.len().max(1) as u32);
        Holding {
            seat,
            partner,
            tiles: own.len() + hidden,
            draws,
            pips: own.pips() + (hidden as u32 * self.unseen.pips() + unseen / 2) / unseen,
            is_exact: hidden == 0 || hidden == self.unseen.len(),
        }
    }
}
