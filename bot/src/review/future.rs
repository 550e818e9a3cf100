//! The rest of a match, guessed by drawing hands from a store that bots played under its rules.
//! Nothing is fitted, so it holds for any house rules.

use dominoes_engine::{HandBonus, Round, Rules, Seat, Side};

use super::playout::play_out;
use crate::dice::Dice;
use crate::position::Position;

const HANDS_IN_STORE: usize = 1_500;
/// The first hands differ from the rest only by their bonuses (R17).
const HANDS_WITH_A_BONUS: u32 = 4;

/// How a hand went that the first seat led.
#[derive(Clone, Debug)]
struct Sample {
    gains: Vec<u32>,
    winner: Option<Seat>,
}

#[derive(Clone, Debug)]
pub(super) struct Future {
    /// A store for each hand of the match. The last serves every later hand too.
    stores: Vec<Vec<Sample>>,
}

impl Future {
    pub(super) fn new(rules: &Rules, dice: &mut Dice) -> Self {
        let last = if rules.hand_bonus() == HandBonus::Off {
            0
        } else {
            HANDS_WITH_A_BONUS
        };
        let store = |number| {
            let sample = |_| Sample::of(&play_out(Position::random(rules, number, dice), dice));
            (0..HANDS_IN_STORE).map(sample).collect()
        };
        Self {
            stores: (0..=last).map(store).collect(),
        }
    }

    /// The side that wins one way that the match may go on from a hand that has ended.
    pub(super) fn winner(&self, ended: &Round, dice: &mut Dice) -> Side {
        let (rules, mut standing) = (ended.rules(), *ended.standing());
        let mut number = ended.number() as usize;
        loop {
            if let Some(side) = standing.winner() {
                return side;
            }
            number += 1;
            // The first-lead rule favours no seat.
            let any_seat = || Seat::ALL[dice.below(rules.seat_count())];
            let leader = standing.next_leader().unwrap_or_else(any_seat);
            let from_leader =
                |place: usize| Seat::ALL[(leader.index() + place) % rules.seat_count()];
            let store = &self.stores[number.min(self.stores.len() - 1)];
            let hand = &store[dice.below(store.len())];
            for (place, &gain) in hand.gains.iter().enumerate() {
                standing.add(rules.side_of(from_leader(place)), gain);
            }
            standing.end_hand(
                rules,
                leader,
                hand.winner.map(|seat| from_leader(seat.index())),
            );
        }
    }
}

impl Sample {
    fn of(ended: &Round) -> Self {
        Self {
            gains: ended.scores().to_vec(),
            winner: ended.ending().and_then(|ending| ending.winner),
        }
    }
}
