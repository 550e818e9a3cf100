//! Moving somebody's place to another device: by a transfer code from the old one, by the host's
//! release code, or by the owner's recovery key. The room knows each only by its hash.

use dominoes_protocol::{ErrorCode, NoticeKind, Phase, Presence, Problem};

use super::membership::Ownership;
use super::stored::Attendee;
use super::{PersonId, Room};
use crate::rooms::limits;
use crate::rooms::problem::wrong_phase;
use crate::rooms::text::TokenHash;

impl Room {
    pub(super) fn begin_transfer(&mut self, id: PersonId, code: TokenHash, now: u64) {
        let transfer = Some((code, now + limits::TRANSFER_LIFE));
        self.stored.change_attendee(id, |it| it.transfer = transfer);
    }

    /// Whoever takes a released place is shown no tile until the next deal.
    pub(super) fn release(
        &mut self,
        by: PersonId,
        id: PersonId,
        code: TokenHash,
        now: u64,
    ) -> Result<(), Problem> {
        if self.host() != Some(by) {
            return Err(ErrorCode::NotHost.because("only the host may release a place"));
        }
        if self.presence(self.stored.named(id)?) == Presence::Connected {
            return Err(wrong_phase(
                "they are connected, and can ask for a transfer code",
            ));
        }
        self.check_not_shuffling()?;
        self.stored.change_attendee(id, |it| {
            (it.token_hash, it.tenure, it.claim, it.offer) = (None, None, None, None);
            it.transfer = Some((code, now + limits::RELEASE_LIFE));
        });
        self.stored.announce(NoticeKind::Released, id);
        Ok(())
    }

    /// Gives `token` the place that `code` opens.
    pub fn redeem(&mut self, code: &TokenHash, token: TokenHash, now: u64) -> Result<(), Problem> {
        if let Some(id) = self.owners_place_if(|it| it.recovery_key_hash.as_ref() == Some(code)) {
            self.restore_owner(id, token);
            return Ok(());
        }
        let fits = |it: &&Attendee| {
            it.transfer
                .as_ref()
                .is_some_and(|(own, until)| own == code && now < *until)
        };
        let found = self.stored.people.iter().find(fits);
        let found = found.map(|it| (it.id, it.token_hash.is_none()));
        // Only a transfer code is short enough to guess, so no guesser can lock out the other two.
        if let Some((id, true)) = found {
            self.set_token(id, token, NoticeKind::Returned);
            return Ok(());
        }
        if !self.transfer_guesses.has_one(limits::TRANSFER_GUESSES, now) {
            return Err(ErrorCode::TooManyGuesses.because("too many wrong codes at this table"));
        }
        let Some((id, _)) = found else {
            self.transfer_guesses.take(limits::TRANSFER_GUESSES, now);
            return Err(ErrorCode::BadTransfer.because("that code is wrong, used or too old"));
        };
        self.check_not_shuffling()?;
        self.set_token(id, token, NoticeKind::Moved);
        Ok(())
    }

    /// Whose token this is. The owner's takes back a place that was released.
    pub fn recognize(&mut self, token: &TokenHash) -> Option<PersonId> {
        self.stored.holder_of(token).or_else(|| {
            let id = self.owners_place_if(|it| it.token_hash.as_ref() == Some(token))?;
            self.restore_owner(id, token.clone());
            Some(id)
        })
    }

    fn owners_place_if(&self, is_proved: impl FnOnce(&&Ownership) -> bool) -> Option<PersonId> {
        let ownership = self.stored.ownership.as_ref();
        ownership.filter(is_proved).map(|it| it.person)
    }

    /// It cannot wait for a shuffle to end, since nobody else may be there to end it.
    fn restore_owner(&mut self, id: PersonId, token: TokenHash) {
        if let Some(seat) = self.stored.seat_of(id) {
            self.reshuffle_if_unopened(&[seat]);
        }
        self.set_token(id, token.clone(), NoticeKind::Moved);
        if let Some(ownership) = &mut self.stored.ownership {
            ownership.token_hash = Some(token);
        }
    }

    fn set_token(&mut self, id: PersonId, token: TokenHash, news: NoticeKind) {
        let is_owner = self.stored.owner() == Some(id);
        if let Some(ownership) = self.stored.ownership.as_mut().filter(|_| is_owner) {
            ownership.token_hash = Some(token.clone());
        }
        self.stored
            .change_attendee(id, |it| (it.token_hash, it.transfer) = (Some(token), None));
        self.stored.fill_ownership();
        self.stored.announce(news, id);
    }

    /// Only the old device could open what it has sealed.
    fn check_not_shuffling(&self) -> Result<(), Problem> {
        match self.stored.phase() {
            Phase::Dealing => Err(wrong_phase(
                "the tiles are being shuffled; try again in a moment",
            )),
            Phase::Lobby | Phase::Playing | Phase::Ended => Ok(()),
        }
    }
}
