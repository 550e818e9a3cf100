//! What the players of a match on this device are called, at the table and in the history.

use dominoes_client::{Animal, Character};
use dominoes_engine::Seat;

use super::state::Solo;
use crate::family::AppFamily;
use crate::history::Finished;
use crate::players::{Players, numbered_name};
use crate::preferences::{preferences, trimmed_name};
use crate::text::you;

impl<F: AppFamily> Solo<F> {
    /// The players as they are now named. A bot keeps its face when it is renamed.
    pub(super) fn players(&self) -> Players {
        let preferences = preferences()();
        let dealt_name = |seat: Seat| &self.game.names()[seat.index()];
        let guest = |seat| {
            let is_guest = self.guests.contains(&seat);
            is_guest.then(|| preferences.guest_among(&self.people, seat))
        };
        let name = |seat: Seat| {
            let typed = guest(seat).map_or_else(|| preferences.name(seat), |guest| guest.name);
            trimmed_name(&typed).unwrap_or_else(|| match self.level_of(seat) {
                Some(_) => dealt_name(seat).clone(),
                None if self.has_guests() => numbered_name(seat),
                None => you(),
            })
        };
        let face = |seat| self.level_of(seat).and(Character::named(dealt_name(seat)));
        let animal = |seat: Seat| -> Option<Animal> {
            match guest(seat) {
                Some(guest) => guest.animal,
                None => preferences.animal.filter(|_| seat == self.seat),
            }
        };
        let rules = self.rules();
        Players {
            stints: Vec::new(),
            names: rules.seats().map(name).collect(),
            faces: rules.seats().map(face).collect(),
            animals: rules.seats().map(animal).collect(),
            teams: (preferences.teams.iter())
                .map(|team| trimmed_name(team).unwrap_or_default())
                .collect(),
        }
    }

    /// The match as the history keeps it, once it has ended.
    pub(super) fn finished(&self) -> Option<Finished<F>> {
        let mut record = self.game.record()?;
        let players = self.players();
        record.names = players.names;
        Some(Finished {
            coached: self.coached,
            seat: Some(self.seat),
            level: Some(self.level),
            witness: self.witness.clone(),
            faces: players.faces,
            animals: players.animals,
            teams: players.teams,
            ..Finished::new(self.id.clone(), record)
        })
    }
}
