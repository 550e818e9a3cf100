//! What a hand is worth to its winner.

use serde::{Deserialize, Serialize};

use crate::base::seat::Seat;
use crate::line::last_tile::{Batida, LastTile};
use crate::line::leftovers::Leftovers;
use crate::line::outcome::Outcome;
use crate::line::rules::Rules;
use crate::line::setting::{Capicua, HandBonus, HandValue, Pips};

/// What the winner of a hand collects, step by step (R14).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Award {
    /// The pips left with the other sides.
    pub opponent_pips: u32,
    /// The pips left with the winning side.
    pub own_pips: u32,
    /// The pips that count, by the `pips` setting; or what the hand is worth in their place (R34).
    pub pips: u32,
    /// Those pips after rounding.
    pub rounded: u32,
    /// What a capicúa added (R15); null if there was none, or the table does not play it.
    pub capicua: Option<u32>,
    /// What a chuchazo added (R16).
    pub chuchazo: u32,
    /// The hand bonus (R17).
    pub hand_bonus: u32,
    /// How the winner went out, where that sets what the hand is worth (R34).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub batida: Option<Batida>,
    /// What multiplies it all (R36). It is left out where it is 1.
    #[serde(default = "no_stake", skip_serializing_if = "is_no_stake")]
    pub stake: u32,
    /// Whether it would have passed an exact target, and so comes to nothing (R39).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
    /// The rounded pips and the three bonuses, times the stake; or 0 if it is void.
    pub total: u32,
}

/// One step in the arithmetic of an [`Award`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AwardStep {
    /// The sum starts with these pips, of which there are this many (R14).
    Pips(Pips, u32),
    /// The sum starts with this fixed value, which a way of going out may have set (R34).
    HandValue(Option<Batida>, u32),
    /// The pips are rounded to this (R14).
    Rounded(u32),
    /// A capicúa adds this (R15).
    Capicua(u32),
    /// A chuchazo adds this (R16).
    Chuchazo(u32),
    /// The prize for one of the first hands adds this (R17).
    HandBonus(u32),
    /// The stake multiplies the sum by this (R36).
    Stake(u32),
    /// The sum would pass an exact target, and so becomes 0 (R39).
    Void,
}

impl Award {
    /// The steps that lead to [`Award::total`], in order, without those that change nothing.
    pub fn steps(
        &self,
        rules: &Rules,
        outcome: Outcome,
    ) -> impl Iterator<Item = AwardStep> + use<> {
        let first = if rules.counts_pips() {
            AwardStep::Pips(rules.pips_after(outcome), self.pips)
        } else {
            AwardStep::HandValue(self.batida, self.pips)
        };
        let capicua = self.capicua.unwrap_or(0);
        let steps = [
            Some(first),
            (self.rounded != self.pips).then_some(AwardStep::Rounded(self.rounded)),
            (capicua > 0).then_some(AwardStep::Capicua(capicua)),
            (self.chuchazo > 0).then_some(AwardStep::Chuchazo(self.chuchazo)),
            (self.hand_bonus > 0).then_some(AwardStep::HandBonus(self.hand_bonus)),
            (self.stake > no_stake()).then_some(AwardStep::Stake(self.stake)),
            self.void.then_some(AwardStep::Void),
        ];
        steps.into_iter().flatten()
    }

    /// What `winner` collects for going out with `last`, or without one for a block (R14).
    pub(crate) fn new(leftovers: &Leftovers, winner: Seat, last: Option<LastTile>) -> Self {
        let rules = leftovers.rules;
        let own_pips = leftovers.side_pips(winner);
        let opponent_pips = leftovers.pips.as_slice().iter().sum::<u32>() - own_pips;
        let outcome = last.map_or(Outcome::Block, |_| Outcome::Domino);
        let counted = match rules.pips_after(outcome) {
            Pips::Opponents => opponent_pips,
            Pips::All => opponent_pips + own_pips,
            Pips::Difference => opponent_pips.saturating_sub(own_pips),
        };
        let batida = last
            .filter(|_| rules.hand_value() == HandValue::Batida)
            .map(|last| last.batida);
        let (pips, rounded) = if rules.counts_pips() {
            (counted, rules.round().of(counted))
        } else {
            let value = batida.map(|batida| batida as u32);
            let value = value.or(rules.chip_out_points()).unwrap_or(1);
            (value, value)
        };

        let capicua = match rules.capicua() {
            Capicua::Off => None,
            Capicua::Points(points) => Some(points.into()),
            Capicua::Double => Some(rounded),
        };
        let capicua = capicua.filter(|_| last.is_some_and(|last| last.capicua));
        // A chuchazo is going out with the double blank (R16).
        let chuchazo = match last {
            Some(last) if last.double_blank => rules.chuchazo().into(),
            _ => 0,
        };
        // Under `domino-only` a block earns no prize (R17).
        let prize = rules.hand_bonuses().get(leftovers.hand as usize);
        let is_earned = last.is_some() || rules.hand_bonus() != HandBonus::DominoOnly;
        let hand_bonus = prize.copied().filter(|_| is_earned).unwrap_or(0);
        Self {
            opponent_pips,
            own_pips,
            pips,
            rounded,
            capicua,
            chuchazo,
            hand_bonus,
            batida,
            stake: no_stake(),
            void: false,
            total: 0,
        }
        .at_stake(leftovers.stake)
    }

    /// The same award for a hand that is played at `stake` (R36). A void award still comes to nothing.
    #[must_use]
    pub fn at_stake(self, stake: u32) -> Self {
        let bonuses = [self.capicua.unwrap_or(0), self.chuchazo, self.hand_bonus];
        let sum = bonuses.into_iter().fold(self.rounded, u32::saturating_add);
        let total = sum.saturating_mul(stake) * u32::from(!self.void);
        Self {
            stake,
            total,
            ..self
        }
    }

    /// The same award where it would pass an exact target, and so comes to nothing (R39).
    pub(crate) const fn voided(self) -> Self {
        Self {
            void: true,
            total: 0,
            ..self
        }
    }
}

/// The stake of an ordinary hand. It is a function so that serde can take it as a default.
pub(crate) const fn no_stake() -> u32 {
    1
}

pub(crate) const fn is_no_stake(stake: &u32) -> bool {
    *stake == no_stake()
}
