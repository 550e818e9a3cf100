//! A room as it is stored. It holds secrets, so none of it is `Debug`.

use std::collections::{BTreeMap, BTreeSet};

use dominoes_bot::Level;
use dominoes_engine::{Match, Rules, Seat};
use dominoes_module::{Dominoes, GameModule, Reveal};
use dominoes_protocol::{
    Animal, MatchResult, Notice, NoticeKind, Offer, PastMatch, Phase, Stint, TableSettings,
};
use serde::{Deserialize, Serialize};

use super::PersonId;
use super::format::FORMAT;
use super::membership::Ownership;
use super::shuffle::Shuffle;
use crate::rooms::limits;
use crate::rooms::standings::Namesakes;
use crate::rooms::text::TokenHash;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stored {
    format: u32,
    pub code: String,
    pub match_number: u32,
    pub(super) rules: Rules,
    pub(super) chairs: Vec<Chair>,
    pub(super) teams: Vec<String>,
    /// Whom each side's name belongs to.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) team_people: BTreeMap<usize, BTreeSet<PersonId>>,
    /// In the order in which they joined.
    pub(super) people: Vec<Attendee>,
    #[serde(default)]
    pub(super) ownership: Option<Ownership>,
    /// How many recovery keys have been asked for since the first.
    #[serde(default)]
    pub(super) recovery_key_number: u32,
    /// Whether the owner has ever removed a member.
    #[serde(default)]
    pub(super) has_removed: bool,
    /// The latest players to have gone, oldest first.
    #[serde(default)]
    pub(super) departed: Vec<Departed>,
    #[serde(default)]
    pub namesakes: Namesakes,
    pub(super) last_person_id: PersonId,
    pub(super) stage: Stage,
    /// The seats that have cost the current match a fresh secret.
    #[serde(default)]
    pub(super) withheld: BTreeSet<Seat>,
    pub(super) history: Vec<MatchResult>,
    #[serde(default)]
    pub(super) table: TableSettings,
    #[serde(default)]
    pub(super) queue: Vec<PersonId>,
    #[serde(default)]
    pub(super) stints: Vec<Stint>,
    #[serde(default)]
    pub(super) notices: Vec<Notice>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Chair {
    Open,
    Bot { level: Level, name: String },
    Person(PersonId),
}

/// A member or a guest.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Attendee {
    pub id: PersonId,
    pub name: String,
    #[serde(default)]
    pub animal: Option<Animal>,
    /// Whether that is their own choice, which nobody else's changes.
    #[serde(default)]
    pub has_picked_animal: bool,
    /// None once the host has released the place.
    pub token_hash: Option<TokenHash>,
    /// The one thing that decides whose tiles this person is shown.
    pub tenure: Option<Tenure>,
    /// The seat to take at the next deal.
    pub claim: Option<Seat>,
    /// Whether the last hand's result has yet to be read.
    pub reading: bool,
    pub wants_rematch: bool,
    pub offer: Option<Offer>,
    /// The transfer or release code that moves this place, and the time until which it does.
    pub transfer: Option<(TokenHash, u64)>,
    /// How many matches in a row they have begun in a seat.
    #[serde(default)]
    pub run: u32,
    #[serde(default)]
    pub is_member: bool,
    /// Whether they have had a seat at a deal of the current match.
    #[serde(default)]
    pub is_dealt_in: bool,
    /// Whether the standings may have a row for them.
    #[serde(default)]
    pub has_played: bool,
}

/// Somebody who has gone. Their token gives them their id again, and nobody else gets their name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Departed {
    pub id: PersonId,
    pub name: String,
    pub token_hash: TokenHash,
    /// Whether they were a member, and left of their own accord.
    #[serde(default)]
    pub was_member: bool,
}

