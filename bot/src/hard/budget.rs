//! How much work one choice gets. A unit is an action played out or a trade tried.

use dominoes_engine::{Rules, Set};

/// A candidate that trails by this many standard errors is dropped. It is many, because
/// neighbouring deals are alike and so the errors are understated.
const CLEAR: f32 = 3.0;
/// Past the usual work, only the candidates within this many errors of the leader go on.
const CLOSE: f32 = 0.8;
/// The least work that a deal counts for. Late in a hand deals are cheap, but few are needed.
const LEAST_PER_DEAL: u32 = 80;
/// The fewest deals between looks at the race.
const SHORTEST_LAP: u32 = 64;
/// With more work, a lap has a deal for each this many units, so that a hasty look does not waste it.
const WORK_PER_LAP_DEAL: u32 = 1250;

pub(super) struct Budget {
    usual: u32,
    most: u32,
    spent: u32,
    deals: u32,
}

impl Budget {
    /// What keeps the median choice under 10 ms and the slowest under 50.
    pub(super) fn of(rules: &Rules) -> Self {
        let is_plain = !rules.has_boneyard() && !rules.scores_ends();
        match (rules.set() == Set::DoubleNine, is_plain) {
            // Few choices are ever clear, so the time goes to the closest.
            (true, true) => Self::new(32_000, 120_000),
            (true, false) => Self::fixed(48_000),
            // A short hand has few choices, and each is quick to play out.
            (false, true) if rules.tiles() < 7 => Self::fixed(240_000),
            (false, _) => Self::fixed(80_000),
        }
    }

    pub(super) const fn fixed(work: u32) -> Self {
        Self::new(work, work)
    }

    pub(super) const fn times(self, effort: u32) -> Self {
        Self::new(self.usual * effort, self.most * effort)
    }

    const fn new(usual: u32, most: u32) -> Self {
        Self {
            usual,
            most,
            spent: 0,
            deals: 0,
        }
    }

    /// However small it is, it allows one deal.
    pub(super) const fn is_spent(&self) -> bool {
        self.spent >= self.most && self.deals > 0
    }

    /// Counts one deal. When the race is due a look, gives the errors that put a candidate out.
    pub(super) fn spend(&mut self, work: u32) -> Option<f32> {
        let was_usual = self.spent < self.usual;
        self.spent = self.spent.saturating_add(work.max(LEAST_PER_DEAL));
        self.deals += 1;
        let is_usual = self.spent < self.usual;
        let lap = SHORTEST_LAP.max(self.usual / WORK_PER_LAP_DEAL);
        let is_due = self.deals.is_multiple_of(lap) || was_usual != is_usual;
        is_due.then_some(if is_usual { CLEAR } else { CLOSE })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_usual_work_only_close_candidates_go_on_and_only_up_to_the_most() {
        let (mut budget, mut looks) = (Budget::new(10_000, 20_000), Vec::new());
        while !budget.is_spent() {
            looks.extend(budget.spend(100).map(|errors| (budget.deals, errors)));
        }
        assert_eq!(
            looks,
            [(64, CLEAR), (100, CLOSE), (128, CLOSE), (192, CLOSE)]
        );
        assert_eq!(budget.deals, 200);
    }
}
