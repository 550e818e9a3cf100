//! The match on the table, and each person's part in it.

use std::collections::{BTreeMap, BTreeSet};

use dominoes_engine::{Commitment, Seat};
use dominoes_protocol::{Animal, ErrorCode, Offer, Problem, RawJson, Stint};
use game_module_contract::{GameError, Viewer};
use serde::{Deserialize, Serialize};

use super::membership::{Attendee, PersonId};
use crate::rooms::game::MatchState;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CurrentMatch<M = MatchState> {
    state: M,
    commitment: Commitment,
    /// The seats that sealed a contribution and never gave it, each time forcing a fresh secret.
    withheld: BTreeSet<Seat>,
    /// Whether it was conceded or called off. Its secret is then out, so it is never played on.
    is_stopped: bool,
    /// This alone decides whose hand a person is shown.
    access: BTreeMap<PersonId, HandAccess>,
    /// Who has had a seat at any of its deals.
    dealt_in: BTreeSet<PersonId>,
    /// Who has yet to read the last hand's result.
    readers: BTreeSet<PersonId>,
    /// Who has offered to concede or to call off the match.
    offers: BTreeMap<PersonId, Offer>,
    stints: Vec<Stint>,
}

/// The right to see a seat's hands, from the first that was dealt to this person.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct HandAccess {
    seat: Seat,
    from_hand: u32,
}

/// What a move came to.
#[derive(Clone, Copy, PartialEq)]
pub enum Moved {
    WithinHand,
    EndedHand,
    EndedMatch,
}

impl<M> CurrentMatch<M> {
    /// The same match, with the game's state in another form.
    pub fn map_state<N, E>(
        self,
        convert: impl FnOnce(M) -> Result<N, E>,
    ) -> Result<CurrentMatch<N>, E> {
        Ok(CurrentMatch {
            state: convert(self.state)?,
            commitment: self.commitment,
            withheld: self.withheld,
            is_stopped: self.is_stopped,
            access: self.access,
            dealt_in: self.dealt_in,
            readers: self.readers,
            offers: self.offers,
            stints: self.stints,
        })
    }
}

impl CurrentMatch {
    pub fn new(state: MatchState, commitment: Commitment, withheld: BTreeSet<Seat>) -> Self {
        Self {
            state,
            commitment,
            withheld,
            is_stopped: false,
            access: BTreeMap::new(),
            dealt_in: BTreeSet::new(),
            readers: BTreeSet::new(),
            offers: BTreeMap::new(),
            stints: Vec::new(),
        }
    }

    pub fn state(&self) -> &MatchState {
        &self.state
    }

    pub fn commitment(&self) -> Commitment {
        self.commitment
    }

    pub fn withheld(&self) -> &BTreeSet<Seat> {
        &self.withheld
    }

    pub fn stints(&self) -> &[Stint] {
        &self.stints
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// The seat on turn, until the match has ended or been stopped.
    pub fn turn(&self) -> Option<Seat> {
        self.state.turn().filter(|_| !self.is_stopped)
    }

    /// The proof and the record, once the match has ended or been stopped.
    pub fn reveal(&self) -> Result<Option<RawJson>, GameError> {
        let is_over = self.turn().is_none();
        is_over.then(|| self.state.reveal()).transpose()
    }

    /// Whose view a person is sent. Of a stopped match, everybody gets a spectator's.
    pub fn viewer(&self, id: PersonId) -> Viewer<'static> {
        match self.access.get(&id).filter(|_| !self.is_stopped) {
            Some(access) => Viewer::Player {
                player_id: access.seat.id(),
                first_hand: access.from_hand,
            },
            None => Viewer::Spectator,
        }
    }

    pub fn has_hand(&self, id: PersonId) -> bool {
        self.access.contains_key(&id)
    }

    pub fn is_dealt_in(&self, id: PersonId) -> bool {
        self.dealt_in.contains(&id)
    }

    /// Takes note that a person is in a seat as a hand is dealt. They are shown that hand and the
    /// later ones, unless the room's host has cancelled their token.
    pub fn deal_in(&mut self, person: &Attendee, seat: Seat) -> Result<(), GameError> {
        self.dealt_in.insert(person.id);
        if !self.has_hand(person.id) && person.token_hash.is_some() {
            self.state.take_seat(seat, &person.name)?;
            let from_hand = self.state.progress().hands_ended;
            self.access
                .insert(person.id, HandAccess { seat, from_hand });
        }
        Ok(())
    }

    /// Takes away somebody's hand and their offer.
    pub fn withdraw(&mut self, id: PersonId) {
        self.access.remove(&id);
        self.offers.remove(&id);
    }

    /// Keeps nothing of somebody who has left, but the moves that they made.
    pub fn forget(&mut self, id: PersonId) {
        self.withdraw(id);
        self.dealt_in.remove(&id);
        self.readers.remove(&id);
    }

    /// Makes a seat's move, in answer to `version` of the view. It is credited to `person`, or with
    /// none to the bot of that name.
    pub fn play(
        &mut self,
        seat: Seat,
        person: Option<&Attendee>,
        bot_name: &str,
        version: u32,
        action: &str,
    ) -> Result<Moved, Problem> {
        let current = self.state.version();
        if version != current {
            let cause = format!("the move answers version {version}, but this is {current}");
            return Err(ErrorCode::StaleVersion.because(cause));
        }
        let hands_ended = self.state.progress().hands_ended;
        self.state.play(seat, action)?;

        let (person_id, from) = (person.map(|person| person.id), version + 1);
        if Stint::of(&self.stints, seat, from).is_none_or(|last| last.person_id != person_id) {
            self.stints.push(Stint {
                seat,
                from,
                name: person.map_or(bot_name, |person| &person.name).to_owned(),
                person_id,
                animal: person.and_then(|person| person.animal),
            });
        }
        Ok(match self.state.turn() {
            None => Moved::EndedMatch,
            Some(_) if self.state.progress().hands_ended > hands_ended => Moved::EndedHand,
            Some(_) => Moved::WithinHand,
        })
    }

    /// Plays stored moves.
    pub fn replay(&mut self, moves: &str) -> Result<(), GameError> {
        self.state.replay(moves)
    }

    /// Asks these people to read the result of the hand that has ended. Offers end with a hand.
    pub fn show_hand_result(&mut self, people: impl Iterator<Item = PersonId>) {
        self.readers = people.collect();
        self.offers.clear();
    }

    pub fn is_reading(&self, id: PersonId) -> bool {
        self.readers.contains(&id)
    }

    pub fn mark_as_read(&mut self, id: PersonId) {
        self.readers.remove(&id);
    }

    pub fn stop_waiting_for_readers(&mut self) {
        self.readers.clear();
    }

    pub fn offer_of(&self, id: PersonId) -> Option<Offer> {
        self.offers.get(&id).copied()
    }

    pub fn set_offer(&mut self, id: PersonId, offer: Option<Offer>) {
        match offer {
            Some(offer) => self.offers.insert(id, offer),
            None => self.offers.remove(&id),
        };
    }

    /// Shows a person's new face on the moves that they have made.
    pub fn change_animal(&mut self, id: PersonId, animal: Animal) {
        for stint in &mut self.stints {
            if stint.person_id == Some(id) {
                stint.animal = Some(animal);
            }
        }
    }

    /// Closes the match, which counts as stopped if it had moves left. If the game cannot write
    /// its state, the match is closed all the same, and the database keeps its separate moves.
    pub fn end(&mut self) -> Result<(), GameError> {
        self.is_stopped = self.state.turn().is_some();
        self.offers.clear();
        self.state.make_checkpoint()
    }
}
