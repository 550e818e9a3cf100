//! How likely a hidden hand makes the plays that its seat was seen to make.
//!
//! Nobody says how a seat plays, so it is taken to have one of a few policies. The last hand, whose
//! tiles were shown, tells which is likely; and no play is ever ruled out.

use dominoes_engine::{BySeat, Rules, Seat, Tile, TileSet, View};

use super::trace::{Choice, Slot, Trace};
use crate::chance::decay;
use crate::clues::Play;
use crate::master::model::Model;
use crate::normal::{Evaluator, Family, UNIT, Weights};
use crate::policy::Policy;

/// A number for each policy: just as `normal`, sensibly, heaviest tile first, at random, just as
/// master's model, and roughly as that.
pub(super) type ByPolicy = [f32; POLICIES];
const POLICIES: usize = 6;

const PRIOR: ByPolicy = [0.3, 0.55, 0.1, 0.05, 0.0, 0.0];
const MASTERS_PRIOR: ByPolicy = [0.12, 0.1, 0.04, 0.02, 0.12, 0.6];
/// How often a seat of each policy plays at random instead.
const EPSILON: ByPolicy = [0.02, 0.1, 0.05, 1.0, 0.04, 0.04];
/// The gap in score over which a sensible seat's odds of a play fall by `e`.
const TEMPERATURE: f32 = 1.8 * UNIT;
const MODELS_TEMPERATURE: f32 = 1.2 * UNIT;
/// The weight of a deal that would have been thrown in (R3). A record may state one all the same.
const THROWN_IN: f32 = 1e-9;

/// Weighs the hands that one seat might hold.
pub(super) struct OpponentModel<'a> {
    weights: &'static Weights,
    model: Option<&'a Model>,
    policies: ByPolicy,
    /// Its plays, each with the tiles that it is known to have held then.
    choices: Vec<(&'a Choice, TileSet)>,
    rules: &'a Rules,
    /// The tiles that it is known to have been dealt.
    dealt: TileSet,
}

impl<'a> OpponentModel<'a> {
    /// Without `policies`, the seat's plays are not weighed.
    pub(super) fn new(
        trace: &'a Trace,
        seat: Seat,
        policies: Option<ByPolicy>,
        model: Option<&'a Model>,
    ) -> Self {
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
            model,
            policies: policies.unwrap_or(PRIOR),
            choices: choices.map(|choice| (choice, held(choice))).collect(),
            rules,
            dealt: known(&|slot| slot.draw == 0),
        }
    }

    /// The likelihood of the seat's hidden tiles, each given with the draw that brought it.
    pub(super) fn weigh(&self, hidden: impl Iterator<Item = (usize, Tile)> + Clone) -> f32 {
        let held_after = held_after(hidden);
        let likelihood: f32 = self.by_policy(&held_after).iter().sum();
        if self.rules.throws_in(self.dealt | held_after(0)) {
            likelihood * THROWN_IN
        } else {
            likelihood
        }
    }

    /// A policy for a seat with these hidden tiles, each as often as it is likely. `lot` is from 0 to 1.
    pub(super) fn policy(
        &self,
        hidden: impl Iterator<Item = (usize, Tile)> + Clone,
        lot: f32,
    ) -> Policy<'a> {
        let [as_normal, sensible, heaviest, random, as_model, roughly] =
            self.by_policy(held_after(hidden));
        let (normal, artless) = (as_normal + sensible, heaviest + random);
        match (lot * (normal + artless + as_model + roughly), self.model) {
            (drawn, _) if drawn < artless => Policy::Heaviest,
            (drawn, Some(model)) if drawn >= artless + normal => Policy::Learned(model),
            _ => Policy::Normal,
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
        let by_normal = liking(choice, hand, TEMPERATURE, |play| {
            evaluator.score(play, self.weights)
        });
        let by_model = self.model.map_or([0.0; 2], |model| {
            let scorer = model.at(&choice.clues, choice.seat, hand, self.weights);
            liking(choice, hand, MODELS_TEMPERATURE, |play| scorer.score(play))
        });
        let (count, is_heaviest) = plays.fold((0.0, true), |(count, is_heaviest), play| {
            (
                count + 1.0,
                is_heaviest && play.0.pips() <= choice.play.0.pips(),
            )
        });
        let meant = [
            by_normal[0],
            by_normal[1],
            is_heaviest.into(),
            0.0,
            by_model[0],
            by_model[1],
        ];
        std::array::from_fn(|policy| {
            meant[policy] * (1.0 - EPSILON[policy]) + EPSILON[policy] / count
        })
    }
}

/// The tiles that were held after so many draws.
fn held_after(hidden: impl Iterator<Item = (usize, Tile)> + Clone) -> impl Fn(usize) -> TileSet {
    move |draws| {
        hidden
            .clone()
            .filter(|&(draw, _)| draw <= draws)
            .map(|(_, tile)| tile)
            .collect()
    }
}

/// The chance of the play that was made, for a seat that goes strictly by `score`, and roughly.
#[inline]
fn liking(
    choice: &Choice,
    hand: TileSet,
    temperature: f32,
    score: impl Fn(Play) -> i32,
) -> [f32; 2] {
    let (paid, mut spread, mut is_best) = (score(choice.play), 0.0, true);
    for play in choice.clues.plays(hand) {
        let gap = if play == choice.play {
            0
        } else {
            score(play) - paid
        };
        let odds = decay(gap.abs() as f32 / temperature).max(1e-6);
        spread += if gap > 0 { 1.0 / odds } else { odds };
        is_best &= gap <= 0;
    }
    [is_best.into(), 1.0 / f32::max(spread, 1.0)]
}

/// How each seat seems to play, going by the last hand.
pub(super) fn policies(view: &View, model: Option<&Model>) -> BySeat<ByPolicy> {
    let prior = model.map_or(PRIOR, |_| MASTERS_PRIOR);
    let Some(trace) = last_hand(view) else {
        return BySeat::from_fn(|_| prior);
    };
    BySeat::from_fn(|seat| {
        let policies =
            OpponentModel::new(&trace, seat, Some(prior), model).by_policy(|_| TileSet::EMPTY);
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
