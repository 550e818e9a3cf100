//! Teams' names. A name belongs to the people who were on its side when it was given, and to those
//! who have played under it. It goes where they go, for as long as they are all on one side.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::membership::PersonId;

/// There is a team for each side.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Teams(Vec<Team>);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Team {
    /// It is empty if the side has no name.
    name: String,
    people: BTreeSet<PersonId>,
}

impl Teams {
    pub fn new(sides: usize) -> Self {
        Self(vec![Team::default(); sides])
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|team| team.name.clone()).collect()
    }

    pub fn any_is_named(&self) -> bool {
        self.0.iter().any(|team| !team.name.is_empty())
    }

    /// Names a side, on which these people sit. An empty name clears it.
    pub fn name(&mut self, side: usize, name: String, people: BTreeSet<PersonId>) {
        self.0[side] = match name.is_empty() {
            true => Team::default(),
            false => Team { name, people },
        };
    }

    /// During a match no name moves, and each comes to belong to whoever plays under it.
    pub fn add_people(&mut self, sides: Vec<BTreeSet<PersonId>>) {
        for (team, seated) in self.0.iter_mut().zip(sides) {
            if !team.name.is_empty() {
                team.people.extend(seated);
            }
        }
    }

    /// Between matches each name moves to the side where its people now sit, or goes.
    pub fn follow_people(&mut self, sides: &[BTreeSet<PersonId>]) {
        let Self(old) = std::mem::replace(self, Self::new(sides.len()));
        let mut moves = Vec::new();
        for (from, team) in old.into_iter().enumerate() {
            let to = match team.people.is_empty() {
                true => Some(from).filter(|_| !team.name.is_empty()),
                false => (sides.iter()).position(|seated| team.people.is_subset(seated)),
            };
            moves.extend(to.map(|to| (from, to, team)));
        }
        // Where two names meet, the one whose people have not moved keeps the side.
        moves.sort_by_key(|(from, to, team)| (team.people.is_empty(), from != to));
        for (_, to, team) in moves {
            // A name that is nobody's yet can stand on any side.
            let others = (0..sides.len()).filter(|_| team.people.is_empty());
            let mut candidates = [to].into_iter().chain(others);
            if let Some(side) = candidates.find(|&side| self.0[side].name.is_empty()) {
                self.0[side] = team;
            }
        }
    }
}
