//! What a hand of a train game makes public.
//!
//! The events below say all of it, so the engine is not asked whether it accepts a deal. If it then
//! refuses a twin's move, or makes one by itself, it has told something more, and that is a leak.

use dominoes_engine::Tile;
use dominoes_engine::trains::{Action, Deal, Round, TileSet, TrainGames};

use crate::dominoes::family::PlayedHand;
use crate::dominoes::solver::{Event, HandHistory, PublicFacts};

pub(super) struct TrainFacts {
    real: Deal,
    history: HandHistory,
}

impl TrainFacts {
    pub fn new(hand: &PlayedHand<TrainGames>, actions: &[Action]) -> Self {
        let (rules, engine) = (
            hand.opening.public().rules(),
            hand.opening.public().engine(),
        );
        let opened = Round::new(rules, hand.number, &hand.deal);
        let (mut round, start) = opened.expect("this deal was played");
        // R45: the draw for the engine shows nothing of the hands but who came to hold it.
        let drawers = start.drawers(rules).map(|seat| (seat.index(), Event::Drew));
        let holder = start.engine_holder_id;
        let laid = holder.map(|seat| (seat.index(), Event::Laid(engine)));
        let mut events = Vec::from_iter(drawers.chain(laid));
        for &action in actions {
            let seat = round.public().turn().expect("the hand goes on");
            // R46: a seat draws or passes only when it holds nothing that it may lay.
            let lacked = Event::Lacked(round.public().playable());
            let shown: &[Event] = match action {
                Action::Play { tile, .. } => &[Event::Laid(tile)],
                Action::Draw => &[lacked, Event::Drew],
                Action::Pass => &[lacked],
                // R54: any hand may stop.
                Action::Stop => &[],
            };
            events.extend(shown.iter().map(|&event| (seat.index(), event)));
            let played = round.apply(seat, action);
            played.expect("these moves were played on this deal");
        }
        let history = HandHistory {
            dealt: hand.deal.hands().to_vec(),
            stock: hand.deal.stock().to_vec(),
            events,
            // A dealt engine was in its holder's hand, or was their tile of the last circuit drawn.
            placed: engine.into(),
            is_turned_up: is_turned_up(&round),
        };
        Self {
            real: hand.deal,
            history,
        }
    }
}

impl PublicFacts for TrainFacts {
    type Deal = Deal;

    fn history(&self) -> &HandHistory {
        &self.history
    }

    fn deal(&self, hands: &[TileSet], stock: &[Tile]) -> Deal {
        let deal = Deal::new(hands, stock).expect("the tiles have only changed places");
        deal.with_leader(self.real.leader())
    }

    fn allows(&self, _: &Deal) -> bool {
        true
    }
}

/// R49: every hand ends with the tiles turned up.
pub(super) fn is_turned_up(round: &Round) -> bool {
    round.public().outcome().is_some()
}

#[cfg(test)]
mod tests {
    use dominoes_engine::Tile;
    use dominoes_engine::trains::{
        Action, Deal, HandStart, PublicHand, Round, Rules, Style, TileSet, TrainGames,
    };
    use game_leak_scan::{Dice, Viewer};

    use super::{HandHistory, PlayedHand, PublicFacts, TrainFacts, is_turned_up};
    use crate::dominoes::solver::{Solver, tests};

    /// The facts of a hand, with what is needed to ask the engine about them.
    struct Checked(TrainFacts, Rules, Vec<Action>);

    impl Checked {
        /// All that is public once the engine has played the moves on `deal`, if it can.
        fn shown(&self, deal: &Deal) -> Option<(HandStart, PublicHand, Vec<TileSet>)> {
            let Self(_, rules, moves) = self;
            let (mut round, start) = Round::new(rules, 0, deal).ok()?;
            for &action in moves {
                round.apply(round.public().turn()?, action).ok()?;
            }
            let shown = rules.seats().filter(|_| is_turned_up(&round));
            let shown = shown.map(|seat| round.hand(seat)).collect();
            Some((start, *round.public(), shown))
        }
    }

    impl PublicFacts for Checked {
        type Deal = Deal;

        fn history(&self) -> &HandHistory {
            self.0.history()
        }

        fn deal(&self, hands: &[TileSet], stock: &[Tile]) -> Deal {
            self.0.deal(hands, stock)
        }

        fn allows(&self, deal: &Deal) -> bool {
            self.0.allows(deal)
        }
    }

    /// Each size of table, with and without house rules.
    fn solvers() -> Vec<Solver<Checked>> {
        let viewers = |seats: usize| vec![Viewer::SPECTATOR, Viewer::of([seats - 1])];
        let facts = |hand: &PlayedHand<TrainGames>, moves: &[Action]| {
            let rules = *hand.opening.public().rules();
            Checked(TrainFacts::new(hand, moves), rules, moves.to_vec())
        };
        tests::solvers(Style::ALL, 15, viewers, facts)
    }

    /// A looser account would raise false alarms, and a tighter one would narrow the twins.
    #[test]
    fn the_masks_allow_exactly_the_swaps_that_the_engine_cannot_tell() {
        let mut rng = Dice::new(1);
        let mut counts = [0; 2];
        for solver in solvers() {
            let facts = solver.facts();
            let real = facts.shown(&facts.0.real);
            for (deal, is_allowed) in (0..8).filter_map(|_| solver.random_swap(&mut rng)) {
                assert_eq!(facts.shown(&deal) == real, is_allowed, "{:?}", facts.1);
                counts[usize::from(is_allowed)] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count > 5000), "{counts:?}");
    }

    #[test]
    fn the_exhaustive_search_never_denies_a_deal_that_shuffling_finds() {
        let mut rng = Dice::new(2);
        let mut solvers = solvers();
        solvers.retain(|solver| solver.facts().1.seat_count() == 2);
        let all = solvers.len();
        solvers.retain(|solver| solver.is_deduced(&mut rng));
        assert!(solvers.len() < all / 2);
    }
}
