//! The one place where a room becomes something that is sent.

use dominoes_engine::Seat;
use dominoes_protocol::any::{RoomInfo, SeatInfo, Update};
use dominoes_protocol::{DEFAULT_GAME, Person, Presence, You};
use game_module_contract::{GameError, SplitView};

use super::Room;
use super::state::{Attendee, CurrentMatch, PersonId, Shuffle};

impl Room {
    /// What anybody with the code may know.
    pub fn info(&self) -> RoomInfo {
        let state = &self.state;
        let (shuffle, current) = (state.shuffle(), state.current_match());
        let withheld = shuffle.map(Shuffle::withheld);
        let withheld = withheld.or(current.map(CurrentMatch::withheld));
        let spectators = state.spectators().map(|person| self.person(person));
        let (absent, spectators) = spectators.partition(|person| person.presence == Presence::Away);
        let game = &state.rules.game().id;
        RoomInfo {
            code: state.code.clone(),
            game: (game != DEFAULT_GAME).then(|| game.clone()),
            table: state.settings.clone(),
            phase: state.phase(),
            rules: state.rules.json().clone(),
            seats: state
                .rules
                .seats()
                .map(|seat| self.seat_info(seat))
                .collect(),
            spectators,
            absent,
            queue: state.seating.queue().to_vec(),
            teams: state.teams.names(),
            host_id: self.host(),
            owner_id: state.membership.owner(),
            paused: self.is_paused(),
            turn: current.and_then(CurrentMatch::turn),
            match_number: state.match_number,
            commitment: state.commitment(),
            seals: shuffle.and_then(Shuffle::fixed_seals),
            withheld: withheld.into_iter().flatten().copied().collect(),
            history: state.history().to_vec(),
            stints: current.map_or_else(Vec::new, |current| current.stints().to_vec()),
            notices: state.notices().to_vec(),
        }
    }

    fn seat_info(&self, seat: Seat) -> SeatInfo {
        let state = &self.state;
        let player = state.player_at(seat);
        let claimant = state.seating.claimant(seat);
        let claimant = claimant.and_then(|id| state.membership.get(id));
        SeatInfo {
            id: seat,
            name: state.name_at(seat).map(str::to_owned),
            person: player.map(|player| self.person(player)),
            bot: self.bot_level_at(seat).map(str::to_owned),
            claimed_by: claimant.map(|claimant| self.person(claimant)),
            duty: player.and_then(|player| self.duty(player)),
            offer: player.and_then(|player| state.current_match()?.offer_of(player.id)),
        }
    }

    pub(super) fn person(&self, person: &Attendee) -> Person {
        Person {
            id: person.id,
            name: person.name.clone(),
            animal: person.animal,
            presence: self.attendance.presence(person),
            released: person.token_hash.is_none(),
            guest: !person.is_member,
        }
    }

    /// One person's own place in the room.
    pub fn you(&self, id: PersonId) -> You {
        let membership = &self.state.membership;
        let is_owner = membership.owner() == Some(id);
        You {
            id,
            seat: self.state.seating.seat_of(id),
            duty: membership.get(id).and_then(|person| self.duty(person)),
            lacks_recovery_key: is_owner && !membership.has_recovery_key(),
            recovery_key_number: u32::from(is_owner) * membership.recovery_key_number(),
        }
    }

    /// One person's view of the match, in the form that is compared with their next.
    pub fn split_view(&self, id: PersonId) -> Result<Option<SplitView>, GameError> {
        let view = |current: &CurrentMatch| current.state().latest().split_view(current.viewer(id));
        self.state.current_match().map(view).transpose()
    }

    /// Everything that one person may know.
    pub fn snapshot(&self, id: PersonId, now: u64) -> Result<Update, GameError> {
        let current = self.state.current_match();
        let view = current.map(|current| current.state().view(current.viewer(id)));
        Ok(Update {
            room: self.info(),
            you: self.you(id),
            view: view.transpose()?,
            reveal: current.map_or(Ok(None), CurrentMatch::reveal)?,
            countdown: self.countdown(now),
        })
    }
}
