//! Candidates played out on the same deals, until one is clearly best.

use dominoes_engine::Action;

use crate::normal::UNIT;
use crate::position::Outcome;

/// What a point is worth beside the match: it decides only where the match looks the same.
const POINT: f32 = 1e-5;
/// What a [`UNIT`] of `normal`'s score is worth, as a share of the spread of the outcomes. The more
/// luck there is in the rollouts, the better a bet the usual play is; and a partner can read it.
const HABIT: f32 = 0.01;
/// No play counts as more units than this below `normal`'s choice.
const MOST_UNUSUAL: f32 = 8.0;
/// The units that each slight to the partner adds.
const SLIGHT: f32 = 8.0;

pub(super) struct Candidate {
    pub(super) action: Action,
    /// What `normal` thinks of it.
    pub(super) score: i32,
    pub(super) slights: u8,
}

struct Runner {
    action: Action,
    /// How many units below `normal`'s choice it counts.
    unusual: f32,
    /// What it came to on each deal so far.
    values: Vec<f32>,
}

pub(super) struct Race(Vec<Runner>);

impl Race {
    pub(super) fn new(candidates: &[Candidate]) -> Self {
        let top = candidates
            .iter()
            .map(|candidate| candidate.score)
            .max()
            .unwrap_or(0);
        let runner = |&Candidate {
                          action,
                          score,
                          slights,
                      }: &Candidate| Runner {
            action,
            unusual: ((top - score) as f32 / UNIT).min(MOST_UNUSUAL) + SLIGHT * f32::from(slights),
            values: Vec::new(),
        };
        Self(candidates.iter().map(runner).collect())
    }

    pub(super) fn is_decided(&self) -> bool {
        self.0.len() < 2
    }

    /// Plays every candidate out on one deal, and gives how many actions that took.
    pub(super) fn run(&mut self, roll_out: impl Fn(Action) -> Outcome) -> u32 {
        let mut actions = 0;
        for runner in &mut self.0 {
            let outcome = roll_out(runner.action);
            runner.values.push(outcome.chance + POINT * outcome.points);
            actions += outcome.actions;
        }
        actions
    }

    /// Drops the candidates that trail the leader by this many standard errors.
    pub(super) fn prune(&mut self, errors: f32) {
        let habit = self.habit();
        let Some(leader) = self.leader() else { return };
        let is_close = |runner: &Runner| {
            let gaps = leader
                .values
                .iter()
                .zip(&runner.values)
                .map(|(best, own)| best - own);
            let error = spread(gaps) / (runner.values.len() as f32).sqrt();
            runner.action == leader.action
                || leader.standing(habit) - runner.standing(habit) < errors * error
        };
        let mut close = self.0.iter().map(is_close).collect::<Vec<_>>().into_iter();
        self.0.retain(|_| close.next() == Some(true));
    }

    pub(super) fn winner(&self) -> Option<Action> {
        self.leader().map(|runner| runner.action)
    }

    fn leader(&self) -> Option<&Runner> {
        let habit = self.habit();
        self.0
            .iter()
            .max_by(|one, other| one.standing(habit).total_cmp(&other.standing(habit)))
    }

    fn habit(&self) -> f32 {
        let luck = mean(
            self.0
                .iter()
                .map(|runner| spread(runner.values.iter().copied())),
        );
        HABIT * luck.max(POINT)
    }
}

impl Runner {
    fn standing(&self, habit: f32) -> f32 {
        mean(self.values.iter().copied()) - habit * self.unusual
    }
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len().max(1) as f64;
    (values.map(f64::from).sum::<f64>() / count) as f32
}

/// The standard deviation.
fn spread(values: impl ExactSizeIterator<Item = f32> + Clone) -> f32 {
    let middle = mean(values.clone());
    mean(values.map(|value| (value - middle) * (value - middle))).sqrt()
}
