//! From one seat's view to whole positions that it could be in.

use dominoes_engine::{Action, BySeat, Deal, DealView, Round, Seat, Tile, TileSet, View};

use super::opponent_model::policies;
use super::trace::Trace;
use super::walk::Walk;
use crate::clues::{current_deal, seat_on_turn};
use crate::dice::Dice;
use crate::master::model::Model;
use crate::normal::Weights;
use crate::policy::Policy;
use crate::position::{Outcome, Position};

/// Steps of the walk before the first sample, for each hidden tile in a hand.
const WARM_UP: usize = 30;

/// The hand on the table as the seat on turn knows it.
pub(super) struct Knowledge<'a> {
    view: &'a View,
    deal: &'a DealView,
    pub(super) seat: Seat,
    pub(super) hand: TileSet,
    pub(super) trace: Trace,
}

pub(super) struct Sampler<'a> {
    knowledge: &'a Knowledge<'a>,
    walk: Walk<'a>,
    dice: Dice,
    model: Option<&'a Model>,
}

/// A deal that fits the view. Master also guesses how each seat plays; for hard, all are `normal`.
pub(super) struct Guess<'a> {
    position: Position,
    policies: Option<BySeat<Policy<'a>>>,
}

impl Guess<'_> {
    pub(super) fn roll_out(&self, first: Action, weights: &Weights) -> Outcome {
        match &self.policies {
            Some(policies) => self.position.roll_out_as(first, policies, weights),
            None => self.position.roll_out(first, weights),
        }
    }
}

impl<'a> Knowledge<'a> {
    /// `None` if the view is not that of the seat on turn, or contradicts itself.
    pub(super) fn new(view: &'a View) -> Option<Self> {
        let (seat, hand) = seat_on_turn(view)?;
        let deal = current_deal(view)?;
        let mut trace = Trace::new(&view.rules, deal, view.hand_log())?;
        trace.show(seat, hand)?;
        Some(Self {
            view,
            deal,
            seat,
            hand,
            trace,
        })
    }

    /// Samples that are `weighted` favour the deals that make the plays seen likely.
    pub(super) fn sampler<'s>(
        &'s self,
        weighted: bool,
        model: Option<&'s Model>,
        seed: u64,
    ) -> Option<Sampler<'s>> {
        let mut dice = Dice::for_move(seed, self.view.version);
        let mut walk = Walk::new(
            &self.trace,
            weighted.then(|| policies(self.view, model)),
            model,
            &mut dice,
        )?;
        (walk.in_hands > 0).then_some(())?;
        for _ in 0..WARM_UP * walk.in_hands {
            walk.step(&mut dice);
        }
        Some(Sampler {
            knowledge: self,
            walk,
            dice,
            model,
        })
    }
}

impl<'a> Sampler<'a> {
    /// The next position, with a policy for each seat that suits what it did with those tiles.
    pub(super) fn guess(&mut self) -> Option<Guess<'a>> {
        let position = self.sample()?;
        let policies = self.model.map(|model| {
            let mut policies = BySeat::from_fn(|_| Policy::Learned(model));
            for seat in self
                .knowledge
                .view
                .rules
                .seats()
                .filter(|&it| it != self.knowledge.seat)
            {
                policies[seat] = self.walk.policy(seat, self.dice.fraction());
            }
            policies
        });
        Some(Guess { position, policies })
    }

    /// The steps of the walk between one sample and the next.
    pub(super) const fn stride(&self) -> usize {
        self.walk.in_hands
    }

    /// The next position. The engine replays the log on its deal, so one that does not fit the log
    /// cannot come out: `None` means that the view contradicts itself.
    pub(super) fn sample(&mut self) -> Option<Position> {
        for _ in 0..self.stride() {
            self.walk.step(&mut self.dice);
        }
        let dealt = self.deal()?;
        let Knowledge {
            view,
            deal,
            trace,
            seat,
            ..
        } = self.knowledge;
        let log = view.hand_log();
        let is_forced = deal.forced_lead && !log.is_empty();
        // After a hand-over, the view's leader is not the seat that was dealt the lead.
        let first = log.first().map_or(deal.leader_id, |entry| entry.player_id);
        let dealt = dealt
            .with_leader((!is_forced).then_some(first))
            .with_low_left(log.iter().take(2).any(|entry| entry.low_left));
        let mut round = Round::new(view.rules, &dealt, view.standing_at(deal)).ok()?;
        for entry in log {
            round.apply(entry.player_id, entry.action).ok()?;
        }
        (round.turn() == *seat).then_some(Position {
            round,
            clues: trace.clues,
        })
    }

    fn deal(&mut self) -> Option<Deal> {
        let (trace, walk) = (&self.knowledge.trace, &mut self.walk);
        self.dice.shuffle(&mut walk.tiles[walk.in_hands..]);
        let (held, undrawn) = walk.tiles.split_at(walk.in_hands);

        let mut hands = BySeat::<TileSet>::default();
        let mut stock = [Tile::DOUBLE_BLANK; 64];
        let stock = stock.get_mut(..trace.draws + undrawn.len())?;
        stock[trace.draws..].copy_from_slice(undrawn);
        let mut put = |seat: Seat, draw: usize, tile| match draw.checked_sub(1) {
            None => hands[seat].insert(tile),
            Some(drawn) => stock[drawn] = tile,
        };
        for slot in &trace.slots {
            slot.tile.inspect(|&tile| put(slot.seat, slot.draw, tile));
        }
        for (place, &tile) in walk.places.iter().zip(held) {
            put(place.seat?, place.draw, tile);
        }
        Deal::new(
            &hands.as_slice()[..trace.clues.public.rules().seat_count()],
            stock,
        )
        .ok()
    }
}
