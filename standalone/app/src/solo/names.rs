//! Who sits at a table on this device, and what they are called.

use dominoes_client::Character;
use dominoes_engine::{Rules, Seat};

use super::Solo;
use crate::browser;
use crate::cast::{Cast, numbered};
use crate::preferences::{Guest, chosen, given};
use crate::text::you;

/// The names that a new match is stored with: the player's, and the region's regulars by lot.
pub fn drawn(rules: &Rules) -> Vec<String> {
    let mut waiting = Character::cast(rules.style());
    let lots: [u8; 3] = browser::random_bytes();
    let bots = lots.map(|lot| waiting.swap_remove(usize::from(lot) % waiting.len()));
    let bots = bots.iter().map(|character| character.name().to_owned());
    let names = [you()].into_iter().chain(bots);
    names.take(rules.seat_count()).collect()
}

/// The table as it is now named. A bot keeps its face when it is renamed.
pub fn cast(solo: &Solo) -> Cast {
    let (chosen, rules) = (chosen()(), solo.game.rules());
    let stored = |seat: Seat| &solo.game.names()[seat.index()];
    let usual = |seat: Seat| match solo.level_of(seat) {
        Some(_) => stored(seat).clone(),
        None if solo.is_shared() => numbered(seat),
        None => you(),
    };
    let picks = |seat: Seat| match solo.guests.contains(&seat) {
        true => {
            let Guest { name, animal, .. } = chosen.guest_among(&solo.people, seat);
            (name, animal)
        }
        false => {
            let animal = chosen.animal.filter(|_| seat == solo.seat);
            (chosen.names[seat.index()].clone(), animal)
        }
    };
    let name = |seat: Seat| given(&picks(seat).0).unwrap_or_else(|| usual(seat));
    let face = |seat| solo.level_of(seat).and(Character::named(stored(seat)));
    Cast {
        stints: Vec::new(),
        names: rules.seats().map(name).collect(),
        faces: rules.seats().map(face).collect(),
        animals: rules.seats().map(|seat| picks(seat).1).collect(),
        teams: chosen
            .teams
            .iter()
            .map(|it| given(it).unwrap_or_default())
            .collect(),
    }
}
