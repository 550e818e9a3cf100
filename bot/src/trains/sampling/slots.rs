//! What the draws and passes of a hand have shown about each hidden tile.

use dominoes_engine::Seat;
use dominoes_engine::trains::{Action, PublicHand, TileSet};

use crate::trains::seat_view::SeatView;

/// A place in another seat's hand, and the tiles that could be there.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub seat: Seat,
    pub allowed: TileSet,
}

/// A slot for each tile in the other seats' hands. `None` if the log contradicts itself.
///
/// A seat that draws or passes holds no playable tile, but that says nothing of the tiles that it
/// draws later. So each slot has its own limits, and an older slot has all those of a newer one.
pub fn hidden_slots(own: &SeatView) -> Option<Vec<Slot>> {
    let rules = &own.view.rules;
    let mut public = PublicHand::new(rules, &own.view.deals.last()?.start)?;
    let anything = public.unlaid();
    let dealt = |seat| vec![anything; public.hand_count(seat)];
    let mut hands = Vec::from_iter(rules.seats().map(dealt));
    for entry in own.view.hand_log() {
        let hand = hands.get_mut(entry.player_id.index())?;
        match entry.action {
            // Emptying the oldest slot that could hold the tile rules out no possible hand.
            Action::Play { tile, .. } => {
                hand.remove(hand.iter().position(|allowed| allowed.contains(tile))?);
            }
            Action::Draw | Action::Pass => {
                let playable = public.playable();
                for allowed in hand.iter_mut() {
                    *allowed = *allowed - playable;
                }
                hand.extend((entry.action == Action::Draw).then_some(anything));
            }
            Action::Stop => {}
        }
        public.apply(entry.player_id, entry.action).ok()?;
    }
    let others = rules
        .seats()
        .zip(hands)
        .filter(|&(seat, _)| seat != own.seat);
    let slots =
        others.flat_map(|(seat, hand)| hand.into_iter().map(move |allowed| Slot { seat, allowed }));
    Some(slots.collect())
}
