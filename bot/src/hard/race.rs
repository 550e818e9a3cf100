//! Candidates played out on the same deals, until one is clearly best.

use dominoes_engine::Action;

use crate::normal::Weights;
use crate::position::Position;

/// A candidate that trails by this many standard errors is dropped.
const CLEAR: f32 = 2.5;
/// What a point is worth beside the match: it decides only where the match looks the same.
const POINT: f32 = 1e-5;

struct Runner {
    action: Action,
    /// What it came to on each deal so far.
    values: Vec<f32>,
    total: f32,
}

pub(super) struct Race(Vec<Runner>);

impl Race {
    /// Of equal candidates, the earlier wins.
    pub(super) fn new(candidates: impl Iterator<Item = Action>) -> Self {
        let runner = |action| Runner {
            action,
            values: Vec::new(),
            total: 0.0,
        };
        Self(candidates.map(runner).collect())
    }

    pub(super) fn is_decided(&self) -> bool {
        self.0.len() < 2
    }

    /// Plays every candidate out from `position`, and gives how many actions that took.
    pub(super) fn run(&mut self, position: &Position, weights: &Weights) -> u32 {
        let mut actions = 0;
        for runner in &mut self.0 {
            let outcome = position.roll_out(runner.action, weights);
            let value = outcome.chance + POINT * outcome.points;
            runner.values.push(value);
            runner.total += value;
            actions += outcome.actions;
        }
        actions
    }

    /// Drops the candidates that are clearly behind the leader, or have never differed from it.
    pub(super) fn thin(&mut self) {
        let Some(leader) = self.leader() else { return };
        let (action, best) = (leader.action, leader.values.clone());
        self.0.retain(|runner| {
            let gaps = best
                .iter()
                .zip(&runner.values)
                .map(|(best, own)| best - own);
            let count = best.len() as f32;
            let mean = gaps.clone().sum::<f32>() / count;
            let squares: f32 = gaps.map(|gap| (gap - mean) * (gap - mean)).sum();
            runner.action == action || mean < CLEAR * squares.sqrt() / count
        });
    }

    pub(super) fn winner(&self) -> Option<Action> {
        self.leader().map(|runner| runner.action)
    }

    fn leader(&self) -> Option<&Runner> {
        self.0
            .iter()
            .rev()
            .max_by(|one, other| one.total.total_cmp(&other.total))
    }
}
