//! What people say, and what they call themselves.

use dominoes_protocol::any::ServerMessage;
use dominoes_protocol::{Animal, Emote, ErrorCode, Person, Phase, Problem};

use super::Room;
use super::attendance::Activity;
use super::state::PersonId;
use crate::rooms::names::{normalize_chat, normalize_name};

impl Room {
    pub(super) fn emote(
        &mut self,
        id: PersonId,
        emote: Emote,
        now: u64,
    ) -> Result<ServerMessage, Problem> {
        let from = self.speaker(id)?;
        let seat = self.state.seating.seat_of(id);
        let activity = seat.map_or(Activity::SpectatorEmote, |_| Activity::PlayerEmote);
        self.attendance.count(id, activity, now)?;
        Ok(ServerMessage::Emote { from, seat, emote })
    }

    pub(super) fn chat(
        &mut self,
        id: PersonId,
        typed: &str,
        now: u64,
    ) -> Result<ServerMessage, Problem> {
        let from = self.speaker(id)?;
        let text = normalize_chat(typed)?;
        self.attendance.count(id, Activity::Chat, now)?;
        Ok(ServerMessage::Chat { from, text })
    }

    pub(super) fn rename(&mut self, id: PersonId, typed: &str) -> Result<(), Problem> {
        self.check_may_speak()?;
        let name = normalize_name(typed)?;
        if self.state.is_name_taken(&name, id) {
            return Err(ErrorCode::NameTaken.because("somebody at this table has that name"));
        }
        self.state.membership.rename(id, name);
        Ok(())
    }

    pub(super) fn pick_animal(&mut self, id: PersonId, animal: Animal) -> Result<(), Problem> {
        self.check_may_speak()?;
        self.state.membership.pick_animal(id, animal);
        if let Some(current) = self.state.match_in_play() {
            current.change_animal(id, animal);
        }
        Ok(())
    }

    fn speaker(&self, id: PersonId) -> Result<Person, Problem> {
        self.check_may_speak()?;
        Ok(self.person(self.state.membership.named(id)?))
    }

    /// During a match a quiet table refuses any word, name or face, which could signal to a partner.
    pub(super) fn check_may_speak(&self) -> Result<(), Problem> {
        if self.state.settings.quiet_hands && self.state.phase() == Phase::Playing {
            let cause = "this table is quiet while a match is played";
            return Err(ErrorCode::ChatClosed.because(cause));
        }
        Ok(())
    }
}
