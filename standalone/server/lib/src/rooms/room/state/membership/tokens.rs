//! Which token holds each place, and the codes that move a place to another token. The room knows
//! each only by its hash.

use super::{Attendee, Membership, PersonId};
use crate::rooms::limits;
use crate::rooms::secrets::TokenHash;

impl Membership {
    pub fn holder_of(&self, token: &TokenHash) -> Option<PersonId> {
        let mut people = self.people();
        let holder = people.find(|person| person.token_hash.as_ref() == Some(token));
        holder.map(|person| person.id)
    }

    pub fn begin_transfer(&mut self, id: PersonId, code: TokenHash, now: u64) {
        let transfer = Some((code, now + limits::TRANSFER_CODE_LIFETIME));
        self.change(id, |person| person.transfer = transfer);
    }

    /// Voids somebody's token. Their place then waits for `code`, if there is one.
    pub fn release(&mut self, id: PersonId, code: Option<TokenHash>, now: u64) {
        self.change(id, |person| {
            person.token_hash = None;
            person.transfer = code.map(|code| (code, now + limits::RELEASE_CODE_LIFETIME));
        });
    }

    /// Whose place a transfer code or a release code opens.
    pub fn place_for_code(&self, code: &TokenHash, now: u64) -> Option<&Attendee> {
        self.people().find(|person| {
            let transfer = person.transfer.as_ref();
            transfer.is_some_and(|(own, expiry)| own == code && now < *expiry)
        })
    }

    /// Moves a place to a token, with the ownership if the old token had that.
    pub fn set_token(&mut self, id: PersonId, token: TokenHash) {
        let is_owner = self.owner() == Some(id);
        if let Some(ownership) = self.ownership.as_mut().filter(|_| is_owner) {
            ownership.token_hash = Some(token.clone());
        }
        self.change(id, |person| {
            person.token_hash = Some(token);
            person.transfer = None;
        });
        self.fill_ownership();
    }
}
