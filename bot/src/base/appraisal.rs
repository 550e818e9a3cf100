//! Moves compared on a fixed number of sampled deals, as the review and the coach compare them. No
//! move is dropped early, so every gap has a standard error.

use super::rollout::Rollout;

/// A gap of this many standard errors is clear. The number is high because the best of several moves
/// is picked, which favours a lucky one.
pub const CLEAR_ERRORS: f32 = 3.0;
/// Consecutive samples are alike, so errors come from the means of this many batches of them.
const BATCHES: usize = 16;
/// A batch has fewer samples when there are more moves to roll out on each.
const ROLLOUTS_PER_BATCH: usize = 80;
const MIN_SAMPLES_PER_BATCH: usize = 16;

/// A move, with its rollout on each sampled deal.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal<Action> {
    pub action: Action,
    pub rollouts: Vec<Rollout>,
}

/// Rolls every move out on the same deals, with `effort` times the usual number of them. `None` if
/// `sample` gives `None`.
///
/// Each call of `sample` guesses the hidden tiles, and gives a function that rolls a move out on that
/// guess.
pub fn appraise<Action: Copy, RollOut: Fn(Action) -> Rollout>(
    moves: &[Action],
    effort: usize,
    mut sample: impl FnMut() -> Option<RollOut>,
) -> Option<Vec<Appraisal<Action>>> {
    let batch = (ROLLOUTS_PER_BATCH / moves.len().max(1)).max(MIN_SAMPLES_PER_BATCH);
    let samples = BATCHES * batch * effort;
    let mut appraisals = Vec::from_iter(moves.iter().map(|&action| Appraisal {
        action,
        rollouts: Vec::with_capacity(samples),
    }));
    for _ in 0..samples {
        let roll_out = sample()?;
        for Appraisal { action, rollouts } in &mut appraisals {
            rollouts.push(roll_out(*action));
        }
    }
    Some(appraisals)
}

/// The index of the move with the highest value. Of equal moves, it is the first.
pub fn best_index<Action>(appraisals: &[Appraisal<Action>]) -> Option<usize> {
    let total = |index: usize| -> f64 {
        let values = appraisals[index].rollouts.iter().map(Rollout::value);
        values.map(f64::from).sum()
    };
    let indexes = (0..appraisals.len()).rev();
    indexes.max_by(|&one, &other| total(one).total_cmp(&total(other)))
}

/// How far one move is ahead of another on the same deals.
pub struct Gap {
    pub mean: f32,
    /// The standard error of `mean`.
    pub error: f32,
}

impl Gap {
    pub fn between<Action>(
        ahead: &Appraisal<Action>,
        behind: &Appraisal<Action>,
        measure: fn(&Rollout) -> f32,
    ) -> Self {
        let batch = ahead.rollouts.len() / BATCHES;
        let mut means = [0.0; BATCHES];
        for (sample, (one, other)) in ahead.rollouts.iter().zip(&behind.rollouts).enumerate() {
            means[sample / batch] += (measure(one) - measure(other)) / batch as f32;
        }
        let mean = means.iter().sum::<f32>() / BATCHES as f32;
        let squares: f32 = means.iter().map(|gap| (gap - mean) * (gap - mean)).sum();
        let error = (squares / (BATCHES * (BATCHES - 1)) as f32).sqrt();
        Self { mean, error }
    }

    pub fn is_clear(&self) -> bool {
        self.mean > CLEAR_ERRORS * self.error
    }
}
