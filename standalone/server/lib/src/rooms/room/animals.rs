//! People's faces: those that they pick, and different ones for those who do not.

use dominoes_protocol::{Animal, Problem};

use super::stored::Attendee;
use super::{PersonId, Room, Stored};

impl Room {
    /// A quiet table refuses it during a match, since a face could signal to a partner.
    pub(super) fn pick_animal(&mut self, id: PersonId, animal: Animal) -> Result<(), Problem> {
        self.speaker(id)?;
        self.stored.change_attendee(id, |it| {
            (it.animal, it.has_picked_animal) = (Some(animal), true);
        });
        // A match's stints keep the faces that it ended with.
        if !self.stored.is_between_matches() {
            let stints = self.stored.stints.iter_mut();
            for stint in stints.filter(|it| it.person_id == Some(id)) {
                stint.animal = Some(animal);
            }
        }
        Ok(())
    }
}

impl Stored {
    /// Gives whoever has picked none an animal that as few others have as can be, and above all
    /// nobody else in a seat. They keep the one that they have while it is as good as any.
    pub(super) fn give_out_animals(&mut self) {
        let is_seated = |it: &Attendee| self.seat_of(it.id).is_some();
        let mut people: Vec<&Attendee> = self.people.iter().collect();
        people.sort_by_key(|it| (!it.has_picked_animal, !is_seated(it)));

        let mut given: Vec<(PersonId, bool, Animal)> = Vec::new();
        for person in people {
            let sits = is_seated(person);
            let clashes = |animal: &Animal| {
                let alike = || given.iter().filter(|it| it.2 == *animal);
                let in_seats = alike().filter(|it| sits && it.1).count();
                let is_change = person.animal != Some(*animal);
                let is_held = self.people.iter().any(|it| it.animal == Some(*animal));
                (in_seats, alike().count(), is_change, is_held)
            };
            let picked = person.animal.filter(|_| person.has_picked_animal);
            let animal = picked.or_else(|| animals_for(&person.name).min_by_key(clashes));
            given.extend(animal.map(|animal| (person.id, sits, animal)));
        }
        for (id, _, animal) in given {
            self.change_attendee(id, |it| it.animal = Some(animal));
        }
    }
}

/// Every animal, from one that the name decides, so that somebody tends to have the same everywhere.
fn animals_for(name: &str) -> impl Iterator<Item = Animal> {
    let count = Animal::ALL.len();
    let first = name.bytes().map(usize::from).sum::<usize>() % count;
    Animal::ALL.into_iter().cycle().skip(first).take(count)
}
