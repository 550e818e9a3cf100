//! The end of a match: played out, conceded or called off.

use dominoes_protocol::{Offer, Problem};

use super::Room;
use super::state::{Ending, PersonId};
use crate::rooms::problem::wrong_phase;

impl Room {
    pub(super) fn offer(&mut self, id: PersonId, offer: Option<Offer>) -> Result<(), Problem> {
        if self.is_paused() && self.host() == Some(id) && offer == Some(Offer::CallOff) {
            return self.call_off_paused_match();
        }
        self.own_seat(id)?;
        let current = self.state.match_in_play();
        let current = current.ok_or_else(|| wrong_phase("no match is being played"))?;
        current.set_offer(id, offer);
        Ok(())
    }

    /// Without this, players who never came back would hold the table for good.
    fn call_off_paused_match(&mut self) -> Result<(), Problem> {
        if !(self.state.players()).all(|player| self.attendance.is_away(player)) {
            return Err(wrong_phase("the table is still waiting for its players"));
        }
        self.end_match(&Ending::CalledOff);
        Ok(())
    }

    pub(super) fn stop_if_agreed(&mut self) {
        if let Some(ending) = self.agreed_ending() {
            self.end_match(&ending);
        }
    }

    fn agreed_ending(&self) -> Option<Ending> {
        let (state, current) = (&self.state, self.state.current_match()?);
        let has_offer = |id| current.offer_of(id).is_some();
        if !state.players().any(|player| has_offer(player.id)) || self.is_paused() {
            return None;
        }
        let concedes = |&id: &PersonId| current.offer_of(id) == Some(Offer::Concede);
        let calls_off = |&id: &PersonId| current.offer_of(id) == Some(Offer::CallOff);
        let is_away = |&id: &PersonId| {
            let person = state.membership.get(id);
            person.is_none_or(|person| self.attendance.is_away(person))
        };
        let sides = state.people_by_side();
        let (conceded, left): (Vec<usize>, Vec<usize>) = (0..sides.len()).partition(|&side| {
            let people = || sides[side].iter();
            people().any(concedes) && people().all(|id| concedes(id) || is_away(id))
        });
        let the_rest_agree = left.iter().flat_map(|&side| &sides[side]).all(calls_off);
        if conceded.is_empty() && the_rest_agree {
            Some(Ending::CalledOff)
        } else {
            let is_decided = !conceded.is_empty() && (left.len() <= 1 || the_rest_agree);
            is_decided.then_some(Ending::Conceded(conceded))
        }
    }

    pub(super) fn end_match(&mut self, ending: &Ending) {
        let Some(current) = self.state.current_match() else {
            return;
        };
        let is_away = |person: &_| self.attendance.is_away(person);
        let result = self.state.result_of(current, ending, is_away);
        if let Some(current) = self.state.current_match_mut()
            && let Err(error) = current.end()
        {
            self.log_error("the ended match cannot be saved", &error);
        }
        self.seat_those_who_claimed();
        self.seat_the_queue();
        if self.state.settings.winners_stay {
            self.let_winners_stay(&result);
        }
        self.state.add_to_history(result);
    }
}
