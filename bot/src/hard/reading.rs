//! How likely a hidden hand makes the plays that its seat was seen to make.
//!
//! Nobody says how a seat plays, so it is taken to have one of a few manners. The last hand, whose
//! tiles were shown, tells which is likely; and no play is ever ruled out.

use dominoes_engine::{Redeal, Seat, Tile, TileSet, View};

use super::trace::{Moment, Slot, Trace};
use crate::chance::decay;
use crate::normal::{Family, Sight, UNIT, Weights};

/// A number for each manner: just as `normal`, sensibly, heaviest tile first, and at random.
pub(super) type Manners = [f32; 4];

const PRIOR: Manners = [0.3, 0.55, 0.1, 0.05];
/// How often a seat of each manner plays at random instead.
const SLIPS: Manners = [0.02, 0.1, 0.05, 1.0];
/// The gap in price over which a sensible seat's odds of a play fall by `e`.
const WARMTH: f32 = 1.8 * UNIT;
/// The weight of a deal that would have been thrown in (R3). A record may state one all the same.
const THROWN_IN: f32 = 1e-9;

/// Weighs the hands that one seat might hold.
pub(super) struct Reading<'a> {
    weights: &'static Weights,
    manners: Manners,
    /// Its plays, each with the tiles that it is known to have held then.
    moments: Vec<(&'a Moment, TileSet)>,
    /// The tiles that it is known to have been dealt, where five doubles are thrown in.
    dealt: Option<TileSet>,
}

impl<'a> Reading<'a> {
    /// Without `manners`, the seat's plays are not weighed.
    pub(super) fn new(trace: &'a Trace, seat: Seat, manners: Option<Manners>) -> Self {
        let rules = &trace.table.rules;
        let known = |is_wanted: &dyn Fn(&Slot) -> bool| -> TileSet {
            let slots = trace
                .slots
                .iter()
                .filter(|slot| slot.seat == seat && is_wanted(slot));
            slots.filter_map(|slot| slot.tile).collect()
        };
        let held = |moment: &Moment| {
            known(&|slot| {
                slot.draw <= moment.draws && slot.played_at.is_none_or(|at| at >= moment.at)
            })
        };
        let moments = trace
            .moments
            .iter()
            .filter(|moment| moment.seat == seat && manners.is_some());
        Self {
            weights: Family::of(rules).weights(),
            manners: manners.unwrap_or(PRIOR),
            moments: moments.map(|moment| (moment, held(moment))).collect(),
            dealt: (rules.redeal() == Redeal::FiveDoubles).then(|| known(&|slot| slot.draw == 0)),
        }
    }

    /// The likelihood of the seat's hidden tiles, each given with the draw that brought it.
    pub(super) fn weigh(&self, hidden: impl Iterator<Item = (usize, Tile)> + Clone) -> f32 {
        let held_after = |draws: usize| -> TileSet {
            let held = hidden.clone().filter(|&(draw, _)| draw <= draws);
            held.map(|(_, tile)| tile).collect()
        };
        let likelihood: f32 = self.by_manner(held_after).iter().sum();
        match self.dealt {
            Some(known) if ((known | held_after(0)) & TileSet::DOUBLES).len() >= 5 => {
                likelihood * THROWN_IN
            }
            _ => likelihood,
        }
    }

    fn by_manner(&self, hidden_after: impl Fn(usize) -> TileSet) -> Manners {
        let mut manners = self.manners;
        for &(moment, known) in &self.moments {
            let odds = self.odds(moment, known | hidden_after(moment.draws));
            manners = std::array::from_fn(|manner| manners[manner] * odds[manner]);
        }
        manners
    }

    /// The chance that a seat of each manner makes the moment's play from `hand`.
    fn odds(&self, moment: &Moment, hand: TileSet) -> Manners {
        let plays = moment.table.plays(hand);
        if plays.clone().nth(1).is_none() {
            return [1.0; 4];
        }
        let sight = Sight::new(&moment.table, moment.seat, hand);
        let paid = sight.price(moment.play, self.weights);
        let (mut count, mut spread, mut is_best, mut is_heaviest) = (0.0, 0.0, true, true);
        for play in plays {
            let gap = if play == moment.play {
                0
            } else {
                sight.price(play, self.weights) - paid
            };
            let odds = decay(gap.abs() as f32 / WARMTH).max(1e-6);
            spread += if gap > 0 { 1.0 / odds } else { odds };
            count += 1.0;
            is_best &= gap <= 0;
            is_heaviest &= play.0.pips() <= moment.play.0.pips();
        }
        let meant = [
            is_best.into(),
            1.0 / f32::max(spread, 1.0),
            is_heaviest.into(),
            0.0,
        ];
        std::array::from_fn(|manner| meant[manner] * (1.0 - SLIPS[manner]) + SLIPS[manner] / count)
    }
}

/// How each seat seems to play, going by the last hand.
pub(super) fn manners(view: &View) -> [Manners; 4] {
    let Some(trace) = last_hand(view) else {
        return [PRIOR; 4];
    };
    Seat::ALL.map(|seat| {
        let manners = Reading::new(&trace, seat, Some(PRIOR)).by_manner(|_| TileSet::EMPTY);
        let total: f32 = manners.iter().sum();
        manners.map(|share| share / total.max(f32::MIN_POSITIVE))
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
