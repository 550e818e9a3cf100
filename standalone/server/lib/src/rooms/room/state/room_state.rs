//! The parts of a stored room, and the changes that touch several of them at once.

use std::collections::BTreeSet;

use dominoes_engine::{Commitment, Seat};
use dominoes_protocol::{MatchResult, Notice, NoticeKind, PastMatch, Phase, TableSettings};
use serde::{Deserialize, Serialize};

use super::current_match::CurrentMatch;
use super::membership::{Attendee, Membership, NamesBeforeIds, PersonId};
use super::seating::{Occupant, Seating, bot_name};
use super::shuffle::Shuffle;
use super::teams::Teams;
use crate::rooms::game::{DEFAULT_LEVEL, MatchState, TableRules};
use crate::rooms::limits;
use crate::rooms::names::{looks_alike, unused_name};
use crate::rooms::secrets::TokenHash;

/// The rules and the match are type parameters so that a row can be read before its game is known.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RoomState<R = TableRules, M = MatchState> {
    pub code: String,
    /// How many matches have been started.
    pub(in crate::rooms::room) match_number: u32,
    pub(in crate::rooms::room) rules: R,
    pub(in crate::rooms::room) settings: TableSettings,
    pub(in crate::rooms::room) membership: Membership,
    pub(in crate::rooms::room) seating: Seating,
    pub(in crate::rooms::room) teams: Teams,
    pub(in crate::rooms::room) stage: Stage<M>,
    pub(super) history: Vec<MatchResult>,
    pub(super) notices: Vec<Notice>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage<M = MatchState> {
    Lobby,
    Dealing(Shuffle),
    /// A match that goes on, or the last one to have ended.
    Match(Box<CurrentMatch<M>>),
}

