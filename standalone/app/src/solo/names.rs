//! Who sits at a solo table, and what they are called.

use dioxus::prelude::*;
use dominoes_client::{Character, SeatInfo};
use dominoes_engine::Seat;

use super::Solo;
use crate::browser;
use crate::preferences::{chosen, given};
use crate::text::t;

/// Names for a new match: the player's, and characters drawn by lot.
pub fn cast(seats: usize) -> Vec<String> {
    let mut waiting = Character::ALL.to_vec();
    let lots: [u8; 3] = browser::random_bytes();
    let bots = lots.map(|lot| waiting.swap_remove(usize::from(lot) % waiting.len()));
    let bots = bots.iter().map(|character| character.name().to_owned());
    [own_name()].into_iter().chain(bots).take(seats).collect()
}

/// Each seat's name as the preferences now have it.
pub fn at_table(solo: &Solo) -> Vec<String> {
    let seats = solo.game.rules().seat_count();
    let name = |seat: Seat| match (seat.index() + seats - solo.seat.index()) % seats {
        0 => own_name(),
        place => given(&chosen().read().names[place])
            .unwrap_or_else(|| solo.game.names()[seat.index()].clone()),
    };
    solo.game.rules().seats().map(name).collect()
}

/// The names, and each bot's face, which stays its own when it is renamed.
pub fn seats(solo: &Solo) -> Vec<SeatInfo> {
    let seats = solo.game.rules().seats().zip(at_table(solo));
    let info = |(seat, name): (Seat, String)| {
        let mut info = SeatInfo::default();
        info.name = Some(name);
        info.character = Character::named(&solo.game.names()[seat.index()]);
        info.character.take_if(|_| seat == solo.seat);
        info
    };
    seats.map(info).collect()
}

/// The teams' names, by side.
pub fn teams(solo: &Solo) -> Vec<String> {
    let mut teams = chosen()()
        .teams
        .map(|name| given(&name).unwrap_or_default());
    teams.rotate_left(solo.game.rules().side_of(solo.seat).index() % 2);
    teams.to_vec()
}

fn own_name() -> String {
    given(&chosen().read().names[0]).unwrap_or_else(|| t("app-you"))
}
