//! The rest of a match, guessed by drawing hands from a store that bots played under its rules.
//! Nothing is fitted, so it holds for any house rules.

use dominoes_engine::{HandBonus, NextLead, Round, Rules, Seat};

use super::playout::{any_deal, play_out};
use crate::dice::Dice;

const HANDS_IN_STORE: usize = 1_500;
/// The first hands differ from the rest only by their bonuses (R17).
const HANDS_WITH_A_BONUS: u32 = 4;

/// How a hand went, with seats and sides counted from its leader.
#[derive(Clone, Debug)]
struct Sample {
    gains: [u32; 4],
    next_leader: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Future {
    /// A store for each hand of the match. The last serves every later hand too.
    stores: Vec<Vec<Sample>>,
}

impl Future {
    pub(super) fn new(rules: &Rules, dice: &mut Dice) -> Self {
        let last = match rules.hand_bonus() {
            HandBonus::Off => 0,
            _ => HANDS_WITH_A_BONUS,
        };
        let store = |number| {
            let sample = |_| Some(Sample::of(&play_out(any_deal(rules, number, dice)?, dice)));
            (0..HANDS_IN_STORE).filter_map(sample).collect()
        };
        Self {
            stores: (0..=last).map(store).collect(),
        }
    }

    /// The side that wins one way that the match may go on from a hand that has ended.
    pub(super) fn winner(&self, ended: &Round, dice: &mut Dice) -> usize {
        if let Some(side) = ended.match_winner() {
            return side;
        }
        let rules = ended.rules();
        let Sample {
            gains: mut scores,
            next_leader: mut leader,
        } = Sample::of(ended);
        let mut number = ended.number() as usize;
        loop {
            number += 1;
            let store = &self.stores[number.min(self.stores.len() - 1)];
            let hand = &store[dice.below(store.len())];
            for (place, gain) in hand.gains.iter().enumerate().take(rules.side_count()) {
                let seat = Seat::ALL[(leader + place) % rules.seat_count()];
                scores[rules.side_of(seat)] += gain;
            }
            leader = (leader + hand.next_leader) % rules.seat_count();
            let top = scores.into_iter().fold(rules.target(), u32::max);
            let mut at_the_top = (0..scores.len()).filter(|&side| scores[side] == top);
            if let (Some(side), None) = (at_the_top.next(), at_the_top.next()) {
                return side;
            }
        }
    }
}

impl Sample {
    fn of(ended: &Round) -> Self {
        let (rules, winner) = (ended.rules(), ended.ending().and_then(|end| end.winner));
        let winner_leads = winner.filter(|_| rules.next_lead() == NextLead::Winner);
        let next_leader = winner_leads.unwrap_or(rules.next_seat(ended.leader()));
        Self {
            gains: std::array::from_fn(|side| ended.scores().get(side).copied().unwrap_or(0)),
            next_leader: next_leader.index(),
        }
    }
}
