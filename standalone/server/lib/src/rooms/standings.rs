//! Adding up a table's matches.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use dominoes_engine::Seat;
use dominoes_module::Reveal;
use dominoes_protocol::{MatchResult, PastMatch, Person, Rivalry, Standing, Standings};
use serde::{Deserialize, Serialize};

use super::room::PersonId;
use super::store::MatchRow;
use super::text::is_same_name;

/// One person, or a pair in order of id.
type Team = Vec<PersonId>;

/// Who was at a table when its row left format 1, which knew people by name. The matches until then
/// count as they did, whoever has those names later.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Namesakes {
    pub last_match: u32,
    pub people: Vec<(PersonId, String)>,
}

/// A stored match. The first release kept only its record, which gives the result.
pub fn past_match(ended: &MatchRow) -> Option<PastMatch> {
    if let Some(result) = &ended.result {
        return serde_json::from_str(result).ok();
    }
    let reveal: Reveal = serde_json::from_str(ended.reveal.as_ref()?).ok()?;
    let game = reveal.record.replay().ok()?;
    let result = MatchResult {
        number: ended.number,
        names: game.names().to_vec(),
        scores: game.scores().to_vec(),
        winner_ids: game.rules().seats_of(game.winner()?).collect(),
        ..MatchResult::default()
    };
    Some(PastMatch {
        result,
        stints: Vec::new(),
    })
}

/// The standings after `results`, oldest first, at a table that now has these `people`.
pub fn standings<'a>(
    results: impl Iterator<Item = &'a MatchResult>,
    people: &[&Person],
    namesakes: &Namesakes,
) -> Standings {
    let mut ledger = Ledger::default();
    for result in results {
        ledger.add(result, namesakes);
    }
    ledger
        .names
        .extend(people.iter().map(|it| (it.id, it.name.clone())));
    ledger.into_standings()
}

#[derive(Default)]
struct Ledger {
    names: BTreeMap<PersonId, String>,
    teams: BTreeMap<Team, Standing>,
    rivals: BTreeMap<[Team; 2], [u32; 2]>,
}

impl Ledger {
    fn add(&mut self, result: &MatchResult, namesakes: &Namesakes) {
        let mut players: Vec<(PersonId, Seat)> = Vec::new();
        let is_decided = |seat| result.winner_ids.contains(&seat) || result.has_lost(seat);
        let seats = Seat::ALL.into_iter().zip(&result.names);
        for (seat, name) in seats.filter(|it| is_decided(it.0)) {
            // Somebody who played two seats in one match is counted once.
            if let Some(id) =
                who(result, seat, namesakes).filter(|id| players.iter().all(|it| it.0 != *id))
            {
                self.names.insert(id, name.clone());
                players.push((id, seat));
            }
        }
        players.sort();
        let mut teams: Vec<Vec<(PersonId, Seat)>> = players.iter().map(|&it| vec![it]).collect();
        for side in 0..result.scores.len() {
            let pair = players
                .iter()
                .copied()
                .filter(|it| result.side_of(it.1) == side);
            teams.extend(Some(pair.collect::<Vec<_>>()).filter(|pair| pair.len() == 2));
        }
        let ids = |team: &[(PersonId, Seat)]| team.iter().map(|it| it.0).collect::<Team>();
        let has_won = |team: &[(PersonId, Seat)]| result.winner_ids.contains(&team[0].1);
        for team in &teams {
            let (standing, won) = (self.teams.entry(ids(team)).or_default(), has_won(team));
            standing.matches += 1;
            standing.wins += u32::from(won);
            standing.streak = if won { standing.streak + 1 } else { 0 };
            standing.best_streak = standing.best_streak.max(standing.streak);
            standing.shutouts +=
                u32::from(won && !result.is_stopped() && result.scores.contains(&0));
            standing.bot_finished +=
                u32::from(team.iter().any(|it| result.bot_finished.contains(&it.1)));
            for beaten in teams
                .iter()
                .filter(|it| won && it.len() == team.len() && !has_won(it))
            {
                let mut both = [ids(team), ids(beaten)];
                let place = usize::from(both[0] > both[1]);
                both.sort();
                self.rivals.entry(both).or_default()[place] += 1;
            }
        }
    }

    fn into_standings(self) -> Standings {
        let names = |team: &Team| team.iter().map(|id| self.names[id].clone()).collect();
        let named = |(team, standing): (Team, Standing)| Standing {
            names: names(&team),
            ..standing
        };
        let mut all: Vec<Standing> = self.teams.into_iter().map(named).collect();
        all.sort_by_key(|it| (Reverse(it.wins), it.matches));
        let (people, pairs) = all.into_iter().partition(|it| it.names.len() == 1);
        let rivalry = |(both, wins): ([Team; 2], _)| Rivalry {
            names: both.each_ref().map(names),
            wins,
        };
        let mut rivals: Vec<Rivalry> = self.rivals.into_iter().map(rivalry).collect();
        rivals.sort_by_key(|it| Reverse(it.wins[0] + it.wins[1]));
        Standings {
            people,
            pairs,
            rivals,
        }
    }
}

/// Who played a seat.
fn who(result: &MatchResult, seat: Seat, namesakes: &Namesakes) -> Option<PersonId> {
    let id = match result.person_ids.get(seat.index()) {
        Some(&id) => Some(id?),
        None => None,
    };
    if result.number > namesakes.last_match {
        return id;
    }
    let (people, name) = (&namesakes.people, &result.names[seat.index()]);
    let same = people.iter().find(|it| Some(it.0) == id);
    let namesake = || people.iter().find(|it| is_same_name(&it.1, name));
    same.or_else(namesake).map(|it| it.0).or(id)
}
