//! Moving somebody's place to another device: by a code from the old one, or the host's release.

use dominoes_protocol::{ErrorCode, NoticeKind, Phase, Presence, Problem, ServerMessage};

use super::stored::Member;
use super::{PersonId, Room};
use crate::rooms::limits;
use crate::rooms::problem::wrong_phase;
use crate::rooms::text::{TokenHash, is_same_name, new_transfer_code, tidy_code};
use crate::rooms::world::Purpose;

impl Room {
    pub(super) fn begin_transfer(&mut self, id: PersonId, now: u64) -> ServerMessage {
        let code = new_transfer_code(self.world.random(Purpose::Transfer));
        let transfer = Some((TokenHash::of(&code), now + limits::TRANSFER_LIFE));
        self.stored.change_member(id, |it| it.transfer = transfer);
        let seconds = (limits::TRANSFER_LIFE / 1000) as u32;
        ServerMessage::Transfer { code, seconds }
    }

    /// Gives the place that `typed` is the code of to a new token, with the hand in play.
    pub fn transfer(&mut self, typed: &str, token: TokenHash, now: u64) -> Result<(), Problem> {
        if !self.transfer_guesses.has_one(limits::TRANSFER_GUESSES, now) {
            return Err(ErrorCode::TooManyGuesses.because("too many wrong codes at this table"));
        }
        let code = TokenHash::of(&tidy_code(typed));
        let fits = |it: &&Member| {
            it.transfer
                .as_ref()
                .is_some_and(|(own, until)| *own == code && now < *until)
        };
        let Some(id) = self.stored.members.iter().find(fits).map(|it| it.id) else {
            self.transfer_guesses.take(limits::TRANSFER_GUESSES, now);
            return Err(ErrorCode::BadTransfer.because("that code is wrong, used or too old"));
        };
        self.check_not_shuffling()?;
        self.set_token(id, Some(token), NoticeKind::Moved);
        Ok(())
    }

    /// Whoever takes over a released place is shown no tile until the next deal.
    pub(super) fn release(&mut self, by: PersonId, id: PersonId) -> Result<(), Problem> {
        // At an empty table any stranger with its code would be the host.
        if self.host() != Some(by) || !self.is_regular(by) {
            let cause =
                "only a host who owns the table, or has played a match here, may release a place";
            return Err(ErrorCode::NotHost.because(cause));
        }
        let nobody = || ErrorCode::BadRequest.because("nobody at this table has that id");
        let member = self.stored.member(id).ok_or_else(nobody)?;
        if self.presence(member) == Presence::Connected {
            return Err(wrong_phase(
                "they are connected, and can ask for a transfer code",
            ));
        }
        self.check_not_shuffling()?;
        self.stored.change_member(id, |it| {
            (it.tenure, it.claim, it.offer) = (None, None, None)
        });
        self.set_token(id, None, NoticeKind::Released);
        Ok(())
    }

    /// Gives `token` the released place of that name, if there is one.
    pub(super) fn take_over(&mut self, name: &str, token: &TokenHash) -> Option<()> {
        let mut released = self
            .stored
            .members
            .iter()
            .filter(|it| it.token_hash.is_none());
        let id = released.find(|it| is_same_name(&it.name, name))?.id;
        self.set_token(id, Some(token.clone()), NoticeKind::Returned);
        Some(())
    }

    pub(super) fn is_regular(&self, id: PersonId) -> bool {
        self.stored.owner() == Some(id) || self.stored.member(id).is_some_and(|it| it.is_regular)
    }

    fn set_token(&mut self, id: PersonId, token: Option<TokenHash>, news: NoticeKind) {
        self.stored
            .change_member(id, |it| (it.token_hash, it.transfer) = (token, None));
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
