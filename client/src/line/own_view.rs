//! Takes out of a view every hand that is not this screen's.

use dominoes_engine::{Seat, View};

/// The view that the host should have sent: that of the seats which it names as its viewers and
/// which this screen `drives`.
pub(super) fn own_view(sent: &View, drives: Option<&[Seat]>) -> View {
    let owns = |seat: Seat| {
        sent.viewer_ids.contains(&seat) && drives.is_none_or(|seats| seats.contains(&seat))
    };
    let mut view = sent.clone();
    view.viewer_ids.retain(|&seat| owns(seat));
    for player in &mut view.players {
        player.hand = player.hand.filter(|_| owns(player.id));
    }
    for deal in &mut view.deals {
        deal.own.retain(|tiles| owns(tiles.player_id));
    }
    if !view.active_player_id.is_some_and(owns) {
        view.legal_actions.clear();
    }
    view
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Match, SeatSet, Secret, Style};

    use super::*;

    /// A private field that views gain later fails here until it is taken out too.
    #[test]
    fn the_result_is_the_view_that_the_engine_gives_those_seats() {
        for (seed, &style) in (0..).zip(Style::ALL) {
            let mut game = Match::new(style.into(), Secret::new([seed; 32]));
            let seats: Vec<Seat> = game.rules().seats().collect();
            while let Some(turn) = game.turn() {
                game.apply(turn, game.legal_actions(turn)[0]).unwrap();
                let sent = game.view(SeatSet::from_iter(seats.clone()));
                let drives = &seats[..game.version() as usize % (seats.len() + 1)];
                let due = game.view(SeatSet::from_iter(drives.to_vec()));
                assert_eq!(own_view(&sent, Some(drives)), due);
            }
        }
    }
}
