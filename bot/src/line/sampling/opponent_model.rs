//! How likely a hidden hand makes the plays that its seat was seen to make.
//!
//! Nobody says how a seat plays, so each seat is taken to follow one of a few *strategies*. The last
//! hand, whose tiles were shown at its end, tells which is likely. Every strategy sometimes plays at
//! random, so no play ever rules a hand out.

use dominoes_engine::{BySeat, Rules, Seat, Tile, TileSet, View};

use super::history::{Choice, History, Slot};
use crate::base::math::exp_neg;
use crate::base::rng::Rng;
use crate::line::model::network::Model;
use crate::line::normal::{Evaluator, Family, UNIT, Weights};
use crate::line::plays::{Play, Plays};
use crate::line::policy::Policy;

/// A number for each strategy, in this order: exactly as `normal`, roughly as `normal`, heaviest tile
/// first, at random, exactly as master's model, and roughly as that model.
pub(super) type ByStrategy = [f32; STRATEGIES];
const STRATEGIES: usize = 6;

const PRIOR: ByStrategy = [0.3, 0.55, 0.1, 0.05, 0.0, 0.0];
const PRIOR_WITH_MODEL: ByStrategy = [0.12, 0.1, 0.04, 0.02, 0.12, 0.6];
/// How often a seat of each strategy plays at random instead.
const EPSILON: ByStrategy = [0.02, 0.1, 0.05, 1.0, 0.04, 0.04];
/// The temperatures of the softmax by which a seat plays "roughly" as `normal`, or as the model.
const NORMAL_TEMPERATURE: f32 = 1.8 * UNIT;
const MODEL_TEMPERATURE: f32 = 1.2 * UNIT;
/// The weight of a deal that would have been thrown in (R3). It is not zero, because a record may
/// state such a deal.
const THROWN_IN_WEIGHT: f32 = 1e-9;

/// The model of one seat. Its methods take that seat's hidden tiles, each with the draw that brought it.
pub(super) struct OpponentModel<'a> {
    weights: &'static Weights,
    model: Option<&'a Model>,
    prior: ByStrategy,
    /// The seat's plays, each with the tiles that the seat is known to have held then.
    choices: Vec<(&'a Choice, TileSet)>,
    rules: &'a Rules,
    /// The tiles that the seat is known to have been dealt.
    dealt: TileSet,
}

impl<'a> OpponentModel<'a> {
    /// Without a `prior`, the seat's plays are ignored.
    pub fn new(
        history: &'a History,
        seat: Seat,
        prior: Option<ByStrategy>,
        model: Option<&'a Model>,
    ) -> Self {
        let rules = history.observed.public.rules();
        let known = |is_wanted: &dyn Fn(&Slot) -> bool| -> TileSet {
            let slots = history.slots.iter();
            let wanted = slots.filter(|slot| slot.seat == seat && is_wanted(slot));
            wanted.filter_map(|slot| slot.tile).collect()
        };
        let held_at = |choice: &Choice| {
            let is_unplayed = |slot: &Slot| slot.played_at.is_none_or(|at| at >= choice.log_index);
            known(&|slot| slot.draw <= choice.draws && is_unplayed(slot))
        };
        let choices = history.choices.iter();
        let own = choices.filter(|choice| choice.seat == seat && prior.is_some());
        Self {
            weights: Family::of(rules).weights(),
            model,
            prior: prior.unwrap_or(PRIOR),
            choices: own.map(|choice| (choice, held_at(choice))).collect(),
            rules,
            dealt: known(&|slot| slot.draw == 0),
        }
    }

    pub fn likelihood(&self, hidden: impl Iterator<Item = (usize, Tile)> + Clone) -> f32 {
        let held_after = held_after(hidden);
        let likelihood: f32 = self.posterior(&held_after).iter().sum();
        if self.rules.throws_in(self.dealt | held_after(0)) {
            likelihood * THROWN_IN_WEIGHT
        } else {
            likelihood
        }
    }

