//! Turns the chain's arrangements of hidden tiles into positions that can be rolled out.

use dominoes_engine::{Action, BySeat, Deal, DealView, Round, Seat, Tile, TileSet, View};

use super::history::History;
use super::metropolis::Chain;
use super::opponent_model::priors;
use crate::base::rng::Rng;
use crate::base::rollout::Rollout;
use crate::line::model::network::Model;
use crate::line::normal::{Family, Weights};
use crate::line::observations::Observations;
use crate::line::policy::Policy;
use crate::line::position::Position;
use crate::line::view::{current_deal, seat_on_turn};

/// The chain takes this many steps for each hidden tile in a hand before the first sample.
const BURN_IN_STEPS: usize = 30;

/// How often each deal that fits the view is sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weighting {
    /// In proportion to how likely the deal makes the plays that were seen.
    ByPlays,
    /// As often as any other.
    #[cfg(any(test, feature = "train"))]
    Uniform,
}

/// The hand on the table as the seat on turn knows it.
pub struct SeatKnowledge<'a> {
    view: &'a View,
    deal: &'a DealView,
    history: History,
    pub seat: Seat,
    pub hand: TileSet,
}

pub struct Sampler<'a> {
    knowledge: &'a SeatKnowledge<'a>,
    chain: Chain<'a>,
    rng: Rng,
    weights: &'static Weights,
    model: Option<&'a Model>,
}

impl<'a> SeatKnowledge<'a> {
    /// `None` if the view is not that of the seat on turn, or contradicts itself.
    pub fn new(view: &'a View) -> Option<Self> {
        let (seat, hand) = seat_on_turn(view)?;
        let deal = current_deal(view)?;
        Some(Self {
            view,
            deal,
            history: History::new(&view.rules, deal, view.hand_log(), &[(seat, hand)]).ok()?,
            seat,
            hand,
        })
    }

    pub const fn observed(&self) -> &Observations {
        &self.history.observed
    }

    /// `None` if no deal fits the view, or if no other seat holds a tile.
    pub fn sampler(
        &'a self,
        weighting: Weighting,
        model: Option<&'a Model>,
        seed: u64,
    ) -> Option<Sampler<'a>> {
        let mut rng = Rng::for_move(seed, self.view.version);
        let priors = (weighting == Weighting::ByPlays).then(|| priors(self.view, model));
        let mut chain = Chain::new(&self.history, priors, model, &mut rng)?;
        if chain.in_hands == 0 {
            return None;
        }
        for _ in 0..BURN_IN_STEPS * chain.in_hands {
            chain.step(&mut rng);
        }
        Some(Sampler {
            knowledge: self,
            chain,
            rng,
            weights: Family::of(&self.view.rules).weights(),
            model,
        })
    }
}

impl<'a> Sampler<'a> {
    pub const fn steps_per_sample(&self) -> usize {
        self.chain.in_hands
    }

    /// Samples a position, and gives a function that rolls any move out from it. Without a model,
    /// `normal` plays every seat. With one, each other seat plays as its sampled tiles suggest it does.
    pub fn next_rollouts(&mut self) -> Option<impl Fn(Action) -> Rollout + use<'a>> {
        let position = self.next_position()?;
        let policies = self.model.map(|model| {
            let mut policies = BySeat::from_fn(|_| Policy::Learned(model));
            let seats = self.knowledge.view.rules.seats();
            for other in seats.filter(|&seat| seat != self.knowledge.seat) {
                policies[other] = self.chain.draw_policy(other, &mut self.rng);
            }
            policies
        });
        let weights = self.weights;
        Some(move |first| match &policies {
            Some(policies) => position.roll_out_as(first, policies, weights),
            None => position.roll_out(first, weights),
        })
    }

    /// Samples a position. The engine replays the log on the sampled deal, so the position always fits
    /// the log, and `None` means that the view contradicts itself.
    pub fn next_position(&mut self) -> Option<Position> {
        for _ in 0..self.steps_per_sample() {
            self.chain.step(&mut self.rng);
        }
        let SeatKnowledge { view, deal, .. } = self.knowledge;
        let log = view.hand_log();
        let is_forced = deal.forced_lead && !log.is_empty();
        // After a hand-over, the view's leader is not the seat that was dealt the lead.
        let first_to_act = log.first().map_or(deal.leader_id, |entry| entry.player_id);
        let sampled = self
            .deal()?
            .with_leader((!is_forced).then_some(first_to_act))
            .with_low_left(log.iter().take(2).any(|entry| entry.low_left));
        let mut round = Round::new(view.rules, &sampled, view.standing_at(deal)).ok()?;
        for entry in log {
            round.apply(entry.player_id, entry.action).ok()?;
        }
        (round.turn() == self.knowledge.seat).then_some(Position {
            round,
            observed: *self.knowledge.observed(),
        })
    }

    /// The deal that leads to the chain's arrangement, with the undrawn tiles in a new order.
    fn deal(&mut self) -> Option<Deal> {
        let history = &self.knowledge.history;
        let chain = &mut self.chain;
        self.rng.shuffle(&mut chain.tiles[chain.in_hands..]);
        let (held, undrawn) = chain.tiles.split_at(chain.in_hands);

        let mut hands = BySeat::<TileSet>::default();
        let mut stock = [Tile::DOUBLE_BLANK; 64];
        let stock = stock.get_mut(..history.draws + undrawn.len())?;
        stock[history.draws..].copy_from_slice(undrawn);
        let mut put = |seat: Seat, draw: usize, tile| match draw.checked_sub(1) {
            None => hands[seat].insert(tile),
            Some(index) => stock[index] = tile,
        };
        for slot in &history.slots {
            if let Some(tile) = slot.tile {
                put(slot.seat, slot.draw, tile);
            }
        }
        for (location, &tile) in chain.locations.iter().zip(held) {
            put(location.seat?, location.draw, tile);
        }
        let seats = self.knowledge.view.rules.seat_count();
        Deal::new(&hands.as_slice()[..seats], stock).ok()
    }
}
