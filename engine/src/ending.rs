//! The end of a hand, and who wins it.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use crate::award::{Award, LastTile};
use crate::by_seat::BySeat;
use crate::rules::Rules;
use crate::seat::{Seat, SeatSet};
use crate::setting::{BlockRule, BlockTie};
use crate::side::Side;
use crate::standing::Standing;

/// What ended a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Outcome {
    /// A seat laid its last tile (R11).
    Domino,
    /// Nobody could play (R12).
    Block,
    /// A side reached the target during play (R19).
    Target,
}

/// All that scoring needs to know of a hand that has stopped.
pub(crate) struct Leftovers<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) standing: &'a Standing,
    pub(crate) leader: Seat,
    pub(crate) last_to_lay: Seat,
    /// What each seat still holds.
    pub(crate) pips: BySeat<u32>,
}

impl Leftovers<'_> {
    /// The pips of a seat and its partner.
    pub(crate) fn side_pips(&self, seat: Seat) -> u32 {
        let partner = self.rules.partner(seat);
        self.pips[seat] + partner.map_or(0, |partner| self.pips[partner])
    }
}

/// How a [`Round`](crate::Round) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// What ended it.
    pub outcome: Outcome,
    /// The seat that won it. Nobody wins some level blocks, or a hand cut short by the target.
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

    /// R11: the last seat to lay went out.
    pub(crate) fn domino(left: &Leftovers, last: LastTile) -> Self {
        let winner = left.last_to_lay;
        Self {
            outcome: Outcome::Domino,
            winner: Some(winner),
            award: Some(Award::new(left, winner, Some(last))),
            lightest: SeatSet::NONE,
        }
    }

    /// Nobody can play, so the block rule picks the winner (R13), if blocks have one (R34).
    pub(crate) fn block(left: &Leftovers) -> Self {
        let lightest = if left.rules.blocks_are_won() {
            lightest(left)
        } else {
            SeatSet::NONE
        };
        let winner = break_tie(left, lightest);
        Self {
            outcome: Outcome::Block,
            winner,
            award: winner.map(|winner| Award::new(left, winner, None)),
            lightest,
        }
    }
}

/// The seats that are level at the lowest weight, as the block rule weighs them.
fn lightest(left: &Leftovers) -> SeatSet {
    let (rules, blocker) = (left.rules, left.last_to_lay);
    let weigh = |seat: Seat| match rules.block() {
        BlockRule::LighterSide => left.side_pips(seat),
        BlockRule::BlockerVNext if seat != blocker && seat != rules.next_seat(blocker) => u32::MAX,
        BlockRule::BlockerVNext | BlockRule::LightestHand => left.pips[seat],
    };
    let weights = BySeat::from_fn(weigh);
    let least = rules.seats().map(|seat| weights[seat]).min();
    rules
        .seats()
        .filter(|&seat| Some(weights[seat]) == least)
        .collect()
}

/// R13, R26: first between sides, then between partners.
fn break_tie(left: &Leftovers, lightest: SeatSet) -> Option<Seat> {
    let rules = left.rules;
    let from_leader = successors(Some(left.leader), |&seat| Some(rules.next_seat(seat)));
    let contenders = from_leader
        .take(rules.seat_count())
        .filter(|&seat| lightest.contains(seat));
    let sides = contenders.clone().map(|seat| rules.side_of(seat));
    let blockers = rules.side_of(left.last_to_lay);
    let side = only(sides.clone()).or_else(|| match rules.block_tie() {
        BlockTie::Nobody => None,
        BlockTie::Leader => Some(rules.side_of(left.leader)),
        BlockTie::Blocker => Some(blockers),
        BlockTie::NotBlocker => only(sides.filter(|&side| side != blockers)),
    })?;
    let on_that_side = contenders.filter(|&seat| rules.side_of(seat) == side);
    on_that_side.min_by_key(|&seat| left.pips[seat])
}

/// The side, if there is one and no other.
fn only(mut sides: impl Iterator<Item = Side>) -> Option<Side> {
    sides
        .next()
        .filter(|&first| sides.all(|side| side == first))
}
