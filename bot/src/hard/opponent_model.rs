//! How likely a hidden hand makes the plays that its seat was seen to make.
//!
//! Nobody says how a seat plays, so it is taken to have one of a few policies. The last hand, whose
//! tiles were shown, tells which is likely; and no play is ever ruled out.

use dominoes_engine::{BySeat, Rules, Seat, Tile, TileSet, View};

use super::trace::{Choice, Slot, Trace};
use crate::chance::decay;
use crate::normal::{Evaluator, Family, UNIT, Weights};

/// A number for each policy: just as `normal`, sensibly, heaviest tile first, and at random.
pub(super) type ByPolicy = [f32; POLICIES];
const POLICIES: usize = 4;

const PRIOR: ByPolicy = [0.3, 0.55, 0.1, 0.05];
/// How often a seat of each policy plays at random instead.
const EPSILON: ByPolicy = [0.02, 0.1, 0.05, 1.0];
/// The gap in score over which a sensible seat's odds of a play fall by `e`.
const TEMPERATURE: f32 = 1.8 * UNIT;
/// The weight of a deal that would have been thrown in (R3). A record may state one all the same.
const THROWN_IN: f32 = 1e-9;

/// Weighs the hands that one seat might hold.
pub(super) struct OpponentModel<'a> {
    weights: &'static Weights,
    policies: ByPolicy,
    /// Its plays, each with the tiles that it is known to have held then.
    choices: Vec<(&'a Choice, TileSet)>,
    rules: &'a Rules,
    /// The tiles that it is known to have been dealt.
    dealt: TileSet,
}

impl<'a> OpponentModel<'a> {
    /// Without `policies`, the seat's plays are not weighed.
    pub(super) fn new(trace: &'a Trace, seat: Seat, policies: Option<ByPolicy>) -> Self {
        let rules = trace.clues.public.rules();
        let known = |is_wanted: &dyn Fn(&Slot) -> bool| -> TileSet {
            let slots = trace
                .slots
                .iter()
                .filter(|slot| slot.seat == seat && is_wanted(slot));
            slots.filter_map(|slot| slot.tile).collect()
        };
        let held = |choice: &Choice| {
            known(&|slot| {
                slot.draw <= choice.draws && slot.played_at.is_none_or(|at| at >= choice.at)
            })
        };
        let choices = trace
            .choices
            .iter()
            .filter(|choice| choice.seat == seat && policies.is_some());
        Self {
            weights: Family::of(rules).weights(),
            policies: policies.unwrap_or(PRIOR),
            choices: choices.map(|choice| (choice, held(choice))).collect(),
            rules,
            dealt: known(&|slot| slot.draw == 0),
        }
    }

    /// The likelihood of the seat's hidden tiles, each given with the draw that brought it.
    pub(super) fn weigh(&self, hidden: impl Iterator<Item = (usize, Tile)> + Clone) -> f32 {
        let held_after = |draws: usize| -> TileSet {
            let held = hidden.clone().filter(|&(draw, _)| draw <= draws);
            held.map(|(_, tile)| tile).collect()
        };
        let likelihood: f32 = self.by_policy(held_after).iter().sum();
        if self.rules.throws_in(self.dealt | held_after(0)) {
            likelihood * THROWN_IN
        } else {
            likelihood
        }
    }

    fn by_policy(&self, hidden_after: impl Fn(usize) -> TileSet) -> ByPolicy {
        let mut policies = self.policies;
        for &(choice, known) in &self.choices {
            let odds = self.odds(choice, known | hidden_after(choice.draws));
            policies = std::array::from_fn(|policy| policies[policy] * odds[policy]);
        }
        policies
    }

    /// The chance that a seat of each policy makes the moment's play from `hand`.
    fn odds(&self, choice: &Choice, hand: TileSet) -> ByPolicy {
        let plays = choice.clues.plays(hand);
        if plays.clone().nth(1).is_none() {
            return [1.0; POLICIES];
        }
        let evaluator = Evaluator::new(&choice.clues, choice.seat, hand);
        let paid = evaluator.score(choice.play, self.weights);
        let (mut count, mut spread, mut is_best, mut is_heaviest) = (0.0, 0.0, true, true);
        for play in plays {
            let gap = if play == choice.play {
                0
            } else {
                evaluator.score(play, self.weights) - paid
            };
            let odds = decay(gap.abs() as f32 / TEMPERATURE).max(1e-6);
            spread += if gap > 0 { 1.0 / odds } else { odds };
            count += 1.0;
            is_best &= gap <= 0;
            is_heaviest &= play.0.pips() <= choice.play.0.pips();
        }
        let meant = [
            is_best.into(),
            1.0 / f32::max(spread, 1.0),
            is_heaviest.into(),
            0.0,
        ];
        std::array::from_fn(|policy| {
            meant[policy] * (1.0 - EPSILON[policy]) + EPSILON[policy] / count
        })
    }
}

/// How each seat seems to play, going by the last hand.
pub(super) fn policies(view: &View) -> BySeat<ByPolicy> {
    let Some(trace) = last_hand(view) else {
        return BySeat::from_fn(|_| PRIOR);
    };
    BySeat::from_fn(|seat| {
        let policies = OpponentModel::new(&trace, seat, Some(PRIOR)).by_policy(|_| TileSet::EMPTY);
        let total: f32 = policies.iter().sum();
        policies.map(|share| share / total.max(f32::MIN_POSITIVE))
    })
}

/// The last hand with every seat's tiles, if the showdown turned them up.
fn last_hand(view: &View) -> Option<Trace> {
    let result = view.results.last()?;
    let deal = view.deals.iter().find(|deal| deal.hand == result.hand)?;
    let log = &view.log[..view.log.len() - view.hand_log().len()];
    let mut trace = Trace::new(&view.rules, deal, log)?;
    for shown in &result.showdown {
        trace.show(shown.player_id, shown.tiles?)?;
    }
    Some(trace)
}
