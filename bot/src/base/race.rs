//! The search, which is a racing algorithm: every candidate move is rolled out on the same sampled
//! deals, and those that fall clearly behind are dropped so that the rest get more of the budget.

use super::budget::Budget;
use super::math::{mean, standard_deviation};
use super::rollout::{POINT_VALUE, Rollout};

/// What one unit of penalty costs, as a share of the standard deviation of the rollouts' values. The
/// more luck there is in the rollouts, the more the search relies on the penalties.
const PENALTY_SHARE: f32 = 0.01;

/// A move that the search may choose.
pub struct Candidate<Action> {
    pub action: Action,
    /// How much the bot dislikes the move before any rollout. It decides between close moves.
    penalty: f32,
    /// The value of its rollout on each deal so far.
    values: Vec<f32>,
}

impl<Action> Candidate<Action> {
    pub const fn new(action: Action, penalty: f32) -> Self {
        Self {
            action,
            penalty,
            values: Vec::new(),
        }
    }

    fn rating(&self, penalty_cost: f32) -> f32 {
        mean(self.values.iter().copied()) - penalty_cost * self.penalty
    }
}

/// The best of the candidates. `None` if there are none, or if `sample` gives `None`.
///
/// Each call of `sample` guesses the hidden tiles, at a cost of `work_per_sample`, and gives a function
/// that rolls a move out on that guess.
pub fn race<Action: Copy + PartialEq, RollOut: Fn(Action) -> Rollout>(
    mut candidates: Vec<Candidate<Action>>,
    mut budget: Budget,
    work_per_sample: u32,
    mut sample: impl FnMut() -> Option<RollOut>,
) -> Option<Action> {
    while !budget.is_spent() && candidates.len() > 1 {
        let roll_out = sample()?;
        let mut work = work_per_sample;
        for candidate in &mut candidates {
            let rollout = roll_out(candidate.action);
            candidate.values.push(rollout.value());
            work += rollout.actions;
        }
        if let Some(margin) = budget.spend(work) {
            prune(&mut candidates, margin);
        }
    }
    leader(&candidates, penalty_cost(&candidates)).map(|leader| leader.action)
}

/// Drops the candidates that trail the leader by `margin` standard errors or more.
fn prune<Action: PartialEq>(candidates: &mut Vec<Candidate<Action>>, margin: f32) {
    let cost = penalty_cost(candidates);
    let Some(leader) = leader(candidates, cost) else {
        return;
    };
    let is_close = |other: &Candidate<Action>| {
        let pairs = leader.values.iter().zip(&other.values);
        let gaps = pairs.map(|(best, own)| best - own);
        let error = standard_deviation(gaps) / (other.values.len() as f32).sqrt();
        other.action == leader.action || leader.rating(cost) - other.rating(cost) < margin * error
    };
    let mut keep = Vec::from_iter(candidates.iter().map(is_close)).into_iter();
    candidates.retain(|_| keep.next() == Some(true));
}

fn leader<Action>(candidates: &[Candidate<Action>], cost: f32) -> Option<&Candidate<Action>> {
    let candidates = candidates.iter();
    candidates.max_by(|one, other| one.rating(cost).total_cmp(&other.rating(cost)))
}

/// The value that one unit of penalty takes from a candidate.
fn penalty_cost<Action>(candidates: &[Candidate<Action>]) -> f32 {
    let deviations = candidates
        .iter()
        .map(|candidate| standard_deviation(candidate.values.iter().copied()));
    PENALTY_SHARE * mean(deviations).max(POINT_VALUE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    /// Races moves given as their edge and their penalty. Gives the winner's index and the number of
    /// samples taken.
    fn run(moves: &[(f32, f32)]) -> (Option<usize>, u32) {
        let candidates = moves.iter().enumerate();
        let candidates = candidates.map(|(index, &(_, penalty))| Candidate::new(index, penalty));
        let mut rng = Rng::new(1, 0);
        let mut samples = 0;
        let winner = race(candidates.collect(), Budget::fixed(80_000), 0, || {
            samples += 1;
            let luck: [f32; 3] = std::array::from_fn(|_| rng.fraction());
            Some(move |index: usize| Rollout {
                points: 0.0,
                chance: moves[index].0 + luck[index],
                actions: 1,
            })
        });
        (winner, samples)
    }

    #[test]
    fn a_clearly_best_move_wins_at_the_first_pruning_despite_its_penalty() {
        assert_eq!(run(&[(0.0, 0.0), (0.5, 8.0), (0.0, 0.0)]), (Some(1), 64));
    }

    #[test]
    fn between_equal_moves_the_penalty_decides() {
        assert_eq!(run(&[(0.0, 16.0), (0.0, 0.0)]).0, Some(1));
        assert_eq!(run(&[(0.0, 0.0), (0.0, 16.0)]).0, Some(0));
    }
}
