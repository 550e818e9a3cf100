//! The rest of a match, guessed by drawing hands from a store that bots played under its rules.
//! Nothing is fitted, so it holds for any house rules.

use dominoes_engine::{HandBonus, Points, Round, Rules, Seat, Side, Standing};

use super::playout::play_out;
use crate::dice::Dice;
use crate::position::Position;

const HANDS_IN_STORE: usize = 1_500;
/// The first hands differ from the rest only by their bonuses (R17).
const HANDS_WITH_A_BONUS: u32 = 4;

/// How a hand went that the first seat led.
#[derive(Clone, Debug)]
struct Sample {
    /// What was scored in play, in order.
    scored: Vec<Points>,
    /// The winner, and the award before any stake.
    won: Option<(Seat, u32)>,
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
            let sample = |_| Sample::play(rules, number, dice);
            (0..HANDS_IN_STORE).map(sample).collect()
        };
        Self {
            stores: (0..=last).map(store).collect(),
        }
    }

    /// The side that wins one way that the match may go on from a hand that has ended.
    pub(super) fn winner(&self, ended: &Round, dice: &mut Dice) -> Side {
        let (rules, mut standing) = (ended.rules(), *ended.standing());
        loop {
            if let Some(side) = standing.winner() {
                return side;
            }
            // The first-lead rule favours no seat.
            let any_seat = || Seat::ALL[dice.below(rules.seat_count())];
            let leader = standing.next_leader().unwrap_or_else(any_seat);
            let store = &self.stores[(standing.hand() as usize).min(self.stores.len() - 1)];
            store[dice.below(store.len())].replay(rules, leader, &mut standing);
        }
    }
}

impl Sample {
    fn play(rules: &Rules, number: u32, dice: &mut Dice) -> Self {
        let mut scored = Vec::new();
        let position = Position::random(rules, number, dice);
        let end = play_out(position, dice, |points| {
            scored.extend((points.total() > 0).then_some(points))
        });
        let won = end
            .ending()
            .and_then(|ending| Some((ending.winner?, ending.award?.total)));
        Self { scored, won }
    }

    /// Scores it again as the next hand of a match, led by `leader`.
    fn replay(&self, rules: &Rules, leader: Seat, standing: &mut Standing) {
        let from_leader = |place: usize| Seat::ALL[(leader.index() + place) % rules.seat_count()];
        for &(mut points) in &self.scored {
            points.side = rules.side_of(from_leader(points.side.index()));
            standing.score(rules, points);
            if standing.winner().is_some() {
                return;
            }
        }
        let won = self
            .won
            .map(|(seat, award)| (from_leader(seat.index()), award));
        if let Some((winner, award)) = won {
            let (side, award) = (
                rules.side_of(winner),
                award.saturating_mul(standing.stake()),
            );
            if !standing.is_void(rules, side, award) {
                standing.add(side, award);
            }
        }
        standing.end_hand(rules, leader, won.map(|(winner, _)| winner));
    }
}