/// A seat in the current match, from the hand that was dealt when its holder sat down.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Tenure {
    pub seat: Seat,
    pub from_hand: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Stage {
    Lobby,
    Dealing(Shuffle),
    Match(#[serde(with = "versioned")] Box<Match>),
    /// Conceded or called off. Its secret is out, so it is never played on.
    Stopped(#[serde(with = "versioned")] Box<Match>),
}

impl Stored {
    /// An empty lobby, which has yet to be given its code.
    pub fn new(rules: Rules) -> Self {
        Self {
            format: FORMAT,
            code: String::new(),
            match_number: 0,
            rules,
            chairs: vec![Chair::Open; rules.seat_count()],
            teams: vec![String::new(); rules.side_count()],
            team_people: BTreeMap::new(),
            people: Vec::new(),
            ownership: None,
            recovery_key_number: 0,
            has_removed: false,
            departed: Vec::new(),
            namesakes: Namesakes::default(),
            last_person_id: 0,
            stage: Stage::Lobby,
            withheld: BTreeSet::new(),
            history: Vec::new(),
            table: TableSettings::default(),
            queue: Vec::new(),
            stints: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub(super) fn suits_its_rules(&self) -> bool {
        let seats = self.rules.seat_count();
        let stage_fits = match &self.stage {
            Stage::Lobby | Stage::Stopped(_) => true,
            Stage::Dealing(shuffle) => shuffle.has_slots(seats),
            Stage::Match(game) => game.turn().is_none() || *game.rules() == self.rules,
        };
        let mut claims = self.people.iter().filter_map(|attendee| attendee.claim);
        stage_fits
            && self.chairs.len() == seats
            && self.teams.len() == self.rules.side_count()
            && claims.all(|seat| seat.index() < seats)
    }

    pub fn phase(&self) -> Phase {
        match &self.stage {
            Stage::Lobby => Phase::Lobby,
            Stage::Dealing(_) => Phase::Dealing,
            Stage::Match(game) if game.turn().is_some() => Phase::Playing,
            Stage::Match(_) | Stage::Stopped(_) => Phase::Ended,
        }
    }

    /// The proof and the record, if the match has ended.
    pub fn reveal(&self) -> Option<Reveal> {
        match &self.stage {
            Stage::Match(game) => Dominoes.reveal(game).ok(),
            Stage::Stopped(game) => Some(Dominoes.stop(Match::clone(game))),
            Stage::Lobby | Stage::Dealing(_) => None,
        }
    }

    /// How the match on the table ended, if it has.
    pub fn past_match(&self) -> Option<PastMatch> {
        let result = self
            .history
            .last()
            .filter(|it| it.number == self.match_number)?;
        Some(PastMatch {
            result: result.clone(),
            stints: self.stints.clone(),
        })
    }

    /// Whether it is more than a lobby that somebody opened and forgot.
    pub fn is_lasting(&self) -> bool {
        self.match_number > 0 || !self.table.name.is_empty()
    }

    pub(super) fn has_attendee(&self, id: PersonId) -> bool {
        self.attendee(id).is_some()
    }

    pub fn holder_of(&self, token: &TokenHash) -> Option<PersonId> {
        let mut people = self.people.iter();
        let holder = people.find(|attendee| attendee.token_hash.as_ref() == Some(token));
        holder.map(|attendee| attendee.id)
    }

    /// The tokens of those who have a seat in a match in progress.
    pub fn players_tokens(&self) -> Vec<TokenHash> {
        let players = self.sitters().filter(|_| !self.is_between_matches());
        players.filter_map(|it| it.token_hash.clone()).collect()
    }

    /// Tells everybody, even those who connect later, what has happened to somebody. The comings and
    /// goings of a guest who only watches are left out, or they could crowd out the rest.
    pub(super) fn announce(&mut self, kind: NoticeKind, person_id: PersonId) {
        let is_own_doing = matches!(kind, NoticeKind::Moved | NoticeKind::Left);
        let is_news =
            |it: &&Attendee| !is_own_doing || it.is_member || self.seat_of(it.id).is_some();
        let subject = self.attendee(person_id).filter(is_news);
        let Some(name) = subject.map(|it| it.name.clone()) else {
            return;
        };
        let number = self.notices.last().map_or(1, |last| last.number + 1);
        self.notices.push(Notice {
            number,
            kind,
            person_id,
            name,
        });
        self.notices
            .drain(..self.notices.len().saturating_sub(limits::NOTICES));
    }

    pub(super) fn is_between_matches(&self) -> bool {
        matches!(self.phase(), Phase::Lobby | Phase::Ended)
    }

    pub(super) fn game(&self) -> Option<&Match> {
        match &self.stage {
            Stage::Match(game) => Some(game),
            Stage::Lobby | Stage::Dealing(_) | Stage::Stopped(_) => None,
        }
    }

    pub(super) fn shuffle(&self) -> Option<&Shuffle> {
        match &self.stage {
            Stage::Dealing(shuffle) => Some(shuffle),
            Stage::Lobby | Stage::Match(_) | Stage::Stopped(_) => None,
        }
    }

    pub(super) fn attendee(&self, id: PersonId) -> Option<&Attendee> {
        self.people.iter().find(|attendee| attendee.id == id)
    }

    pub(super) fn change_attendee(&mut self, id: PersonId, change: impl FnOnce(&mut Attendee)) {
        if let Some(attendee) = self.people.iter_mut().find(|attendee| attendee.id == id) {
            change(attendee);
        }
    }

    pub(super) fn seat_of(&self, id: PersonId) -> Option<Seat> {
        self.find_chair(&Chair::Person(id))
    }

    pub(super) fn find_chair(&self, wanted: &Chair) -> Option<Seat> {
        let index = self.chairs.iter().position(|chair| chair == wanted);
        index.and_then(Seat::new)
    }

    pub(super) fn sitter(&self, seat: Seat) -> Option<&Attendee> {
        match self.chairs.get(seat.index())? {
            Chair::Person(id) => self.attendee(*id),
            Chair::Open | Chair::Bot { .. } => None,
        }
    }

    pub(super) fn sitters(&self) -> impl Iterator<Item = &Attendee> {
        self.rules.seats().filter_map(|seat| self.sitter(seat))
    }

    pub(super) fn spectators(&self) -> impl Iterator<Item = &Attendee> {
        let people = self.people.iter();
        people.filter(|attendee| self.seat_of(attendee.id).is_none())
    }

    pub(super) fn claimant(&self, seat: Seat) -> Option<&Attendee> {
        let mut people = self.people.iter();
        people.find(|attendee| attendee.claim == Some(seat))
    }

    pub(super) fn name_at(&self, seat: Seat) -> Option<String> {
        match &self.chairs[seat.index()] {
            Chair::Bot { name, .. } => Some(name.clone()),
            Chair::Open | Chair::Person(_) => {
                self.sitter(seat).map(|attendee| attendee.name.clone())
            }
        }
    }
}

/// A match beside its schema version, so that the module can bring an old one up to date.
mod versioned {
    use dominoes_engine::Match;
    use dominoes_module::{Dominoes, GameModule};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use serde_json::Value;

    #[derive(Serialize, Deserialize)]
    struct Versioned<State> {
        schema: u32,
        state: State,
    }

    pub fn serialize<S: Serializer>(state: &Match, serializer: S) -> Result<S::Ok, S::Error> {
        let schema = Dominoes.schema_version();
        Versioned { schema, state }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Box<Match>, D::Error> {
        let Versioned::<Value> { schema, state } = Versioned::deserialize(from)?;
        let game = Dominoes.migrate(&state.to_string(), schema);
        game.map(Box::new).map_err(D::Error::custom)
    }
}
