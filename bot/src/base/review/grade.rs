//! The verdict on one choice, from the rollouts of its moves.

use dominoes_engine::Seat;
use serde::{Deserialize, Serialize};

use super::outlook::rounded;
use crate::base::appraisal::{Appraisal, Gap, best_index};
use crate::base::family::BotFamily;
use crate::base::rollout::Rollout;

/// A clear gap is a mistake if it costs the worth of this many pips.
const MISTAKE_PIPS: f32 = 2.0;
/// A clear gap is also a mistake if it costs this much of the chance of winning the match.
const MISTAKE_CHANCE: f32 = 0.05;

/// The verdict on one choice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "")]
#[non_exhaustive]
pub struct Grade<F: BotFamily> {
    /// Which hand of the match, from 0.
    pub hand: usize,
    /// Which move of that hand, from 0.
    #[serde(rename = "move")]
    pub move_index: usize,
    /// Who chose.
    pub seat: Seat,
    /// What they played.
    pub played: F::Action,
    /// The move with the best chance of winning the match.
    pub best: F::Action,
    /// The expected points given up in this hand, against the other sides' mean. It is never negative.
    pub loss: f32,
    /// The standard error of `loss`.
    pub error: f32,
    /// The chance of winning the match that was given up, from 0 to 1.
    pub chance_lost: f32,
    /// Whether the gap is beyond the sampling error, and large enough to matter.
    pub mistake: bool,
    /// For a mistake, a fact of the position that tells the two moves apart, if there is one.
    pub reason: Option<F::Reason>,
}

/// Where in a match a choice was made, and by whom.
pub struct Choice {
    pub hand: usize,
    pub move_index: usize,
    pub seat: Seat,
}

impl<F: BotFamily> Grade<F> {
    /// The grade, with no reason. The move that was played comes first in `appraisals`, so it counts
    /// as best when another is just as good.
    pub(crate) fn of(
        choice: Choice,
        appraisals: &[Appraisal<F::Action>],
        points_per_pip: f32,
    ) -> Option<Self> {
        let chosen = appraisals.first()?;
        let best = &appraisals[best_index(appraisals)?];
        let points = Gap::between(best, chosen, |rollout| rollout.points);
        let chance = Gap::between(best, chosen, Rollout::value);
        let costs_points = points.is_clear() && points.mean >= MISTAKE_PIPS * points_per_pip;
        Some(Self {
            hand: choice.hand,
            move_index: choice.move_index,
            seat: choice.seat,
            played: chosen.action,
            best: best.action,
            loss: rounded(points.mean.max(0.0)),
            error: rounded(points.error),
            chance_lost: rounded(chance.mean.clamp(0.0, 1.0)),
            mistake: chance.is_clear() && (costs_points || chance.mean >= MISTAKE_CHANCE),
            reason: None,
        })
    }
}
