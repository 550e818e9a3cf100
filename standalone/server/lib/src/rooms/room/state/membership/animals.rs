//! People's faces: those that they pick, and different ones for those who pick none.

use dominoes_protocol::Animal;

use super::{Attendee, Membership, PersonId};

struct Assigned {
    id: PersonId,
    is_seated: bool,
    animal: Animal,
}

impl Membership {
    pub fn pick_animal(&mut self, id: PersonId, animal: Animal) {
        self.change(id, |person| {
            person.animal = Some(animal);
            person.has_picked_animal = true;
        });
    }

    /// Gives whoever has picked none an animal that as few others have as can be, and above all
    /// nobody else in a seat. They keep the one that they have while it is as good as any.
    pub fn assign_animals(&mut self, is_seated: impl Fn(PersonId) -> bool) {
        let mut people: Vec<&Attendee> = self.people().collect();
        people.sort_by_key(|person| (!person.has_picked_animal, !is_seated(person.id)));

        let mut assigned: Vec<Assigned> = Vec::new();
        for person in people {
            let (id, is_seated) = (person.id, is_seated(person.id));
            let clashes = |&animal: &Animal| {
                let alike = || assigned.iter().filter(|other| other.animal == animal);
                let in_seats = alike().filter(|other| is_seated && other.is_seated).count();
                let is_change = person.animal != Some(animal);
                let is_held = self.people().any(|other| other.animal == Some(animal));
                (in_seats, alike().count(), is_change, is_held)
            };
            let picked = person.animal.filter(|_| person.has_picked_animal);
            let animal = picked.or_else(|| animals_for(&person.name).min_by_key(clashes));
            assigned.extend(animal.map(|animal| Assigned {
                id,
                is_seated,
                animal,
            }));
        }
        for Assigned { id, animal, .. } in assigned {
            self.change(id, |person| person.animal = Some(animal));
        }
    }
}

/// Every animal, from one that the name decides, so that somebody tends to have the same everywhere.
fn animals_for(name: &str) -> impl Iterator<Item = Animal> {
    let count = Animal::ALL.len();
    let first = name.bytes().map(usize::from).sum::<usize>() % count;
    Animal::ALL.into_iter().cycle().skip(first).take(count)
}
