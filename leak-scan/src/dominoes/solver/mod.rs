//! Finding another way in which one hand could have been dealt, as far as a viewer knows.
//!
//! Nothing here reads a view or asks a bot. Bit masks only steer the search: the engine is the
//! judge, and a deal counts when replaying it gives the same public facts.

mod search;
#[cfg(test)]
mod tests;

use dominoes_engine::{Action, Deal, Points, Redeal, Round, Tile, TileSet};
use game_leak_scan::Viewer;

use super::world::{is_counted, is_turned_up};

/// The outcome of looking for another deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Solution {
    Another(Deal),
    /// Every other arrangement was tried, and none fits.
    Unique,
    /// The search gave up.
    Unknown,
}

/// Where a tile lay when the hand was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DealPlace {
    Dealt(usize),
    Stock(usize),
}

/// A place that the viewer could not see, and the tiles that public play leaves possible there.
#[derive(Clone, Copy, Debug)]
struct Slot {
    place: DealPlace,
    possible: TileSet,
}

/// One hand, up to some move, with the viewer's own tiles set aside.
pub(super) struct Solver {
    opening: Round,
    closing: Round,
    moves: Vec<(Action, Points)>,
    slots: Vec<Slot>,
    /// The tile that really lay in each slot.
    real_tiles: Vec<Tile>,
}

impl Solver {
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
        let (slots, real_tiles) = slots(&closing, &turns, viewer).into_iter().unzip();
        Self {
            opening,
            closing,
            moves,
            slots,
            real_tiles,
        }
    }

    /// The deal with `tiles` in the slots.
    fn deal(&self, tiles: &[Tile]) -> Deal {
        let real = self.opening.deal();
        let unseen: TileSet = tiles.iter().copied().collect();
        let mut hands: Vec<_> = real.hands().iter().map(|&hand| hand - unseen).collect();
        let mut stock = real.stock().to_vec();
        for (slot, &tile) in self.slots.iter().zip(tiles) {
            match slot.place {
                DealPlace::Dealt(seat) => hands[seat].insert(tile),
                DealPlace::Stock(position) => stock[position] = tile,
            }
        }
        let deal = Deal::new(&hands, &stock).expect("the tiles have only changed places");
        deal.with_leader(real.leader())
            .with_low_left(real.low_left())
    }

    /// Whether everything that the rules make public would have been the same on `deal`.
    fn looks_the_same(&self, deal: &Deal) -> bool {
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

/// Walks the turns backwards, keeping for each seat the tiles that it may have held at that time.
fn slots(closing: &Round, turns: &[(usize, Action, TileSet)], viewer: Viewer) -> Vec<(Slot, Tile)> {
    let deal = closing.deal();
    let seats = closing.rules().seats();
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
    let mut add = |place, possible, tile| slots.push((Slot { place, possible }, tile));
    let mut drawn = deal.stock().len() - left.len();
    for (position, &tile) in deal.stock().iter().enumerate().skip(drawn) {
        add(DealPlace::Stock(position), unless_shown(left), tile);
    }
    for &(seat, action, fitting) in turns.iter().rev() {
        if action == Action::Draw {
            drawn -= 1;
            if !viewer.holds(seat) {
                add(DealPlace::Stock(drawn), may_hold[seat], deal.stock()[drawn]);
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
            add(DealPlace::Dealt(seat), may_hold[seat], tile);
        }
    }
    slots
}
