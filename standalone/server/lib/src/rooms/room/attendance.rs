//! Whether each of a room's people is connected, and how fast they are sending. None of it is stored.

use std::collections::BTreeMap;

use dominoes_protocol::{ErrorCode, Presence, Problem};

use super::state::{Attendee, PersonId};
use crate::rooms::limits::{self, Allowance};

pub struct Attendance {
    people: BTreeMap<PersonId, Status>,
    /// How long somebody who has dropped is waited for, in milliseconds.
    grace: u64,
}

struct Status {
    presence: Presence,
    /// When a dropped person comes to count as away.
    grace_end: u64,
    emotes: Allowance,
    chat: Allowance,
    personal_changes: Allowance,
}

/// Something that one person may do only so often.
pub enum Activity {
    PlayerEmote,
    SpectatorEmote,
    Chat,
    /// A change of name or face, an offer, or a request for a code.
    PersonalChange,
}

impl Attendance {
    pub fn new(grace: u64) -> Self {
        let people = BTreeMap::new();
        Self { people, grace }
    }

    /// Keeps a status for exactly these people. A new one has yet to connect.
    pub fn track<'a>(&mut self, people: impl Iterator<Item = &'a Attendee>, now: u64) {
        let mut old = std::mem::take(&mut self.people);
        for person in people {
            let status = old.remove(&person.id).unwrap_or(Status {
                presence: Presence::Dropped,
                grace_end: now + self.grace,
                emotes: Allowance::default(),
                chat: Allowance::default(),
                personal_changes: Allowance::default(),
            });
            self.people.insert(person.id, status);
        }
    }

    /// Somebody whose place is released is away.
    pub fn presence(&self, person: &Attendee) -> Presence {
        match (self.people.get(&person.id), &person.token_hash) {
            (Some(status), Some(_)) => status.presence,
            _ => Presence::Away,
        }
    }

    pub fn is_connected(&self, person: &Attendee) -> bool {
        self.presence(person) == Presence::Connected
    }

    pub fn is_away(&self, person: &Attendee) -> bool {
        self.presence(person) == Presence::Away
    }

    pub fn set_connected(&mut self, is_connected: impl Fn(PersonId) -> bool, now: u64) {
        for (&id, status) in &mut self.people {
            if is_connected(id) {
                status.presence = Presence::Connected;
            } else if status.presence == Presence::Connected {
                status.presence = Presence::Dropped;
                status.grace_end = now + self.grace;
            }
        }
    }

    pub fn restart_grace_periods(&mut self, now: u64) {
        let grace_end = now + self.grace;
        self.dropped()
            .for_each(|status| status.grace_end = grace_end);
    }

    pub fn expire_grace_periods(&mut self, now: u64) {
        for status in self.dropped().filter(|status| status.grace_end <= now) {
            status.presence = Presence::Away;
        }
    }

    /// Ends one person's grace period early, unless they have just come back.
    pub fn end_grace_period(&mut self, id: PersonId) {
        let status = self.people.get_mut(&id);
        if let Some(status) = status.filter(|status| status.presence == Presence::Dropped) {
            status.presence = Presence::Away;
        }
    }

    fn dropped(&mut self) -> impl Iterator<Item = &mut Status> {
        let everybody = self.people.values_mut();
        everybody.filter(|status| status.presence == Presence::Dropped)
    }

    /// When somebody who has dropped will count as away.
    pub fn grace_end(&self, person: &Attendee) -> Option<u64> {
        let status = self.people.get(&person.id)?;
        (self.presence(person) == Presence::Dropped).then_some(status.grace_end)
    }

    pub fn next_grace_end(&self) -> Option<u64> {
        let everybody = self.people.values();
        let dropped = everybody.filter(|status| status.presence == Presence::Dropped);
        dropped.map(|status| status.grace_end).min()
    }

    /// Whether somebody has had no socket for a whole grace period, whoever was there to wait.
    pub fn has_gone(&self, id: PersonId, now: u64) -> bool {
        let status = self.people.get(&id);
        status
            .is_some_and(|status| status.presence != Presence::Connected && status.grace_end <= now)
    }

    /// Counts one act against its rate limit.
    pub fn count(&mut self, id: PersonId, activity: Activity, now: u64) -> Result<(), Problem> {
        let is_allowed = self
            .people
            .get_mut(&id)
            .is_some_and(|status| match activity {
                Activity::PlayerEmote => status.emotes.take(limits::PLAYER_EMOTES, now),
                Activity::SpectatorEmote => status.emotes.take(limits::SPECTATOR_EMOTES, now),
                Activity::Chat => status.chat.take(limits::CHAT, now),
                Activity::PersonalChange => {
                    status.personal_changes.take(limits::PERSONAL_CHANGES, now)
                }
            });
        if !is_allowed {
            return Err(ErrorCode::RateLimited.because("wait a little before the next one"));
        }
        Ok(())
    }
}
