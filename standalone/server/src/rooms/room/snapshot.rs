//! The one place where a room becomes something that is sent.

use dominoes_engine::{Match, Seat, View};
use dominoes_module::{Dominoes, GameModule};
use dominoes_protocol::{RoomInfo, SeatInfo, Update, You};

use super::shuffle::Shuffle;
use super::stored::Tenure;
use super::{PersonId, Room};

impl Room {
    /// What anybody with the code may know.
    pub fn info(&self) -> RoomInfo {
        let stored = &self.stored;
        let present = stored.spectators().filter(|member| !self.is_away(member));
        RoomInfo {
            code: stored.code.clone(),
            phase: stored.phase(),
            rules: stored.rules,
            seats: stored.rules.seats().map(|it| self.seat_info(it)).collect(),
            spectators: present.map(|member| self.person(member)).collect(),
            teams: stored.teams.clone(),
            host_id: self.host(),
            match_number: stored.match_number,
            commitment: self.commitment(),
            seals: stored.shuffle().and_then(Shuffle::fixed_seals),
            withheld: stored.withheld.iter().copied().collect(),
            history: stored.history.clone(),
        }
    }

    fn seat_info(&self, seat: Seat) -> SeatInfo {
        let sitter = self.stored.sitter(seat);
        SeatInfo {
            id: seat,
            name: self.stored.name_at(seat),
            person: sitter.map(|member| self.person(member)),
            bot: self.bot_at(seat),
            claimed_by: self.stored.claimant(seat).map(|it| self.person(it)),
            duty: sitter.and_then(|member| self.duty(member)),
        }
    }

    /// What one member may know, given the room's [`Room::info`].
    pub fn update_for(&self, id: PersonId, info: &RoomInfo) -> Option<Update> {
        let member = self.stored.member(id)?;
        Some(Update {
            room: info.clone(),
            you: You {
                id,
                seat: self.stored.seat_of(id),
                duty: self.duty(member),
            },
            view: self.stored.game().map(|game| view(game, member.tenure)),
            reveal: self.stored.reveal(),
        })
    }
}

fn view(game: &Match, tenure: Option<Tenure>) -> View {
    match tenure {
        Some(Tenure { seat, from_hand }) => Dominoes.view_since(game, seat, from_hand),
        None => Dominoes.view_for(game, &[]),
    }
}