    /// Draws a policy to play the seat in a rollout, in proportion to its strategies' posterior.
    pub fn draw_policy(
        &self,
        hidden: impl Iterator<Item = (usize, Tile)> + Clone,
        rng: &mut Rng,
    ) -> Policy<'a> {
        let [
            as_normal,
            near_normal,
            heaviest,
            random,
            as_model,
            near_model,
        ] = self.posterior(held_after(hidden));
        let normal = as_normal + near_normal;
        let naive = heaviest + random;
        let drawn = rng.fraction() * (normal + naive + as_model + near_model);
        match self.model {
            _ if drawn < naive => Policy::Heaviest,
            Some(model) if drawn >= naive + normal => Policy::Learned(model),
            _ => Policy::Normal,
        }
    }

    /// Each strategy's prior, times the chance that it makes all the seat's plays. It is not normalised.
    fn posterior(&self, hidden_after: impl Fn(usize) -> TileSet) -> ByStrategy {
        let mut posterior = self.prior;
        for &(choice, known) in &self.choices {
            let chances = self.chances_of(choice, known | hidden_after(choice.draws));
            posterior = std::array::from_fn(|strategy| posterior[strategy] * chances[strategy]);
        }
        posterior
    }

    /// The chance that a seat of each strategy makes this choice from `hand`.
    fn chances_of(&self, choice: &Choice, hand: TileSet) -> ByStrategy {
        let plays = Plays::new(&choice.observed.public, hand);
        if plays.clone().nth(1).is_none() {
            return [1.0; STRATEGIES];
        }
        let evaluator = Evaluator::new(&choice.observed, choice.seat, hand);
        let [as_normal, near_normal] =
            chances_by_score(choice.play, plays.clone(), NORMAL_TEMPERATURE, |play| {
                evaluator.score(play, self.weights)
            });
        let [as_model, near_model] = self.model.map_or([0.0; 2], |model| {
            let scorer = model.scorer(&choice.observed, choice.seat, hand, self.weights);
            chances_by_score(choice.play, plays.clone(), MODEL_TEMPERATURE, |play| {
                scorer.score(play)
            })
        });
        let mut count = 0.0;
        let mut is_heaviest = true;
        for play in plays {
            count += 1.0;
            is_heaviest &= play.tile.pips() <= choice.play.tile.pips();
        }
        let heaviest = f32::from(is_heaviest);
        let intended = [as_normal, near_normal, heaviest, 0.0, as_model, near_model];
        std::array::from_fn(|strategy| {
            intended[strategy] * (1.0 - EPSILON[strategy]) + EPSILON[strategy] / count
        })
    }
}

/// A function from a number of draws to those of the hidden tiles that had come by then.
fn held_after(hidden: impl Iterator<Item = (usize, Tile)> + Clone) -> impl Fn(usize) -> TileSet {
    move |draws| {
        let held = hidden.clone().filter(|&(draw, _)| draw <= draws);
        held.map(|(_, tile)| tile).collect()
    }
}

/// The chance of `chosen` among `plays`: first for a seat that always takes the highest score, and then
/// for one that chooses by a softmax of the scores.
#[inline]
fn chances_by_score(
    chosen: Play,
    plays: Plays,
    temperature: f32,
    score: impl Fn(Play) -> i32,
) -> [f32; 2] {
    let chosen_score = score(chosen);
    let mut total_odds = 0.0;
    let mut is_best = true;
    for play in plays {
        let gap = if play == chosen {
            0
        } else {
            score(play) - chosen_score
        };
        let odds = exp_neg(gap.abs() as f32 / temperature).max(1e-6);
        total_odds += if gap > 0 { 1.0 / odds } else { odds };
        is_best &= gap <= 0;
    }
    [is_best.into(), 1.0 / f32::max(total_odds, 1.0)]
}

/// How likely each seat is to follow each strategy in this hand, going by its plays in the last.
pub(super) fn priors(view: &View, model: Option<&Model>) -> BySeat<ByStrategy> {
    let prior = model.map_or(PRIOR, |_| PRIOR_WITH_MODEL);
    let Some(history) = last_hand(view) else {
        return BySeat::from_fn(|_| prior);
    };
    BySeat::from_fn(|seat| {
        let opponent = OpponentModel::new(&history, seat, Some(prior), model);
        let posterior = opponent.posterior(|_| TileSet::EMPTY);
        let total: f32 = posterior.iter().sum();
        posterior.map(|share| share / total.max(f32::MIN_POSITIVE))
    })
}

/// The last hand with every seat's tiles. `None` if there was none, or its tiles were not all shown.
fn last_hand(view: &View) -> Option<History> {
    let result = view.results.last()?;
    let deal = view.deals.iter().find(|deal| deal.hand == result.hand)?;
    let log = &view.log[..view.log.len() - view.hand_log().len()];
    let showdown = result.showdown.iter();
    let hands = showdown.map(|shown| Some((shown.player_id, shown.tiles?)));
    History::new(&view.rules, deal, log, &hands.collect::<Option<Vec<_>>>()?).ok()
}
