//! A room as it is stored. It holds secrets, so none of it is `Debug`. Rows from earlier releases must
//! still be read: a new field needs a default, and any other change a migration in the store.

use std::collections::BTreeSet;

use dominoes_bot::Level;
use dominoes_engine::{Match, Rules, Seat};
use dominoes_module::{Dominoes, GameModule, Reveal};
use dominoes_protocol::{
    MatchResult, Notice, NoticeKind, Offer, PastMatch, Phase, Stint, TableSettings,
};
use serde::{Deserialize, Serialize};

use super::PersonId;
use super::shuffle::Shuffle;
use crate::rooms::limits;
use crate::rooms::text::TokenHash;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stored {
    pub code: String,
    pub match_number: u32,
    pub(super) rules: Rules,
    pub(super) chairs: Vec<Chair>,
    pub(super) teams: Vec<String>,
    /// In the order in which they joined.
    pub(super) members: Vec<Member>,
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

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Member {
    pub id: PersonId,
    pub name: String,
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
    /// The code that moves this place, and the time until which it does.
    pub transfer: Option<(TokenHash, u64)>,
    /// How many matches in a row they have begun in a seat.
    #[serde(default)]
    pub run: u32,
    /// Whether they have played a match to its end with the owner, or with another regular.
    #[serde(default)]
    pub is_regular: bool,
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
            code: String::new(),
            match_number: 0,
            rules,
            chairs: vec![Chair::Open; rules.seat_count()],
            teams: vec![String::new(); rules.side_count()],
            members: Vec::new(),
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

    /// Reads a stored room. The error quotes none of it.
    pub fn from_json(json: &str) -> Result<Self, &'static str> {
        let stored: Self = serde_json::from_str(json).map_err(|_| "it cannot be read")?;
        let fits = stored.suits_its_rules();
        fits.then_some(stored)
            .ok_or("its seats do not fit its rules")
    }

    fn suits_its_rules(&self) -> bool {
        let seats = self.rules.seat_count();
        let stage_fits = match &self.stage {
            Stage::Lobby | Stage::Stopped(_) => true,
            Stage::Dealing(shuffle) => shuffle.has_slots(seats),
            Stage::Match(game) => game.turn().is_none() || *game.rules() == self.rules,
        };
        let mut claims = self.members.iter().filter_map(|member| member.claim);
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

    pub(super) fn has_member(&self, id: PersonId) -> bool {
        self.member(id).is_some()
    }

    pub fn holder_of(&self, token: &TokenHash) -> Option<PersonId> {
        let mut members = self.members.iter();
        let holder = members.find(|member| member.token_hash.as_ref() == Some(token));
        holder.map(|member| member.id)
    }

    pub(super) fn owner(&self) -> Option<PersonId> {
        self.members.first().map(|member| member.id)
    }

    /// Tells everybody, even those who connect later, what has happened to somebody.
    pub(super) fn announce(&mut self, kind: NoticeKind, person_id: PersonId) {
        let Some(name) = self.member(person_id).map(|it| it.name.clone()) else {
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

    pub(super) fn member(&self, id: PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn change_member(&mut self, id: PersonId, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.members.iter_mut().find(|member| member.id == id) {
            change(member);
        }
    }

    pub(super) fn seat_of(&self, id: PersonId) -> Option<Seat> {
        self.find_chair(&Chair::Person(id))
    }

    pub(super) fn find_chair(&self, wanted: &Chair) -> Option<Seat> {
        let index = self.chairs.iter().position(|chair| chair == wanted);
        index.and_then(Seat::new)
    }

    pub(super) fn sitter(&self, seat: Seat) -> Option<&Member> {
        match self.chairs.get(seat.index())? {
            Chair::Person(id) => self.member(*id),
            Chair::Open | Chair::Bot { .. } => None,
        }
    }

    pub(super) fn sitters(&self) -> impl Iterator<Item = &Member> {
        self.rules.seats().filter_map(|seat| self.sitter(seat))
    }

    pub(super) fn spectators(&self) -> impl Iterator<Item = &Member> {
        let members = self.members.iter();
        members.filter(|member| self.seat_of(member.id).is_none())
    }

    pub(super) fn claimant(&self, seat: Seat) -> Option<&Member> {
        let mut members = self.members.iter();
        members.find(|member| member.claim == Some(seat))
    }

    pub(super) fn name_at(&self, seat: Seat) -> Option<String> {
        match &self.chairs[seat.index()] {
            Chair::Bot { name, .. } => Some(name.clone()),
            Chair::Open | Chair::Person(_) => self.sitter(seat).map(|member| member.name.clone()),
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
