//! What people say, and what they call themselves.

use dominoes_protocol::{Emote, ErrorCode, Person, Phase, Problem, ServerMessage};

use super::stored::Chair;
use super::{PersonId, Room};
use crate::rooms::limits::{self, Allowance, Rate};
use crate::rooms::problem;
use crate::rooms::text::{looks_alike, tidy_chat, tidy_name};

/// How much of each of one person's rates has been used.
#[derive(Default)]
pub(super) struct Allowances {
    emotes: Allowance,
    chat: Allowance,
    fuss: Allowance,
}

impl Room {
    pub(super) fn emote(
        &mut self,
        id: PersonId,
        emote: Emote,
        now: u64,
    ) -> Result<ServerMessage, Problem> {
        let seat = self.stored.seat_of(id);
        let rate = seat.map_or(limits::SPECTATOR_EMOTES, |_| limits::PLAYER_EMOTES);
        let from = self.speaker(id)?;
        self.spend(id, |it| &mut it.emotes, rate, now)?;
        Ok(ServerMessage::Emote { from, seat, emote })
    }

    pub(super) fn chat(
        &mut self,
        id: PersonId,
        typed: &str,
        now: u64,
    ) -> Result<ServerMessage, Problem> {
        let (from, text) = (self.speaker(id)?, tidy_chat(typed)?);
        self.spend(id, |it| &mut it.chat, limits::CHAT, now)?;
        Ok(ServerMessage::Chat { from, text })
    }

    pub(super) fn rename(&mut self, id: PersonId, typed: &str) -> Result<(), Problem> {
        self.speaker(id)?;
        let name = tidy_name(typed)?;
        if self.is_name_taken(&name, id) {
            return Err(ErrorCode::NameTaken.because("somebody at this table has that name"));
        }
        self.stored.change_attendee(id, |it| it.name = name);
        Ok(())
    }

    /// Whether a bot, or a person other than `asker`, has a name like it.
    pub(super) fn is_name_taken(&self, name: &str, asker: PersonId) -> bool {
        let bots = self.stored.chairs.iter().filter_map(|chair| match chair {
            Chair::Bot { name, .. } => Some(name),
            Chair::Open | Chair::Person(_) => None,
        });
        let others = self.persons_names().filter(|&(id, _)| id != asker);
        let mut names = others.map(|(_, name)| name).chain(bots);
        names.any(|it| looks_alike(it, name))
    }

    pub(super) fn is_a_persons_name(&self, name: &str) -> bool {
        self.persons_names().any(|(_, it)| looks_alike(it, name))
    }

    /// A player who has gone still has their name in the standings.
    fn persons_names(&self) -> impl Iterator<Item = (PersonId, &String)> {
        let present = self.stored.people.iter().map(|it| (it.id, &it.name));
        present.chain(self.stored.departed.iter().map(|it| (it.id, &it.name)))
    }

    /// Somebody who may put words before the table just now.
    pub(super) fn speaker(&self, id: PersonId) -> Result<Person, Problem> {
        if self.stored.table.quiet_hands && self.stored.phase() == Phase::Playing {
            return Err(
                ErrorCode::ChatClosed.because("this table is quiet while a match is played")
            );
        }
        let attendee = self.stored.attendee(id).ok_or_else(problem::bad_token)?;
        Ok(self.person(attendee))
    }

    pub(super) fn count_fuss(&mut self, id: PersonId, now: u64) -> Result<(), Problem> {
        self.spend(id, |it| &mut it.fuss, limits::FUSS, now)
    }

    fn spend(
        &mut self,
        id: PersonId,
        which: fn(&mut Allowances) -> &mut Allowance,
        rate: Rate,
        now: u64,
    ) -> Result<(), Problem> {
        let attendance = self.attendance.get_mut(&id);
        let allowed = attendance.is_some_and(|it| which(&mut it.allowances).take(rate, now));
        let refusal = || ErrorCode::RateLimited.because("wait a little before the next one");
        allowed.then_some(()).ok_or_else(refusal)
    }
}
