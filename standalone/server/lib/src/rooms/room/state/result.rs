//! The result of a match, and whom each seat's part of it counts for.

use dominoes_engine::Seat;
use dominoes_protocol::{MatchResult, Offer, Stint};
use game_module_contract::MoveRecord;

use super::current_match::CurrentMatch;
use super::membership::{Attendee, PersonId};
use super::room_state::RoomState;
use super::seating::bot_name;

/// How a match came to its end.
pub enum Ending {
    PlayedOut,
    /// These sides, numbered from 0, conceded.
    Conceded(Vec<usize>),
    CalledOff,
}

impl RoomState {
    /// The name of the bot that has `seat`, or that would stand in there.
    pub fn bot_name_at(&self, seat: Seat) -> String {
        let bot = self.seating.bot_at(seat);
        bot.map_or_else(|| bot_name(seat), |bot| bot.name.clone())
    }

    pub fn result_of(
        &self,
        current: &CurrentMatch,
        ending: &Ending,
        is_away: impl Fn(&Attendee) -> bool,
    ) -> MatchResult {
        let progress = current.state().progress();
        let (winners, conceded) = match ending {
            Ending::PlayedOut => (progress.winners.clone(), &[][..]),
            Ending::Conceded(sides) => {
                let left = (0..self.rules.side_count()).filter(|side| !sides.contains(side));
                let left = Vec::from_iter(left);
                (if left.len() == 1 { left } else { Vec::new() }, &sides[..])
            }
            Ending::CalledOff => Default::default(),
        };
        let winner_ids = self.rules.seats_of(&winners);
        let log = current.state().latest().moves();
        let credited = self.rules.seats().map(|seat| {
            let made = stints_of_moves(current, &log, seat);
            self.credited(current, seat, &made, winner_ids.contains(&seat), &is_away)
        });
        let (names, person_ids): (_, Vec<_>) = credited.unzip();
        let bot_finished = self.rules.seats().filter(|&seat| {
            let last = Stint::of(current.stints(), seat, current.state().version());
            person_ids[seat.index()].is_some() && last.is_some_and(|last| last.person_id.is_none())
        });
        let teams = self.teams.any_is_named().then(|| self.teams.names());
        MatchResult {
            number: self.match_number,
            names,
            scores: progress.scores.clone(),
            teams: teams.unwrap_or_default(),
            winner_ids,
            bot_finished: bot_finished.collect(),
            person_ids,
            conceded: self.rules.seats_of(conceded),
            called_off: matches!(ending, Ending::CalledOff),
        }
    }

    /// Whom a seat's result counts for: the person who made most of its moves, or else its bot.
    /// A win takes half of them. A loss takes only the first, so that leaving does not escape it.
    /// Whoever is there answers for a seat that they conceded, and for one that has not moved.
    fn credited(
        &self,
        current: &CurrentMatch,
        seat: Seat,
        made: &[&Stint],
        has_won: bool,
        is_away: impl Fn(&Attendee) -> bool,
    ) -> (String, Option<PersonId>) {
        let move_count = |stint: &&Stint| {
            let own = made.iter().filter(|made| made.person_id == stint.person_id);
            own.count()
        };
        let qualifies = |stint: &&Stint| {
            let first = made.first();
            let began = first.is_some_and(|first| first.person_id == stint.person_id);
            stint.person_id.is_some() && (2 * move_count(stint) >= made.len() || began && !has_won)
        };
        let stints = || current.stints().iter().filter(|stint| stint.seat == seat);
        if let Some(stint) = stints().filter(qualifies).max_by_key(move_count) {
            let person = stint.person_id.and_then(|id| self.membership.get(id));
            let name = person.map_or(&stint.name, |person| &person.name);
            return (name.clone(), stint.person_id);
        }
        let is_answerable = |player: &&Attendee| {
            current.offer_of(player.id) == Some(Offer::Concede)
                || made.is_empty() && !is_away(player)
        };
        if let Some(player) = self.player_at(seat).filter(is_answerable) {
            return (player.name.clone(), Some(player.id));
        }
        let bot = stints().rfind(|stint| stint.person_id.is_none());
        let name = bot.map_or_else(|| self.bot_name_at(seat), |bot| bot.name.clone());
        (name, None)
    }
}

/// For each of a seat's moves, the stint in which it was made.
fn stints_of_moves<'a>(
    current: &'a CurrentMatch,
    log: &[MoveRecord],
    seat: Seat,
) -> Vec<&'a Stint> {
    let own = log.iter().filter(|entry| entry.player_id == seat.id());
    let stints = own.filter_map(|entry| Stint::of(current.stints(), seat, entry.seq));
    stints.collect()
}
