//! Coming to a table, and leaving it.

use dominoes_engine::Seat;
use dominoes_protocol::{Animal, ErrorCode, NoticeKind, Problem};
use serde::{Deserialize, Serialize};

use super::stored::{Attendee, Chair, Departed, Stored};
use super::{PersonId, Room};
use crate::rooms::limits;
use crate::rooms::text::{TokenHash, spare_name, tidy_name};

/// A [`Join`](dominoes_protocol::Join) with no token in it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Newcomer {
    pub name: String,
    #[serde(default)]
    pub animal: Option<Animal>,
    pub watch: bool,
    pub queue: bool,
    pub former_token: Option<TokenHash>,
}

impl Room {
    /// Lets somebody in: to the first open seat, or to watch.
    pub fn join(
        &mut self,
        newcomer: &Newcomer,
        token_hash: TokenHash,
        now: u64,
    ) -> Result<PersonId, Problem> {
        let name = tidy_name(&newcomer.name)?;
        let is_theirs = |it: &Departed| Some(&it.token_hash) == newcomer.former_token.as_ref();
        let former = self.stored.departed.iter().find(|it| is_theirs(it));
        // Nobody else could ever let them in.
        let is_last_member =
            former.is_some_and(|it| it.was_member) && self.stored.members().next().is_none();
        let former = former.map(|it| it.id);
        let is_member = is_last_member || self.stored.admits_everybody();
        let takes_part = is_member || self.is_a_member_connected();
        let open = self.stored.find_chair(&Chair::Open);
        let seat = open.filter(|_| takes_part && !newcomer.watch);
        let displaced = match is_member {
            true => None,
            false => self.guest_to_displace(seat, now)?,
        };
        self.stored.departed.retain(|it| !is_theirs(it));
        if let Some(id) = displaced {
            self.depart(id);
        }
        let id = former.unwrap_or_else(|| {
            self.stored.last_person_id += 1;
            self.stored.last_person_id
        });
        self.stored.people.push(Attendee {
            id,
            name: spare_name(name, |it| self.is_name_taken(it, id)),
            animal: newcomer.animal,
            has_picked_animal: newcomer.animal.is_some(),
            token_hash: Some(token_hash),
            is_member,
            has_played: former.is_some(),
            ..Attendee::default()
        });
        match seat {
            Some(seat) => self.stored.chairs[seat.index()] = Chair::Person(id),
            None if newcomer.queue && takes_part => self.stored.queue.push(id),
            None => {}
        }
        self.stored.fill_ownership();
        self.stored.give_out_animals();
        self.sync_presence(now);
        Ok(id)
    }

    /// Where there are too many guests, one who has gone makes way. Members are counted apart, so
    /// no crowd can push one out.
    fn guest_to_displace(&self, seat: Option<Seat>, now: u64) -> Result<Option<PersonId>, Problem> {
        let stored = &self.stored;
        let watching = || stored.spectators().filter(|it| !it.is_member);
        let gallery_full = watching().count() >= limits::WATCHING_GUESTS;
        // Guests who stand up go over that limit, but never over this one.
        let room_full = stored.people.iter().filter(|it| !it.is_member).count() >= limits::GUESTS;
        if !room_full && (seat.is_some() || !gallery_full) {
            return Ok(None);
        }
        let gone = watching().find(|it| self.has_gone(it.id, now));
        let cause = format!("the room has {} guests watching", limits::WATCHING_GUESTS);
        let gone = gone.ok_or_else(|| ErrorCode::RoomFull.because(cause))?;
        Ok(Some(gone.id))
    }

    pub(super) fn leave(&mut self, id: PersonId) {
        self.stored.announce(NoticeKind::Left, id);
        if self.stored.owner() == Some(id) {
            self.stored.ownership = None;
        }
        if self.stored.owners_place() == Some(id) {
            // They took it by a release code, and it waits for the owner again.
            self.rise(id);
            (self.stored).change_attendee(id, |it| (it.token_hash, it.transfer) = (None, None));
        } else {
            self.depart(id);
        }
        self.stored.fill_ownership();
    }

    /// Takes away somebody's place. If they have a part in the table's matches, their token can fetch
    /// their id again.
    pub(super) fn depart(&mut self, id: PersonId) {
        self.rise(id);
        let has_matches = self.stored.match_number > 0;
        let Stored {
            people, departed, ..
        } = &mut self.stored;
        for gone in people.extract_if(.., |it| it.id == id) {
            let has_a_part = gone.has_played || gone.is_member && has_matches;
            departed.extend(
                gone.token_hash
                    .filter(|_| has_a_part)
                    .map(|token_hash| Departed {
                        id,
                        name: gone.name,
                        token_hash,
                        was_member: gone.is_member,
                    }),
            );
        }
        departed.drain(..departed.len().saturating_sub(limits::DEPARTED));
    }
}
