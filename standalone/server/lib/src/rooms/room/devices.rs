//! Moving somebody's place to another device: by a transfer code from the old one, by a release code
//! from the room's host, or by the owner's recovery key.

use dominoes_protocol::{ErrorCode, NoticeKind, Problem};

use super::Room;
use super::state::PersonId;
use crate::rooms::limits;
use crate::rooms::problem::wrong_phase;
use crate::rooms::secrets::TokenHash;

impl Room {
    /// Whoever takes a released place is shown no hand until the next deal.
    pub(super) fn release(
        &mut self,
        by: PersonId,
        id: PersonId,
        code: TokenHash,
        now: u64,
    ) -> Result<(), Problem> {
        self.check_host(by, "release a place")?;
        let person = self.state.membership.named(id)?;
        if self.attendance.is_connected(person) {
            let cause = "they are connected, and can ask for a transfer code";
            return Err(wrong_phase(cause));
        }
        self.check_not_shuffling()?;
        self.state.membership.release(id, Some(code), now);
        self.state.seating.drop_claim(id);
        if let Some(current) = self.state.current_match_mut() {
            current.withdraw(id);
        }
        self.state.announce(NoticeKind::Released, id);
        Ok(())
    }

    /// Gives `token` the place that `code` opens.
    pub fn redeem(&mut self, code: &TokenHash, token: TokenHash, now: u64) -> Result<(), Problem> {
        if let Some(id) = self.state.membership.place_for_recovery_key(code) {
            self.restore_owner(id, token);
            return Ok(());
        }
        let place = self.state.membership.place_for_code(code, now);
        // Only a transfer code is short enough to guess, so no guesser can lock out the other two.
        let (id, notice) = match place {
            Some(person) if person.token_hash.is_none() => (person.id, NoticeKind::Returned),
            _ if !self.transfer_guesses.has_one(limits::TRANSFER_GUESSES, now) => {
                let cause = "too many wrong codes at this table";
                return Err(ErrorCode::TooManyGuesses.because(cause));
            }
            Some(person) => {
                self.check_not_shuffling()?;
                (person.id, NoticeKind::Moved)
            }
            None => {
                self.transfer_guesses.take(limits::TRANSFER_GUESSES, now);
                return Err(ErrorCode::BadTransfer.because("that code is wrong, used or too old"));
            }
        };
        self.state.membership.set_token(id, token);
        self.state.announce(notice, id);
        Ok(())
    }

    /// Whose token this is. The owner's token takes back a place that was released.
    pub fn authenticate(&mut self, token: &TokenHash) -> Option<PersonId> {
        self.state.holder_of(token).or_else(|| {
            let id = self.state.membership.place_for_owners_token(token)?;
            self.restore_owner(id, token.clone());
            Some(id)
        })
    }

    /// The owner does not wait for a shuffle to end, since nobody else may be there to end it.
    fn restore_owner(&mut self, id: PersonId, token: TokenHash) {
        let own_seat = self.state.seating.seat_of(id);
        self.reshuffle_if_unopened(|seat| Some(seat) == own_seat);
        self.state.membership.restore_owner(token);
        self.state.announce(NoticeKind::Moved, id);
    }

    /// No place moves during a shuffle, because only the old device could open what it has sealed.
    fn check_not_shuffling(&self) -> Result<(), Problem> {
        if self.state.shuffle().is_some() {
            let cause = "the tiles are being shuffled; try again in a moment";
            return Err(wrong_phase(cause));
        }
        Ok(())
    }
}
