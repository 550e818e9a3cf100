//! The other ways in which one hand could have been dealt, as far as a viewer knows.
//!
//! Nothing here reads a view or asks a bot. Bit masks only steer the search: the engine is the
//! judge, and a deal counts when replaying it gives the same public facts.

mod search;
#[cfg(test)]
mod tests;

use dominoes_engine::{Action, Deal, Points, Redeal, Round, Tile, TileSet};

pub(super) use self::search::Solution;
use super::world::{is_counted, is_turned_up};
use crate::Viewer;

/// Where a tile lay when the hand was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spot {
    Dealt(usize),
    Stock(usize),
}

/// A spot that the viewer could not see, and the tiles that public play leaves possible there.
#[derive(Clone, Copy, Debug)]
struct Slot {
    spot: Spot,
    possible: TileSet,
}

/// One hand, up to some move, with the viewer's own tiles set aside.
pub(super) struct Puzzle {
    opening: Round,
    closing: Round,
    moves: Vec<(Action, Points)>,
    slots: Vec<Slot>,
    /// The tile that really lay in each slot.
    truth: Vec<Tile>,
}

impl Puzzle {
    pub fn new(opening: Round, actions: &[Action], viewer: Viewer) -> Self {
        let mut closing = opening;
        let mut moves = Vec::new();
        let mut turns = Vec::new();
        for &action in actions {
            let seat = closing.turn();
            turns.push((seat.index(), action, closing.ends().fits()));
            let points = closing.apply(seat, action);
            moves.push((
                action,
                points.expect("these moves were played on this deal"),
            ));
        }
        let (slots, truth) = slots(&closing, &turns, viewer).into_iter().unzip();
        Self {
            opening,
            closing,
            moves,
            slots,
            truth,
        }
    }

    /// The deal with `tiles` in the slots.
    fn deal(&self, tiles: &[Tile]) -> Deal {
        let real = self.opening.deal();
        let unseen: TileSet = tiles.iter().copied().collect();
        let mut hands: Vec<_> = real.hands().iter().map(|&hand| hand - unseen).collect();
        let mut stock = real.stock().to_vec();
        for (slot, &tile) in self.slots.iter().zip(tiles) {
            match slot.spot {
                Spot::Dealt(seat) => hands[seat].insert(tile),
                Spot::Stock(position) => stock[position] = tile,
            }
        }
        let deal = Deal::new(&hands, &stock).expect("the tiles have only changed places");
        deal.with_leader(real.leader())
            .with_low_left(real.low_left())
    }

    /// Whether everything that the rules make public would have been the same on `deal`.
    fn looks_the_same(&self, deal: &Deal) -> bool {
        let (opening, rules) = (&self.opening, self.opening.rules());
        let Ok(mut twin) = Round::new(*rules, deal, *opening.standing()) else {
            return false;
        };
        let thrown_in = |deal: &Deal| {
            let mut doubles = deal.hands().iter().map(|&h| (h & TileSet::DOUBLES).len());
            rules.redeal() == Redeal::FiveDoubles && doubles.any(|count| count >= 5)
        };
        let replay =
            |&(action, points): &(Action, Points)| twin.apply(twin.turn(), action) == Ok(points);
        (!thrown_in(deal) || thrown_in(opening.deal()))
            && self.moves.iter().all(replay)
            && self.ends_the_same(&twin)
    }

    fn ends_the_same(&self, twin: &Round) -> bool {
        let real = &self.closing;
        let mut hands = real.rules().seats().map(|s| (real.hand(s), twin.hand(s)));
        let (counted, turned_up) = (is_counted(real), is_turned_up(real));
        (twin.leader(), twin.ending()) == (real.leader(), real.ending())
            && hands.all(|(a, b)| (!counted || a.pips() == b.pips()) && (!turned_up || a == b))
    }
}

/// Walks the turns backwards, keeping for each seat the tiles that it may have held at that time.
fn slots(closing: &Round, turns: &[(usize, Action, TileSet)], viewer: Viewer) -> Vec<(Slot, Tile)> {
    let (deal, seats) = (closing.deal(), closing.rules().seats());
    let left: TileSet = closing.stock().iter().copied().collect();
    let unplayed = seats
        .clone()
        .fold(left, |all, seat| all | closing.hand(seat));
    let unless_shown = |shown| {
        if is_turned_up(closing) {
            shown
        } else {
            unplayed
        }
    };
    let mut may_hold: Vec<_> = seats.map(|seat| unless_shown(closing.hand(seat))).collect();

    let mut slots = Vec::new();
    let mut add = |spot, possible, tile| slots.push((Slot { spot, possible }, tile));
    let mut drawn = deal.stock().len() - left.len();
    for (position, &tile) in deal.stock().iter().enumerate().skip(drawn) {
        add(Spot::Stock(position), unless_shown(left), tile);
    }
    for &(seat, action, fitting) in turns.iter().rev() {
        if action == Action::Draw {
            drawn -= 1;
            if !viewer.holds(seat) {
                add(Spot::Stock(drawn), may_hold[seat], deal.stock()[drawn]);
            }
        }
        match action.tile() {
            Some(tile) => may_hold[seat].insert(tile),
            // R6: a seat draws or passes only when nothing that it holds fits.
            None if action != Action::HandOver => may_hold[seat] = may_hold[seat] - fitting,
            // R30: any hand may hand over.
            None => {}
        }
    }
    for (seat, hand) in deal.hands().iter().enumerate() {
        for tile in hand.iter().filter(|_| !viewer.holds(seat)) {
            add(Spot::Dealt(seat), may_hold[seat], tile);
        }
    }
    slots
}
