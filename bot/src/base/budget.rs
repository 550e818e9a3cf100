//! How much work the search may do for one choice.
//!
//! A unit of work is one action in a rollout or one step of the sampler. Work is counted in place of
//! time, so a bot makes the same move on any machine.

/// A candidate that trails the leader by this many standard errors is dropped. The margin is wide
/// because consecutive samples are alike, which makes the errors look smaller than they are.
const USUAL_MARGIN: f32 = 3.0;
/// Once the usual work is spent, only the candidates within this margin of the leader go on.
const NARROW_MARGIN: f32 = 0.8;
/// The least work that one sample is charged. Late in a hand samples are cheap, but few are needed.
const MIN_WORK_PER_SAMPLE: u32 = 80;
/// The fewest samples between one pruning of the candidates and the next.
const MIN_PRUNING_INTERVAL: u32 = 64;
/// The interval has a sample for each this much of the usual work, so a large budget prunes later.
const WORK_PER_INTERVAL_SAMPLE: u32 = 1250;

pub struct Budget {
    usual: u32,
    limit: u32,
    spent: u32,
    samples: u32,
}

impl Budget {
    /// The work between `usual` and `limit` is spent only on candidates that are very close.
    pub const fn new(usual: u32, limit: u32) -> Self {
        Self {
            usual,
            limit,
            spent: 0,
            samples: 0,
        }
    }

    pub const fn fixed(work: u32) -> Self {
        Self::new(work, work)
    }

    pub const fn times(self, factor: u32) -> Self {
        Self::new(self.usual * factor, self.limit * factor)
    }

    /// Even the smallest budget allows one sample.
    pub const fn is_spent(&self) -> bool {
        self.spent >= self.limit && self.samples > 0
    }

    /// Charges for one sample. If pruning is due, gives the margin to prune by, in standard errors.
    pub fn spend(&mut self, work: u32) -> Option<f32> {
        let was_usual = self.spent < self.usual;
        self.spent = self.spent.saturating_add(work.max(MIN_WORK_PER_SAMPLE));
        self.samples += 1;
        let is_usual = self.spent < self.usual;
        let interval = MIN_PRUNING_INTERVAL.max(self.usual / WORK_PER_INTERVAL_SAMPLE);
        let is_due = self.samples.is_multiple_of(interval) || was_usual != is_usual;
        is_due.then_some(if is_usual {
            USUAL_MARGIN
        } else {
            NARROW_MARGIN
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_usual_work_only_close_candidates_go_on_and_only_up_to_the_limit() {
        let mut budget = Budget::new(10_000, 20_000);
        let mut prunings = Vec::new();
        while !budget.is_spent() {
            prunings.extend(budget.spend(100).map(|margin| (budget.samples, margin)));
        }
        assert_eq!(prunings[0], (64, USUAL_MARGIN));
        assert_eq!(prunings[1..], [100, 128, 192].map(|at| (at, NARROW_MARGIN)));
        assert_eq!(budget.samples, 200);
    }
}
