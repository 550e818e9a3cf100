//! Adding up a table's matches.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use dominoes_engine::Seat;
use dominoes_protocol::{MatchResult, Person, Rivalry, Standings, StandingsRow};

use super::names::is_same_name;
use super::room::{NamesBeforeIds, PersonId};

/// One person, or a pair in order of id.
type Team = Vec<PersonId>;

/// The standings after `results`, oldest first, at a table that now has these `people`.
pub fn standings<'a>(
    results: impl Iterator<Item = &'a MatchResult>,
    people: &[&Person],
    names_before_ids: &NamesBeforeIds,
) -> Standings {
    let mut totals = Totals::default();
    for result in results {
        totals.add(result, names_before_ids);
    }
    totals
        .names
        .extend(people.iter().map(|person| (person.id, person.name.clone())));
    totals.into_standings()
}

#[derive(Default)]
struct Totals {
    names: BTreeMap<PersonId, String>,
    teams: BTreeMap<Team, StandingsRow>,
    rivals: BTreeMap<[Team; 2], [u32; 2]>,
}

impl Totals {
    fn add(&mut self, result: &MatchResult, names_before_ids: &NamesBeforeIds) {
        let mut players: BTreeMap<PersonId, Seat> = BTreeMap::new();
        for (seat, name) in (0..).map_while(Seat::new).zip(&result.names) {
            let is_decided = result.winner_ids.contains(&seat) || result.has_lost(seat);
            // Somebody who played two seats in one match is counted once.
            if let Some(id) = person_at(result, seat, names_before_ids)
                && is_decided
                && !players.contains_key(&id)
            {
                self.names.insert(id, name.clone());
                players.insert(id, seat);
            }
        }
        let mut teams: Vec<Team> = players.keys().map(|&id| vec![id]).collect();
        for side in 0..result.scores.len() {
            let on_side = players
                .keys()
                .filter(|id| result.side_of(players[id]) == side);
            teams.extend(Some(Team::from_iter(on_side.copied())).filter(|pair| pair.len() == 2));
        }
        let has_won = |team: &Team| result.winner_ids.contains(&players[&team[0]]);
        // Where the lowest total wins, only a winner can be on 0.
        let mut sides = (0..).map_while(Seat::new).zip(&result.scores);
        let has_loser_on_zero = sides.any(|(seat, &score)| score == 0 && result.has_lost(seat));
        for team in &teams {
            let won = has_won(team);
            let is_shutout = won && !result.is_stopped() && has_loser_on_zero;
            let bot_finished = team
                .iter()
                .any(|id| result.bot_finished.contains(&players[id]));
            let row = self.teams.entry(team.clone()).or_default();
            row.matches += 1;
            row.wins += u32::from(won);
            row.streak = if won { row.streak + 1 } else { 0 };
            row.best_streak = row.best_streak.max(row.streak);
            row.shutouts += u32::from(is_shutout);
            row.bot_finished += u32::from(bot_finished);

            let is_beaten = |other: &&Team| won && other.len() == team.len() && !has_won(other);
            for beaten in teams.iter().filter(is_beaten) {
                let mut both = [team.clone(), beaten.clone()];
                both.sort();
                self.rivals.entry(both).or_default()[usize::from(team > beaten)] += 1;
            }
        }
    }

    fn into_standings(self) -> Standings {
        let names = |team: &Team| team.iter().map(|id| self.names[id].clone()).collect();
        let named = |(team, row): (Team, StandingsRow)| StandingsRow {
            names: names(&team),
            ..row
        };
        let mut all: Vec<StandingsRow> = self.teams.into_iter().map(named).collect();
        all.sort_by_key(|row| (Reverse(row.wins), row.matches));
        let (people, pairs) = all.into_iter().partition(|row| row.names.len() == 1);
        let rivalry = |(both, wins): ([Team; 2], _)| Rivalry {
            names: both.each_ref().map(names),
            wins,
        };
        let mut rivals: Vec<Rivalry> = self.rivals.into_iter().map(rivalry).collect();
        rivals.sort_by_key(|rivalry| Reverse(rivalry.wins[0] + rivalry.wins[1]));
        Standings {
            people,
            pairs,
            rivals,
        }
    }
}

/// Who played a seat. A match from before ids were kept goes by the name.
fn person_at(
    result: &MatchResult,
    seat: Seat,
    names_before_ids: &NamesBeforeIds,
) -> Option<PersonId> {
    let id = match result.person_ids.get(seat.index()) {
        Some(&id) => Some(id?),
        None => None,
    };
    if result.number > names_before_ids.last_match {
        return id;
    }
    let (people, name) = (&names_before_ids.people, &result.names[seat.index()]);
    let same = people.iter().find(|(person, _)| Some(*person) == id);
    let namesake = || people.iter().find(|(_, other)| is_same_name(other, name));
    same.or_else(namesake).map(|&(person, _)| person).or(id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_losers_score_of_nothing_makes_a_shutout() {
        let shutouts = |scores: [u32; 2]| {
            let result = MatchResult {
                number: 1,
                names: vec!["North".to_owned(), "South".to_owned()],
                scores: scores.into(),
                winner_ids: vec![Seat::ALL[0]],
                person_ids: vec![Some(1), Some(2)],
                ..MatchResult::default()
            };
            let standings = standings([&result].into_iter(), &[], &NamesBeforeIds::default());
            standings.people[0].shutouts
        };
        assert_eq!((shutouts([100, 0]), shutouts([0, 31])), (1, 0));
    }
}
