//! The parts of a view that every bot starts from.

use dominoes_engine::{DealView, Seat, TileSet, View};

/// How the hand on the table began.
pub fn current_deal(view: &View) -> Option<&DealView> {
    view.deals.iter().find(|deal| deal.hand == view.hand_number)
}

/// The seat on turn and its tiles, which are the only tiles that a bot ever reads.
pub fn seat_on_turn(view: &View) -> Option<(Seat, TileSet)> {
    let seat = view.active_player_id?;
    let player = view.players.iter().find(|player| player.id == seat)?;
    Some((seat, player.hand?))
}
