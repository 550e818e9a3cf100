//! Who may do what. Every right follows from a token or a key, and none from a name or from waiting.

use dominoes_protocol::{ErrorCode, NoticeKind, Problem};
use serde::{Deserialize, Serialize};

use super::stored::{Attendee, Stored};
use super::{PersonId, Room};
use crate::rooms::limits;
use crate::rooms::text::TokenHash;

/// It goes with a token and not with a place, so whoever releases the owner's place does not gain it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Ownership {
    pub person: PersonId,
    /// None where format 1 had released the place. It then goes with the place, as it did there.
    pub token_hash: Option<TokenHash>,
    pub recovery_key_hash: Option<TokenHash>,
}

impl Ownership {
    pub fn of(attendee: &Attendee) -> Self {
        Self {
            person: attendee.id,
            token_hash: attendee.token_hash.clone(),
            recovery_key_hash: None,
        }
    }
}

impl Stored {
    /// Whose place is the owner's, whoever holds it.
    pub(super) fn owners_place(&self) -> Option<PersonId> {
        self.ownership.as_ref().map(|it| it.person)
    }

    pub(super) fn owner(&self) -> Option<PersonId> {
        let ownership = self.ownership.as_ref()?;
        let holder = self.attendee(ownership.person)?;
        (holder.token_hash == ownership.token_hash).then_some(holder.id)
    }

    pub(super) fn lacks_recovery_key(&self, id: PersonId) -> bool {
        let has_none = |it: &Ownership| it.recovery_key_hash.is_none();
        self.owner() == Some(id) && self.ownership.as_ref().is_some_and(has_none)
    }

    /// A table whose owner has left goes to its earliest member.
    pub(super) fn fill_ownership(&mut self) {
        if self.ownership.is_none() {
            let heir = self.members().find(|it| it.token_hash.is_some());
            self.ownership = heir.map(Ownership::of);
        }
    }

    pub(super) fn members(&self) -> impl Iterator<Item = &Attendee> {
        self.people.iter().filter(|it| it.is_member)
    }

    pub(super) fn is_member(&self, id: PersonId) -> bool {
        self.attendee(id).is_some_and(|it| it.is_member)
    }

    /// Whether somebody who joins now is a member. After a removal nobody is, or it could be undone.
    pub(super) fn admits_everybody(&self) -> bool {
        self.match_number == 0 && !self.has_removed && self.has_room_for_a_member()
    }

    fn has_room_for_a_member(&self) -> bool {
        self.members().count() < limits::MEMBERS
    }

    /// Somebody whom a message names.
    pub(super) fn named(&self, id: PersonId) -> Result<&Attendee, Problem> {
        let nobody = || ErrorCode::BadRequest.because("nobody at this table has that id");
        self.attendee(id).ok_or_else(nobody)
    }
}

impl Room {
    pub(super) fn host(&self) -> Option<PersonId> {
        let stored = &self.stored;
        let owner = stored.owner().and_then(|id| stored.attendee(id));
        let mut in_order = owner.into_iter().chain(stored.members());
        in_order.find(|it| !self.is_away(it)).map(|it| it.id)
    }

    /// Whether somebody may take a seat, or have a say in the table.
    pub(super) fn may_take_part(&self, id: PersonId) -> bool {
        self.stored.is_member(id) || self.is_a_member_connected()
    }

    pub(super) fn check_may_take_part(&self, id: PersonId) -> Result<(), Problem> {
        let cause = "until a member is connected, a guest can only watch";
        let refusal = || ErrorCode::NoMemberConnected.because(cause);
        self.may_take_part(id).then_some(()).ok_or_else(refusal)
    }

    pub(super) fn check_owner(&self, id: PersonId) -> Result<(), Problem> {
        let refusal = || ErrorCode::NotHost.because("only the table's owner may do that");
        let is_owner = self.stored.owner() == Some(id);
        is_owner.then_some(()).ok_or_else(refusal)
    }

    pub(super) fn admit(&mut self, by: PersonId, id: PersonId) -> Result<(), Problem> {
        if !self.stored.is_member(by) {
            return Err(ErrorCode::NotMember.because("only a member may let somebody in"));
        }
        if self.stored.named(id)?.is_member {
            return Ok(());
        }
        if !self.stored.has_room_for_a_member() {
            let cause = format!("the table has its {} members", limits::MEMBERS);
            return Err(ErrorCode::RoomFull.because(cause));
        }
        self.stored.change_attendee(id, |it| it.is_member = true);
        self.stored.announce(NoticeKind::Admitted, id);
        Ok(())
    }

    pub(super) fn remove(&mut self, by: PersonId, id: PersonId) -> Result<(), Problem> {
        self.check_owner(by)?;
        if self.stored.named(id)?.id == by {
            return Err(ErrorCode::BadRequest.because("the owner can leave, but not be removed"));
        }
        self.stored.has_removed |= self.stored.is_member(id);
        self.stored.announce(NoticeKind::Removed, id);
        self.stored.change_attendee(id, |it| it.is_member = false);
        self.depart(id);
        Ok(())
    }

    pub(super) fn hand_over(&mut self, by: PersonId, id: PersonId) -> Result<(), Problem> {
        self.check_owner(by)?;
        let heir = self.stored.named(id)?;
        if !heir.is_member || heir.token_hash.is_none() || id == by {
            let cause = "the table can go only to another member, whose place is not released";
            return Err(ErrorCode::BadRequest.because(cause));
        }
        self.stored.ownership = Some(Ownership::of(heir));
        self.stored.announce(NoticeKind::MadeOwner, id);
        Ok(())
    }

    pub fn set_recovery_key(&mut self, by: PersonId, key: TokenHash) -> Result<(), Problem> {
        self.check_owner(by)?;
        if let Some(ownership) = &mut self.stored.ownership {
            ownership.recovery_key_hash = Some(key);
        }
        Ok(())
    }
}
