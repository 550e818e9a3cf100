//! The end of a hand, and who wins it.

use std::iter::successors;

use crate::base::seat::{Seat, SeatSet};
use crate::line::award::Award;
use crate::line::by_seat::BySeat;
use crate::line::last_tile::LastTile;
use crate::line::leftovers::Leftovers;
use crate::line::outcome::Outcome;
use crate::line::setting::BlockTie;
use crate::line::side::Side;

/// How a [`Round`](crate::Round) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// What ended the hand.
    pub outcome: Outcome,
    /// The seat that won the hand. Nobody wins some level blocks, or a hand cut short by the target.
    pub winner: Option<Seat>,
    /// What the winner's side collects.
    pub award: Option<Award>,
    /// In a block, the lightest seats, before any tie was broken.
    pub(crate) lightest: SeatSet,
}

impl Ending {
    pub(crate) const TARGET: Self = Self {
        outcome: Outcome::Target,
        winner: None,
        award: None,
        lightest: SeatSet::NONE,
    };

    /// The ending where the last seat to lay went out (R11).
    pub(crate) fn domino(leftovers: &Leftovers, last: LastTile) -> Self {
        let winner = leftovers.last_to_lay;
        Self {
            outcome: Outcome::Domino,
            winner: Some(winner),
            award: Some(Award::new(leftovers, winner, Some(last))),
            lightest: SeatSet::NONE,
        }
    }

    /// The ending where nobody can play. The block rule picks any winner (R13, R34).
    pub(crate) fn block(leftovers: &Leftovers) -> Self {
        let lightest = if leftovers.rules.blocks_are_won() {
            lightest(leftovers)
        } else {
            SeatSet::NONE
        };
        let winner = break_tie(leftovers, lightest);
        Self {
            outcome: Outcome::Block,
            winner,
            award: winner.map(|winner| Award::new(leftovers, winner, None)),
            lightest,
        }
    }
}

/// The seats that are level at the lowest weight, as the block rule weighs them.
fn lightest(leftovers: &Leftovers) -> SeatSet {
    let rules = leftovers.rules;
    let blocker = leftovers.last_to_lay;
    let weigh = |seat: Seat| match rules.weighed_in_block(blocker, seat) {
        Some(hands) => hands.iter().map(|hand| leftovers.pips[hand]).sum(),
        None => u32::MAX,
    };
    let weights = BySeat::from_fn(weigh);
    let least = rules.seats().map(|seat| weights[seat]).min();
    rules
        .seats()
        .filter(|&seat| Some(weights[seat]) == least)
        .collect()
}

/// Picks the winner among the lightest seats: first a side, then one of its partners (R13, R26).
fn break_tie(leftovers: &Leftovers, lightest: SeatSet) -> Option<Seat> {
    let rules = leftovers.rules;
    let from_leader = successors(Some(leftovers.leader), |&seat| Some(rules.next_seat(seat)));
    let contenders = from_leader
        .take(rules.seat_count())
        .filter(|&seat| lightest.contains(seat));
    let sides = contenders.clone().map(|seat| rules.side_of(seat));
    let blocking_side = rules.side_of(leftovers.last_to_lay);
    let side = sole_side(sides.clone()).or_else(|| match rules.block_tie() {
        BlockTie::Nobody => None,
        BlockTie::Leader => Some(rules.side_of(leftovers.leader)),
        BlockTie::Blocker => Some(blocking_side),
        BlockTie::NotBlocker => sole_side(sides.filter(|&side| side != blocking_side)),
    })?;
    let on_that_side = contenders.filter(|&seat| rules.side_of(seat) == side);
    on_that_side.min_by_key(|&seat| leftovers.pips[seat])
}

/// The side, if there is one and no other.
fn sole_side(mut sides: impl Iterator<Item = Side>) -> Option<Side> {
    sides
        .next()
        .filter(|&first| sides.all(|side| side == first))
}
