//! From the commitment to the first deal.

use dominoes_engine::{Commitment, Seal, Seat, Secret};
use dominoes_module::NewGame;
use dominoes_protocol::{ErrorCode, Problem};

use super::shuffle::Shuffle;
use super::stored::{Chair, Stage};
use super::{PersonId, Room};
use crate::rooms::limits;
use crate::rooms::world::Purpose;

impl Room {
    /// Begins the next match. There is no way back to the lobby from here.
    pub(super) fn commit(&mut self) {
        self.stored.match_number += 1;
        self.stored.withheld.clear();
        self.stored.stints.clear();
        self.draw_secret();
        for attendee in &mut self.stored.people {
            let is_seated = self.stored.chairs.contains(&Chair::Person(attendee.id));
            attendee.run = if is_seated { attendee.run + 1 } else { 0 };
            attendee.tenure = None;
            attendee.is_dealt_in = false;
            attendee.reading = false;
            attendee.wants_rematch = false;
        }
    }

    fn draw_secret(&mut self) {
        let secret = Secret::new(self.world.random(Purpose::Secret));
        self.stored.stage = Stage::Dealing(Shuffle::new(secret, self.stored.chairs.len()));
    }

    pub(super) fn commitment(&self) -> Option<Commitment> {
        match &self.stored.stage {
            Stage::Lobby => None,
            Stage::Dealing(shuffle) => Some(Commitment::new(shuffle.secret, &self.stored.rules)),
            Stage::Match(game) | Stage::Stopped(game) => Some(game.commitment()),
        }
    }

    pub(super) fn seal(
        &mut self,
        id: PersonId,
        commitment: Commitment,
        seal: Seal,
    ) -> Result<(), Problem> {
        let seat = self.own_seat(id)?;
        self.shuffle_under(commitment)?.seal(seat, seal)
    }

    pub(super) fn contribute(
        &mut self,
        id: PersonId,
        commitment: Commitment,
        randomness: String,
    ) -> Result<(), Problem> {
        let seat = self.own_seat(id)?;
        let most = limits::CONTRIBUTION_CHARS;
        let plain = randomness.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !plain || !(1..=most).contains(&randomness.len()) {
            let cause = format!("`randomness` is 1 to {most} letters and digits");
            return Err(ErrorCode::BadRequest.because(cause));
        }
        self.shuffle_under(commitment)?.contribute(seat, randomness)
    }

    fn shuffle_under(&mut self, commitment: Commitment) -> Result<&mut Shuffle, Problem> {
        let is_current = self.commitment() == Some(commitment);
        match &mut self.stored.stage {
            Stage::Dealing(shuffle) if is_current => Ok(shuffle),
            Stage::Lobby | Stage::Dealing(_) | Stage::Match(_) | Stage::Stopped(_) => {
                Err(ErrorCode::WrongPhase.because("no deal waits on that commitment"))
            }
        }
    }

    /// Takes the shuffle as far as it can go without hearing from anybody.
    pub(super) fn deal_if_ready(&mut self) {
        while self.stored.shuffle().is_some() && !self.awaits_a_sitter() {
            let is_present = |seat: &Seat| {
                self.stored
                    .sitter(*seat)
                    .is_some_and(|it| !self.is_away(it) && !self.shuffle_wait.has_missed(it.id))
            };
            let present: Vec<Seat> = self.stored.rules.seats().filter(is_present).collect();
            match &mut self.stored.stage {
                Stage::Dealing(shuffle) if !shuffle.is_fixed() => shuffle.fix(&present),
                // Dealing without them would give whoever held back a choice between two deals.
                Stage::Dealing(shuffle) if shuffle.unopened().next().is_some() => {
                    self.reshuffle_if_unopened(&Seat::ALL);
                }
                Stage::Dealing(_) => return self.deal(),
                Stage::Lobby | Stage::Match(_) | Stage::Stopped(_) => return,
            }
        }
    }

    /// Starts again from a fresh secret if any of `seats` has a seal that it will never open.
    pub(super) fn reshuffle_if_unopened(&mut self, seats: &[Seat]) {
        let unopened = self
            .stored
            .shuffle()
            .into_iter()
            .flat_map(Shuffle::unopened);
        let withheld: Vec<Seat> = unopened.filter(|seat| seats.contains(seat)).collect();
        if !withheld.is_empty() {
            self.stored.withheld.extend(withheld);
            self.draw_secret();
        }
    }

    fn deal(&mut self) {
        self.seat_claimants();
        // Only a damaged row could be refused: the rules, names and contributions were all checked.
        let Some(Ok(game)) = self
            .new_game()
            .map(|new_game| self.world.deal(self.stored.rules, &new_game))
        else {
            return;
        };
        self.stored.stage = Stage::Match(Box::new(game));
        self.begin_tenures();
    }

    fn new_game(&self) -> Option<NewGame> {
        let (stored, shuffle) = (&self.stored, self.stored.shuffle()?);
        let id = format!("{}-{}", stored.code, stored.match_number);
        let names = stored.rules.seats().filter_map(|seat| stored.name_at(seat));
        let mut new_game = NewGame::new(id, names, shuffle.secret);
        new_game.contributions.clone_from(&shuffle.contributions);
        Some(new_game)
    }
}
