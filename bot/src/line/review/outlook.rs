//! What a position is worth to each side, with every hand showing.

use dominoes_engine::{Action, BySide, Round, Rules};

use super::match_simulator::MatchSimulator;
use super::noisy_play::{play_to_end, reshuffled};
use crate::base::review::outlook::{Outlook, playout_stream, playouts_after, rounded};
use crate::base::rng::Rng;

/// Simulating the rest of the match costs far less than playing a hand out, so it is done many times.
const MATCHES_PER_PLAYOUT: usize = 12;

/// Gives the [`Outlook`] of positions under one table's rules.
#[derive(Clone, Debug)]
pub struct Forecaster {
    rules: Rules,
    simulator: MatchSimulator,
    seed: u64,
}

impl Forecaster {
    /// Learns how hands go under `rules` by playing some, which takes a few milliseconds.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        Self {
            rules: *rules,
            simulator: MatchSimulator::new(rules, &mut Rng::new(seed, u64::MAX)),
            seed,
        }
    }

    /// The outlook after `moves`, where `start` is the round before its lead. Each bot sees only
    /// its own tiles, and the boneyard is shuffled every time, so a lucky draw shows when it is
    /// drawn. `None` if the round has other rules, or they refuse a move.
    pub fn outlook(&self, start: &Round, moves: &[Action]) -> Option<Outlook> {
        let rules = &self.rules;
        if rules != start.rules() {
            return None;
        }
        let playouts = playouts_after(moves.len());
        let [mut wins, mut points, mut hands_won] = [BySide::<u32>::default(); 3];
        for playout in 0..playouts {
            let stream = playout_stream(start.number(), playout);
            let mut hand_rng = Rng::new(self.seed, stream);
            let mut match_rng = Rng::new(!self.seed, stream);
            let position = reshuffled(start, moves, &mut hand_rng)?;
            let end = play_to_end(position, &mut hand_rng, drop);
            for _ in 0..MATCHES_PER_PLAYOUT {
                wins[self.simulator.winner(&end, &mut match_rng)] += 1;
            }
            for (side, gain) in rules.sides().zip(end.gains()) {
                points[side] += gain;
            }
            if let Some(winner) = end.ending().and_then(|ending| ending.winner) {
                hands_won[rules.side_of(winner)] += 1;
            }
        }
        let means = |sums: BySide<u32>, count: usize| {
            let sums = rules.sides().map(|side| sums[side]);
            sums.map(|sum| rounded(sum as f32 / count as f32)).collect()
        };
        Some(Outlook {
            chances: means(wins, playouts * MATCHES_PER_PLAYOUT),
            points: means(points, playouts),
            hands_won: means(hands_won, playouts),
        })
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Match, Secret, Style};

    use super::*;

    #[test]
    fn a_refused_move_or_other_rules_have_no_outlook() {
        let start = *Match::new(Style::Cuban.into(), Secret::new([1; 32])).round();
        let forecaster = Forecaster::new(start.rules(), 1);
        assert_eq!(forecaster.outlook(&start, &[Action::Pass]), None);
        assert_eq!(forecaster.outlook(&start, &[Action::Draw; 60]), None);
        let other_rules = Forecaster::new(&Style::PuertoRican500.into(), 1);
        assert_eq!(other_rules.outlook(&start, &[]), None);
    }
}
