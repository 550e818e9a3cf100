//! The pips that a block would compare, estimated as a player does: by the unseen tiles' average.

use dominoes_engine::{Seat, SeatSet};

use super::fact::{Block, Holding};
use super::situation::{AfterMove, Situation};

impl Situation<'_> {
    /// `None` unless the move blocks, at a table where a block has a winner.
    pub(super) fn block(&self, after: &AfterMove) -> Option<Block> {
        let rules = &self.view.rules;
        if !self.blocks(after) || !rules.blocks_are_won() {
            return None;
        }
        let lightest = |is_ours: bool| {
            // The player comes first, so that a partner is named only when lighter.
            let seats = [self.seat].into_iter().chain(rules.seats());
            seats
                .filter(|&seat| (rules.side_of(seat) == rules.side_of(self.seat)) == is_ours)
                .filter_map(|seat| {
                    let weighed = rules.weighed_in_block(self.seat, seat)?;
                    Some(self.holding(after, seat, weighed))
                })
                .min_by_key(|holding| holding.pips)
        };
        Some(Block {
            ours: lightest(true)?,
            theirs: lightest(false)?,
        })
    }

    /// What counts against `seat`, which is all that the `weighed` seats would be left with.
    fn holding(&self, after: &AfterMove, seat: Seat, weighed: SeatSet) -> Holding {
        let must_draw = self.view.rules.draws_out_before_block()
            && weighed.contains(self.public.next_to_play(self.seat));
        let draws = usize::from(must_draw) * self.public.drawable();
        let others = weighed.iter().filter(|&other| other != self.seat);
        let held: usize = others.map(|other| self.public.hand_count(other)).sum();
        let hidden = draws + held;
        let own = Some(after.held).filter(|_| weighed.contains(self.seat));
        let own = own.unwrap_or_default();
        let unseen = self.unseen.len().max(1) as u32;
        Holding {
            seat,
            partner: weighed.iter().find(|&other| other != seat),
            tiles: own.len() + hidden,
            draws,
            pips: own.pips() + (hidden as u32 * self.unseen.pips() + unseen / 2) / unseen,
            is_exact: hidden == 0 || hidden == self.unseen.len(),
        }
    }
}
