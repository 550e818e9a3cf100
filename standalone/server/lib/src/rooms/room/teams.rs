//! Teams' names. A name belongs to the people who were on its side when it was given, and to those
//! who have played under it. It goes where they go, for as long as they are all on one side.

use std::collections::BTreeSet;

use dominoes_protocol::{ErrorCode, Phase, Problem};

use super::{PersonId, Room, Stored};
use crate::rooms::text::tidy_name;

impl Room {
    pub(super) fn name_team(
        &mut self,
        by: PersonId,
        side: usize,
        name: &str,
    ) -> Result<(), Problem> {
        if side >= self.stored.teams.len() {
            return Err(ErrorCode::BadRequest.because("this table has no such side"));
        }
        let people = self.stored.people_by_side().swap_remove(side);
        if !people.contains(&by) && self.host() != Some(by) {
            return Err(ErrorCode::NotHost.because("only the host may name another's team"));
        }
        self.check_may_take_part(by)?;
        self.speaker(by)?;
        let name = match name.trim() {
            "" => String::new(),
            name => tidy_name(name)?,
        };
        self.stored.set_team(side, name, people);
        Ok(())
    }
}

impl Stored {
    /// Keeps each name with its people. During a match none moves or goes.
    pub(super) fn follow_teams(&mut self) {
        if self.teams.iter().all(String::is_empty) {
            return;
        }
        match self.phase() {
            Phase::Lobby | Phase::Ended => self.move_teams(),
            Phase::Dealing | Phase::Playing => {
                for (side, seated) in self.people_by_side().into_iter().enumerate() {
                    if !self.teams[side].is_empty() {
                        self.team_people.entry(side).or_default().extend(seated);
                    }
                }
            }
        }
    }

    /// Takes away every name, at a table that now has this many `sides`.
    pub(super) fn clear_teams(&mut self, sides: usize) {
        self.teams = vec![String::new(); sides];
        self.team_people.clear();
    }

    fn move_teams(&mut self) {
        let sides = self.people_by_side();
        let mut teams = Vec::new();
        for (from, name) in self.teams.iter().enumerate() {
            let people = self.team_people.get(&from).cloned().unwrap_or_default();
            let to = match people.is_empty() {
                true => Some(from).filter(|_| !name.is_empty()),
                false => sides.iter().position(|seated| people.is_subset(seated)),
            };
            teams.extend(to.map(|to| (from, to, name.clone(), people)));
        }
        // Where two names meet, the one whose people have not moved keeps the side.
        teams.sort_by_key(|(from, to, _, people)| (people.is_empty(), from != to));
        self.clear_teams(sides.len());
        for (_, to, name, people) in teams {
            // A name that is nobody's yet can stand on any side.
            let others = (0..sides.len()).filter(|_| people.is_empty());
            let mut places = [to].into_iter().chain(others);
            if let Some(side) = places.find(|&side| self.teams[side].is_empty()) {
                self.set_team(side, name, people);
            }
        }
    }

    fn set_team(&mut self, side: usize, name: String, people: BTreeSet<PersonId>) {
        match name.is_empty() {
            true => self.team_people.remove(&side),
            false => self.team_people.insert(side, people),
        };
        self.teams[side] = name;
    }

    fn people_by_side(&self) -> Vec<BTreeSet<PersonId>> {
        let people = |side| {
            let sitters = self.rules.seats_of(side).filter_map(|it| self.sitter(it));
            sitters.map(|it| it.id).collect()
        };
        self.rules.sides().map(people).collect()
    }
}
