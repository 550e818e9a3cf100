//! Who owns a room.

use dominoes_protocol::{ErrorCode, Problem};

use super::{Attendee, Membership, Ownership, PersonId};
use crate::rooms::secrets::TokenHash;

impl Ownership {
    fn of(person: &Attendee) -> Self {
        Self {
            person: person.id,
            token_hash: person.token_hash.clone(),
            recovery_key_hash: None,
        }
    }
}

impl Membership {
    /// There is no owner while the owner's place is released, or is held by somebody else.
    pub fn owner(&self) -> Option<PersonId> {
        let ownership = self.ownership.as_ref()?;
        let holder = self.get(ownership.person)?;
        (holder.token_hash == ownership.token_hash).then_some(holder.id)
    }

    pub fn check_owner(&self, id: PersonId) -> Result<(), Problem> {
        if self.owner() != Some(id) {
            return Err(ErrorCode::NotHost.because("only the table's owner may do that"));
        }
        Ok(())
    }

    /// Whether somebody has the owner's place by a release code, and so is not the owner.
    pub fn only_borrows_owners_place(&self, id: PersonId) -> bool {
        let place = self.ownership.as_ref().map(|ownership| ownership.person);
        place == Some(id) && self.owner() != Some(id)
    }

    /// A room whose owner has left goes to its earliest member.
    pub(super) fn fill_ownership(&mut self) {
        if self.ownership.is_none() {
            let heir = self.members().find(|member| member.token_hash.is_some());
            self.ownership = heir.map(Ownership::of);
        }
    }

    pub fn hand_over(&mut self, by: PersonId, id: PersonId) -> Result<(), Problem> {
        self.check_owner(by)?;
        let heir = self.named(id)?;
        if !heir.is_member || heir.token_hash.is_none() || id == by {
            let cause = "the table can go only to another member, whose place is not released";
            return Err(ErrorCode::BadRequest.because(cause));
        }
        self.ownership = Some(Ownership::of(heir));
        Ok(())
    }

    pub fn has_recovery_key(&self) -> bool {
        let ownership = self.ownership.as_ref();
        ownership.is_some_and(|ownership| ownership.recovery_key_hash.is_some())
    }

    pub fn recovery_key_number(&self) -> u32 {
        self.recovery_key_number
    }

    /// Sets the key that comes with a new room.
    pub fn set_recovery_key(&mut self, key: TokenHash) {
        if let Some(ownership) = &mut self.ownership {
            ownership.recovery_key_hash = Some(key);
        }
    }

    pub fn replace_recovery_key(&mut self, by: PersonId, key: TokenHash) -> Result<(), Problem> {
        self.check_owner(by)?;
        self.set_recovery_key(key);
        self.recovery_key_number += 1;
        Ok(())
    }

    /// The owner's place, if this is the recovery key.
    pub fn place_for_recovery_key(&self, key: &TokenHash) -> Option<PersonId> {
        let ownership = self.ownership.as_ref()?;
        (ownership.recovery_key_hash.as_ref() == Some(key)).then_some(ownership.person)
    }

    /// The owner's place, if this is the owner's token, even though the place was released.
    pub fn place_for_owners_token(&self, token: &TokenHash) -> Option<PersonId> {
        let ownership = self.ownership.as_ref()?;
        (ownership.token_hash.as_ref() == Some(token)).then_some(ownership.person)
    }

    /// Gives the owner's place and the ownership to a token.
    pub fn restore_owner(&mut self, token: TokenHash) {
        if let Some(ownership) = &mut self.ownership {
            ownership.token_hash = Some(token.clone());
            let place = ownership.person;
            self.set_token(place, token);
        }
    }
}
