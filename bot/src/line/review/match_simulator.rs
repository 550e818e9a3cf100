//! Simulates the rest of a match by drawing hands from a pool that bots played under its rules.
//! Nothing is fitted in advance, so it works for any house rules.

use dominoes_engine::{Award, Points, Round, Rules, Seat, Side, Standing};

use super::noisy_play::play_to_end;
use crate::base::rng::Rng;
use crate::line::position::Position;

const HANDS_PER_POOL: usize = 1_500;

/// The scoring of one hand that the first seat led.
#[derive(Clone, Debug)]
struct SampleHand {
    /// What was scored in play, in order.
    scored: Vec<Points>,
    /// The winner and the award.
    won: Option<(Seat, Award)>,
}

#[derive(Clone, Debug)]
pub(super) struct MatchSimulator {
    /// A pool for each of the first hands that has a bonus (R17), and then one for all later hands.
    pools: Vec<Vec<SampleHand>>,
}

impl MatchSimulator {
    pub fn new(rules: &Rules, rng: &mut Rng) -> Self {
        let pool = |hand_number| {
            let sample = |_| SampleHand::play(rules, hand_number as u32, rng);
            (0..HANDS_PER_POOL).map(sample).collect()
        };
        Self {
            pools: (0..=rules.hand_bonuses().len()).map(pool).collect(),
        }
    }

    /// Finishes the match once from a hand that has ended, and gives the side that wins.
    pub fn winner(&self, ended: &Round, rng: &mut Rng) -> Side {
        let rules = ended.rules();
        let mut standing = *ended.standing();
        loop {
            if let Some(side) = standing.winner() {
                return side;
            }
            // The first-lead rule favours no seat.
            let any_seat = || Seat::ALL[rng.below(rules.seat_count())];
            let leader = standing.next_leader().unwrap_or_else(any_seat);
            let pool = &self.pools[(standing.hand() as usize).min(self.pools.len() - 1)];
            pool[rng.below(pool.len())].score(rules, leader, &mut standing);
        }
    }
}

impl SampleHand {
    fn play(rules: &Rules, hand_number: u32, rng: &mut Rng) -> Self {
        let mut scored = Vec::new();
        let position = Position::random(rules, hand_number, rng);
        let end = play_to_end(position, rng, |points| {
            scored.extend((points.total() > 0).then_some(points))
        });
        let won = end
            .ending()
            .and_then(|ending| Some((ending.winner?, ending.award?)));
        Self { scored, won }
    }

    /// Scores this as the next hand of a match, with the seats rotated so that `leader` leads.
    fn score(&self, rules: &Rules, leader: Seat, standing: &mut Standing) {
        let rotated = |index: usize| Seat::ALL[(leader.index() + index) % rules.seat_count()];
        for &(mut points) in &self.scored {
            points.side = rules.side_of(rotated(points.side.index()));
            standing.score(rules, points);
            if standing.winner().is_some() {
                return;
            }
        }
        let won = self.won.map(|(seat, award)| (rotated(seat.index()), award));
        if let Some((winner, award)) = won {
            let side = rules.side_of(winner);
            let points = award.at_stake(standing.stake()).total;
            if !standing.is_void(rules, side, points) {
                standing.add(side, points);
            }
        }
        standing.end_hand(rules, leader, won.map(|(winner, _)| winner));
    }
}
