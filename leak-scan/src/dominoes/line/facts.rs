//! What a hand of a line game makes public. Scores and leads depend on whole hands, so the engine is
//! the judge: a deal counts when replaying it gives the same public facts.

use dominoes_engine::{
    Action, Deal, LineGames, Outcome, Points, Redeal, Round, Showdown, Tile, TileSet, trains,
};

use crate::dominoes::family::PlayedHand;
use crate::dominoes::solver::{Event, HandHistory, PublicFacts};

pub(super) struct LineFacts {
    opening: Round,
    closing: Round,
    moves: Vec<(Action, Points)>,
    history: HandHistory,
}

impl LineFacts {
    pub fn new(hand: &PlayedHand<LineGames>, actions: &[Action]) -> Self {
        let mut closing = hand.opening;
        let (mut moves, mut events) = (Vec::new(), Vec::new());
        for &action in actions {
            let seat = closing.turn();
            // R6: a seat draws or passes only when nothing that it holds fits. R30: any hand may
            // hand over.
            if matches!(action, Action::Draw | Action::Pass) {
                let fitting = widened(closing.ends().fits());
                events.push((seat.index(), Event::Lacked(fitting)));
            }
            let drew = (action == Action::Draw).then_some(Event::Drew);
            let moved = action.tile().map(Event::Laid).or(drew);
            events.extend(moved.map(|event| (seat.index(), event)));
            let points = closing.apply(seat, action);
            let points = points.expect("these moves were played on this deal");
            moves.push((action, points));
        }
        let history = HandHistory {
            dealt: hand.deal.hands().iter().copied().map(widened).collect(),
            stock: hand.deal.stock().to_vec(),
            events,
            placed: trains::TileSet::EMPTY,
            is_turned_up: is_turned_up(&closing),
        };
        Self {
            opening: hand.opening,
            closing,
            moves,
            history,
        }
    }

    fn ends_the_same(&self, twin: &Round) -> bool {
        let real = &self.closing;
        let mut hands = real
            .rules()
            .seats()
            .map(|seat| (real.hand(seat), twin.hand(seat)));
        let (counted, turned_up) = (is_counted(real), is_turned_up(real));
        (twin.leader(), twin.ending()) == (real.leader(), real.ending())
            && hands.all(|(real, twin)| {
                (!counted || real.pips() == twin.pips()) && (!turned_up || real == twin)
            })
    }
}

impl PublicFacts for LineFacts {
    type Deal = Deal;

    fn history(&self) -> &HandHistory {
        &self.history
    }

    fn deal(&self, hands: &[trains::TileSet], stock: &[Tile]) -> Deal {
        let real = self.opening.deal();
        let hands = hands.iter().map(|it| TileSet::from_bits(it.bits() as u64));
        let deal = Deal::new(&Vec::from_iter(hands), stock);
        deal.expect("the tiles have only changed places")
            .with_leader(real.leader())
            .with_low_left(real.low_left())
    }

    fn allows(&self, deal: &Deal) -> bool {
        let opening = &self.opening;
        let rules = opening.rules();
        let Ok(mut twin) = Round::new(*rules, deal, *opening.standing()) else {
            return false;
        };
        let thrown_in = |deal: &Deal| {
            let mut doubles = deal
                .hands()
                .iter()
                .map(|&hand| (hand & TileSet::DOUBLES).len());
            rules.redeal() == Redeal::FiveDoubles && doubles.any(|count| count >= 5)
        };
        let replay =
            |&(action, points): &(Action, Points)| twin.apply(twin.turn(), action) == Ok(points);
        (!thrown_in(deal) || thrown_in(opening.deal()))
            && self.moves.iter().all(replay)
            && self.ends_the_same(&twin)
    }
}

pub(super) fn widened(tiles: TileSet) -> trains::TileSet {
    trains::TileSet::from_bits(tiles.bits().into())
}

/// R18, R19: whether the hand has ended in a count, at which each seat's pips are told.
fn is_counted(round: &Round) -> bool {
    let ending = round.ending();
    ending.is_some_and(|ending| ending.outcome != Outcome::Target)
}

/// R18: whether the tiles left in the hands have been shown.
pub(super) fn is_turned_up(round: &Round) -> bool {
    is_counted(round) && round.rules().showdown() == Showdown::Tiles
}

#[cfg(test)]
mod tests {
    use dominoes_engine::Style;
    use game_leak_scan::{Dice, Viewer};

    use super::{LineFacts, PublicFacts};
    use crate::dominoes::solver::{Solver, tests};

    fn solvers() -> Vec<Solver<LineFacts>> {
        tests::solvers(Style::ALL, 2, Viewer::all, LineFacts::new)
    }

    /// A mask that was too tight would narrow the twins, or claim a deduction that is not there.
    #[test]
    fn the_masks_forbid_no_swap_that_the_engine_accepts() {
        let mut rng = Dice::new(1);
        let mut forbidden = 0;
        for solver in solvers() {
            let swaps = (0..30).filter_map(|_| solver.random_swap(&mut rng));
            for (deal, _) in swaps.filter(|(_, is_allowed)| !is_allowed) {
                assert!(!solver.facts().allows(&deal));
                forbidden += 1;
            }
        }
        assert!(forbidden > 10_000, "only {forbidden} swaps were tested");
    }

    #[test]
    fn the_exhaustive_search_never_denies_a_deal_that_shuffling_finds() {
        let mut rng = Dice::new(2);
        let mut solvers = solvers();
        solvers.retain(|solver| solver.facts().closing.stock().len() < 2);
        solvers.retain(|solver| solver.is_deduced(&mut rng));
        assert!(solvers.len() > 10, "only {} were deduced", solvers.len());
    }
}
