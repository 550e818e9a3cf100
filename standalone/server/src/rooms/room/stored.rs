//! A room as it is stored. It holds secrets, so none of it is `Debug`. Rows from earlier releases must
//! still be read: a new field needs a default, and any other change a migration in the store.

use std::collections::BTreeSet;

use dominoes_bot::Level;
use dominoes_engine::{Match, Rules, Seat};
use dominoes_module::{Dominoes, GameModule, Reveal};
use dominoes_protocol::{MatchResult, Phase};
use serde::{Deserialize, Serialize};

use super::PersonId;
use super::shuffle::Shuffle;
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
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Chair {
    Open,
    Bot { level: Level, name: String },
    Person(PersonId),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Member {
    pub id: PersonId,
    pub name: String,
    pub token_hash: TokenHash,
    /// The one thing that decides whose tiles this person is shown.
    pub tenure: Option<Tenure>,
    /// The seat to take at the next deal.
    pub claim: Option<Seat>,
    /// Whether the last hand's result has yet to be read.
    pub reading: bool,
    pub wants_rematch: bool,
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
}

impl Stored {
    /// An empty lobby.
    pub fn new(code: String, rules: Rules) -> Self {
        Self {
            code,
            match_number: 0,
            rules,
            chairs: vec![Chair::Open; rules.seat_count()],
            teams: vec![String::new(); rules.side_count()],
            members: Vec::new(),
            last_person_id: 0,
            stage: Stage::Lobby,
            withheld: BTreeSet::new(),
            history: Vec::new(),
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
            Stage::Lobby => true,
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
            Stage::Match(_) => Phase::Ended,
        }
    }

    /// The proof and the record, if the match has ended.
    pub fn reveal(&self) -> Option<Reveal> {
        self.game().and_then(|game| Dominoes.reveal(game).ok())
    }

    pub fn has_member(&self, id: PersonId) -> bool {
        self.member(id).is_some()
    }

    pub fn owner_of(&self, token: &TokenHash) -> Option<PersonId> {
        let mut members = self.members.iter();
        let owner = members.find(|member| member.token_hash == *token);
        owner.map(|member| member.id)
    }

    pub(super) fn is_between_matches(&self) -> bool {
        matches!(self.phase(), Phase::Lobby | Phase::Ended)
    }

    pub(super) fn game(&self) -> Option<&Match> {
        match &self.stage {
            Stage::Match(game) => Some(game),
            Stage::Lobby | Stage::Dealing(_) => None,
        }
    }

    pub(super) fn shuffle(&self) -> Option<&Shuffle> {
        match &self.stage {
            Stage::Dealing(shuffle) => Some(shuffle),
            Stage::Lobby | Stage::Match(_) => None,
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
