//! Who belongs to a room. Every right follows from a token or a key, and none from a name or from
//! waiting.

mod animals;
mod ownership;
mod tokens;

use dominoes_protocol::{Animal, ErrorCode, Problem};
use serde::{Deserialize, Serialize};

use crate::rooms::limits;
use crate::rooms::names::looks_alike;
use crate::rooms::secrets::TokenHash;

/// A person's public number in a room.
pub type PersonId = u32;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Membership {
    /// They are in the order in which they joined.
    people: Vec<Attendee>,
    ownership: Option<Ownership>,
    /// How many recovery keys have been asked for since the first.
    recovery_key_number: u32,
    /// Whether the owner has ever removed a member.
    has_removed: bool,
    /// The latest players to have left, oldest first.
    departed: Vec<Departed>,
    #[serde(rename = "namesakes")]
    names_before_ids: NamesBeforeIds,
    last_person_id: PersonId,
}

/// A member or a guest.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attendee {
    pub id: PersonId,
    pub name: String,
    pub animal: Option<Animal>,
    /// Whether that animal is their own choice, which nobody else's changes.
    has_picked_animal: bool,
    /// There is none while their place is released.
    pub token_hash: Option<TokenHash>,
    /// The transfer or release code that moves this place, and the time until which it does.
    transfer: Option<(TokenHash, u64)>,
    pub is_member: bool,
    /// Whether the standings may have a row for them.
    has_played: bool,
}

/// Ownership goes with a token and not with a place, so whoever releases the owner's place does not
/// gain it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Ownership {
    person: PersonId,
    /// There is none where format 1 had released the place. Ownership then goes with the place.
    token_hash: Option<TokenHash>,
    recovery_key_hash: Option<TokenHash>,
}

/// Somebody who has left. Their token gives them their id again, and nobody else gets their name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Departed {
    id: PersonId,
    name: String,
    token_hash: TokenHash,
    /// Whether they were a member, and left of their own accord.
    was_member: bool,
}

/// Format 1 knew people by name. These are the ids that its names stood for when the room left that
/// format, so that its matches count for the same people whoever has those names later.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NamesBeforeIds {
    pub last_match: u32,
    pub people: Vec<(PersonId, String)>,
}

/// A [`Join`](dominoes_protocol::Join) with no token in it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Newcomer {
    pub name: String,
    pub animal: Option<Animal>,
    pub watch: bool,
    pub queue: bool,
    pub former_token: Option<TokenHash>,
}

/// On what terms a newcomer would come in.
pub struct Admission {
    pub id: PersonId,
    pub is_member: bool,
    is_returning: bool,
}

impl Membership {
    pub fn people(&self) -> impl Iterator<Item = &Attendee> {
        self.people.iter()
    }

    pub fn members(&self) -> impl Iterator<Item = &Attendee> {
        self.people().filter(|person| person.is_member)
    }

    pub fn get(&self, id: PersonId) -> Option<&Attendee> {
        self.people().find(|person| person.id == id)
    }

    /// Somebody whom a message names.
    pub fn named(&self, id: PersonId) -> Result<&Attendee, Problem> {
        let nobody = || ErrorCode::BadRequest.because("nobody at this table has that id");
        self.get(id).ok_or_else(nobody)
    }

    pub fn is_member(&self, id: PersonId) -> bool {
        self.get(id).is_some_and(|person| person.is_member)
    }

    pub fn names_before_ids(&self) -> &NamesBeforeIds {
        &self.names_before_ids
    }

    /// Whether anybody but `except` has a name like it. A player who has left keeps their name,
    /// since it is still in the standings.
    pub fn has_name_like(&self, name: &str, except: Option<PersonId>) -> bool {
        let present = self.people().map(|person| (person.id, &person.name));
        let departed = self.departed.iter().map(|person| (person.id, &person.name));
        let mut names = present.chain(departed);
        names.any(|(id, other)| Some(id) != except && looks_alike(other, name))
    }

    /// Before the first match a newcomer is a member, but not after a removal, which that would undo.
    pub fn admission(&self, newcomer: &Newcomer, has_matches: bool) -> Admission {
        let token = newcomer.former_token.as_ref();
        let mut departed = self.departed.iter();
        let former = departed.find(|person| Some(&person.token_hash) == token);
        // With no member left, nobody else could ever let a former member in.
        let is_last_member =
            former.is_some_and(|person| person.was_member) && self.members().next().is_none();
        let is_open = !has_matches && !self.has_removed && self.has_room_for_a_member();
        Admission {
            id: former.map_or(self.last_person_id + 1, |person| person.id),
            is_member: is_last_member || is_open,
            is_returning: former.is_some(),
        }
    }

    pub fn add(
        &mut self,
        admission: &Admission,
        name: String,
        animal: Option<Animal>,
        token_hash: TokenHash,
    ) {
        self.departed.retain(|person| person.id != admission.id);
        self.last_person_id = self.last_person_id.max(admission.id);
        self.people.push(Attendee {
            id: admission.id,
            name,
            animal,
            has_picked_animal: animal.is_some(),
            token_hash: Some(token_hash),
            transfer: None,
            is_member: admission.is_member,
            has_played: admission.is_returning,
        });
        self.fill_ownership();
    }

    /// Takes somebody out. If they have a part in the room's matches, their token can fetch their
    /// id again.
    pub fn remove(&mut self, id: PersonId, has_matches: bool) {
        for person in self.people.extract_if(.., |person| person.id == id) {
            let has_a_part = person.has_played || person.is_member && has_matches;
            if let Some(token_hash) = person.token_hash.filter(|_| has_a_part) {
                self.departed.push(Departed {
                    id,
                    name: person.name,
                    token_hash,
                    was_member: person.is_member,
                });
            }
        }
        let forgotten = self.departed.len().saturating_sub(limits::DEPARTED);
        self.departed.drain(..forgotten);
        self.ownership.take_if(|ownership| ownership.person == id);
        self.fill_ownership();
    }

    /// Makes a guest a member, and tells whether they were not one already.
    pub fn admit(&mut self, by: PersonId, id: PersonId) -> Result<bool, Problem> {
        if !self.is_member(by) {
            return Err(ErrorCode::NotMember.because("only a member may let somebody in"));
        }
        if self.named(id)?.is_member {
            return Ok(false);
        }
        if !self.has_room_for_a_member() {
            let cause = format!("the table has its {} members", limits::MEMBERS);
            return Err(ErrorCode::RoomFull.because(cause));
        }
        self.change(id, |person| person.is_member = true);
        Ok(true)
    }

    /// Makes a guest of somebody whom the owner is removing, so that they cannot return as a member.
    pub fn revoke(&mut self, id: PersonId) {
        self.has_removed |= self.is_member(id);
        self.change(id, |person| person.is_member = false);
    }

    pub fn rename(&mut self, id: PersonId, name: String) {
        self.change(id, |person| person.name = name);
    }

    pub fn mark_as_played(&mut self, id: PersonId) {
        self.change(id, |person| person.has_played = true);
    }

    fn has_room_for_a_member(&self) -> bool {
        self.members().count() < limits::MEMBERS
    }

    fn change(&mut self, id: PersonId, change: impl FnOnce(&mut Attendee)) {
        if let Some(person) = self.people.iter_mut().find(|person| person.id == id) {
            change(person);
        }
    }
}
