//! The one place where a room becomes something that is sent.

use dominoes_engine::{Match, Seat, View};
use dominoes_module::{Dominoes, GameModule};
use dominoes_protocol::{Countdown, Presence, RoomInfo, SeatInfo, Update, You};

use super::shuffle::Shuffle;
use super::stored::{Stage, Tenure};
use super::{PersonId, Room};

/// The part of an update that is made for each person.
pub struct Own {
    pub you: You,
    pub view: Option<View>,
    pub countdown: Option<Countdown>,
}

impl Room {
    /// What anybody with the code may know.
    pub fn info(&self) -> RoomInfo {
        let stored = &self.stored;
        let spectators = stored.spectators().map(|attendee| self.person(attendee));
        let (absent, spectators) = spectators.partition(|it| it.presence == Presence::Away);
        RoomInfo {
            code: stored.code.clone(),
            table: stored.table.clone(),
            phase: stored.phase(),
            rules: stored.rules,
            seats: stored.rules.seats().map(|it| self.seat_info(it)).collect(),
            spectators,
            absent,
            queue: stored.queue.clone(),
            teams: stored.teams.clone(),
            host_id: self.host(),
            owner_id: stored.owner(),
            paused: self.is_paused(),
            turn: stored.game().and_then(Match::turn),
            match_number: stored.match_number,
            commitment: self.commitment(),
            seals: stored.shuffle().and_then(Shuffle::fixed_seals),
            withheld: stored.withheld.iter().copied().collect(),
            history: stored.history.clone(),
            stints: stored.stints.clone(),
            notices: stored.notices.clone(),
        }
    }

    fn seat_info(&self, seat: Seat) -> SeatInfo {
        let sitter = self.stored.sitter(seat);
        SeatInfo {
            id: seat,
            name: self.stored.name_at(seat),
            person: sitter.map(|attendee| self.person(attendee)),
            bot: self.bot_at(seat),
            claimed_by: self.stored.claimant(seat).map(|it| self.person(it)),
            duty: sitter.and_then(|attendee| self.duty(attendee)),
            offer: sitter.and_then(|attendee| attendee.offer),
        }
    }

    /// What one person may know, beside the room's [`Room::info`].
    pub fn own_part(&self, id: PersonId, now: u64) -> Option<Own> {
        let attendee = self.stored.attendee(id)?;
        let is_owner = self.stored.owner() == Some(id);
        Some(Own {
            you: You {
                id,
                seat: self.stored.seat_of(id),
                duty: self.duty(attendee),
                lacks_recovery_key: self.stored.lacks_recovery_key(id),
                recovery_key_number: if is_owner {
                    self.stored.recovery_key_number
                } else {
                    0
                },
            },
            view: match &self.stored.stage {
                Stage::Match(game) => Some(view(game, attendee.tenure)),
                Stage::Stopped(game) => Some(view(game, None)),
                Stage::Lobby | Stage::Dealing(_) => None,
            },
            countdown: self.countdown(now),
        })
    }

    pub fn snapshot(&self, info: &RoomInfo, own: &Own) -> Update {
        Update {
            room: info.clone(),
            you: own.you.clone(),
            view: own.view.clone(),
            reveal: self.stored.reveal(),
            countdown: own.countdown,
        }
    }
}

fn view(game: &Match, tenure: Option<Tenure>) -> View {
    match tenure {
        Some(Tenure { seat, from_hand }) => Dominoes.view_since(game, seat, from_hand),
        None => Dominoes.view_for(game, &[]),
    }
}