impl RoomState {
    /// An empty lobby, which has yet to be given its code.
    pub fn new(rules: TableRules) -> Self {
        Self {
            code: String::new(),
            match_number: 0,
            settings: TableSettings::default(),
            membership: Membership::default(),
            seating: Seating::new(rules.seat_count()),
            teams: Teams::new(rules.side_count()),
            rules,
            stage: Stage::Lobby,
            history: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn phase(&self) -> Phase {
        match &self.stage {
            Stage::Lobby => Phase::Lobby,
            Stage::Dealing(_) => Phase::Dealing,
            Stage::Match(current) if current.turn().is_some() => Phase::Playing,
            Stage::Match(_) => Phase::Ended,
        }
    }

    pub fn is_between_matches(&self) -> bool {
        matches!(self.phase(), Phase::Lobby | Phase::Ended)
    }

    /// Whether the room has a match or a name, and so is kept. Any other lobby is deleted once unused.
    pub fn is_lasting(&self) -> bool {
        self.match_number > 0 || !self.settings.name.is_empty()
    }

    pub fn shuffle(&self) -> Option<&Shuffle> {
        match &self.stage {
            Stage::Dealing(shuffle) => Some(shuffle),
            Stage::Lobby | Stage::Match(_) => None,
        }
    }

    pub fn shuffle_mut(&mut self) -> Option<&mut Shuffle> {
        match &mut self.stage {
            Stage::Dealing(shuffle) => Some(shuffle),
            Stage::Lobby | Stage::Match(_) => None,
        }
    }

    pub fn current_match(&self) -> Option<&CurrentMatch> {
        match &self.stage {
            Stage::Match(current) => Some(current),
            Stage::Lobby | Stage::Dealing(_) => None,
        }
    }

    pub fn current_match_mut(&mut self) -> Option<&mut CurrentMatch> {
        match &mut self.stage {
            Stage::Match(current) => Some(current),
            Stage::Lobby | Stage::Dealing(_) => None,
        }
    }

    /// The current match, unless it has ended.
    pub fn match_in_play(&mut self) -> Option<&mut CurrentMatch> {
        let current = self.current_match_mut();
        current.filter(|current| current.turn().is_some())
    }

    pub fn commitment(&self) -> Option<Commitment> {
        match &self.stage {
            Stage::Lobby => None,
            Stage::Dealing(shuffle) => Some(self.rules.commitment(shuffle.secret())),
            Stage::Match(current) => Some(current.commitment()),
        }
    }

    /// The latest results, oldest first.
    pub fn history(&self) -> &[MatchResult] {
        &self.history
    }

    pub fn add_to_history(&mut self, result: MatchResult) {
        push_bounded(&mut self.history, result, limits::HISTORY);
    }

    /// How the current match ended, if it has.
    pub fn past_match(&self) -> Option<PastMatch> {
        let last = self.history.last();
        let result = last.filter(|result| result.number == self.match_number)?;
        Some(PastMatch {
            result: result.clone(),
            stints: self.current_match()?.stints().to_vec(),
        })
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Tells everybody, even those who connect later, what has happened to somebody. The comings and
    /// goings of a guest who only watches are left out, or they could crowd out the rest.
    pub fn announce(&mut self, kind: NoticeKind, person_id: PersonId) {
        let Some(person) = self.membership.get(person_id) else {
            return;
        };
        let only_watches = !person.is_member && self.seating.seat_of(person_id).is_none();
        if only_watches && matches!(kind, NoticeKind::Moved | NoticeKind::Left) {
            return;
        }
        let notice = Notice {
            number: self.notices.last().map_or(1, |last| last.number + 1),
            kind,
            person_id,
            name: person.name.clone(),
        };
        push_bounded(&mut self.notices, notice, limits::NOTICES);
    }

    pub fn names_before_ids(&self) -> &NamesBeforeIds {
        self.membership.names_before_ids()
    }

    pub fn holder_of(&self, token: &TokenHash) -> Option<PersonId> {
        self.membership.holder_of(token)
    }

    /// The tokens of those who have a seat in a match in progress.
    pub fn players_tokens(&self) -> Vec<TokenHash> {
        let players = self.players().filter(|_| !self.is_between_matches());
        let tokens = players.filter_map(|player| player.token_hash.clone());
        tokens.collect()
    }

    /// The person in a seat.
    pub fn player_at(&self, seat: Seat) -> Option<&Attendee> {
        self.membership.get(self.seating.person_at(seat)?)
    }

    /// The people who have a seat.
    pub fn players(&self) -> impl Iterator<Item = &Attendee> {
        self.rules.seats().filter_map(|seat| self.player_at(seat))
    }

    /// The people who have none.
    pub fn spectators(&self) -> impl Iterator<Item = &Attendee> {
        let people = self.membership.people();
        people.filter(|person| self.seating.seat_of(person.id).is_none())
    }

    /// The ids of the seated people, for each side.
    pub fn people_by_side(&self) -> Vec<BTreeSet<PersonId>> {
        let people = |side| {
            let seats = self.rules.seats_of(&[side]).into_iter();
            let seated = seats.filter_map(|seat| self.seating.person_at(seat));
            seated.collect()
        };
        (0..self.rules.side_count()).map(people).collect()
    }

    /// The name of a seat's person or bot.
    pub fn name_at(&self, seat: Seat) -> Option<&str> {
        let person = self.player_at(seat).map(|player| player.name.as_str());
        person.or_else(|| Some(&self.seating.bot_at(seat)?.name))
    }

    /// Whether a bot, or a person other than `asker`, has a name like it.
    pub fn is_name_taken(&self, name: &str, asker: PersonId) -> bool {
        self.membership.has_name_like(name, Some(asker))
            || self.seating.bots().any(|bot| looks_alike(&bot.name, name))
    }

    /// A bot whose name is no person's.
    pub fn new_bot(&self, level: &str, name: String) -> Occupant {
        let name = unused_name(name, |name| self.membership.has_name_like(name, None));
        Occupant::bot(level, name)
    }

    /// Takes away somebody's seat and any right to one. Once play has begun, a bot gets the seat.
    pub fn unseat(&mut self, id: PersonId) {
        if let Some(seat) = self.seating.seat_of(id) {
            let successor = match self.stage {
                Stage::Lobby => Occupant::Open,
                Stage::Dealing(_) | Stage::Match(_) => self.new_bot(DEFAULT_LEVEL, bot_name(seat)),
            };
            self.seating.put(seat, successor);
        }
        self.seating.withdraw(id);
        if let Some(current) = self.match_in_play() {
            current.withdraw(id);
        }
    }

    /// Takes away somebody's whole place in the room.
    pub fn remove_person(&mut self, id: PersonId) {
        self.unseat(id);
        self.seating.forget(id);
        if let Some(current) = self.current_match_mut() {
            current.forget(id);
        }
        self.membership.remove(id, self.match_number > 0);
    }

    /// Brings up to date what follows from who sits where: the teams' names and people's faces.
    pub fn follow_seating(&mut self) {
        if self.teams.any_is_named() {
            let sides = self.people_by_side();
            match self.is_between_matches() {
                true => self.teams.follow_people(&sides),
                false => self.teams.add_people(sides),
            }
        }
        let seating = &self.seating;
        self.membership
            .assign_animals(|id| seating.seat_of(id).is_some());
    }
}

/// Adds to a list that keeps only its latest items.
fn push_bounded<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}
