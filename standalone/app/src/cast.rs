//! The people of a match as one screen shows them. A record has only their names.

use dominoes_client::{Animal, Character, Language, SeatInfo};
use dominoes_engine::{Record, Rules, Seat, Side};
use dominoes_protocol::Stint;

use crate::text::{t_with, you};

#[derive(Clone, Debug, PartialEq)]
pub struct Cast {
    /// By seat.
    pub names: Vec<String>,
    pub faces: Vec<Option<Character>>,
    /// By seat: the face that a person picked. One that is missing was not picked.
    pub animals: Vec<Option<Animal>>,
    /// By side. One that is missing or empty has no name.
    pub teams: Vec<String>,
    /// Each stint at a table with friends, and whether it is that of the seat's name here.
    pub stints: Vec<(Stint, bool)>,
}

impl Cast {
    /// A record's players and teams, with the faces that go with their names.
    pub fn of(record: &Record) -> Self {
        Self {
            teams: record.teams.clone(),
            ..Self::named(&record.rules, &record.names)
        }
    }

    /// Whoever gave no name is "You" in the language of the day, whatever it was then.
    pub fn named(rules: &Rules, names: &[String]) -> Self {
        let name = |seat: Seat| match names.get(seat.index()).map(|name| name.trim()) {
            None | Some("") => numbered(seat),
            Some(name) if is_you(name) => you(),
            Some(name) => name.to_owned(),
        };
        let names: Vec<String> = rules.seats().map(name).collect();
        Self {
            faces: names.iter().map(|name| Character::named(name)).collect(),
            names,
            animals: Vec::new(),
            teams: Vec::new(),
            stints: Vec::new(),
        }
    }

    pub fn name(&self, seat: Seat) -> String {
        self.names[seat.index()].clone()
    }

    /// Names each seat after `reader` if they played it, or else after the last person who did.
    pub fn credit(&mut self, stints: &[Stint], reader: Option<u32>) {
        for (index, name) in self.names.iter_mut().enumerate() {
            let own = stints.iter().filter(|it| it.seat.index() == index);
            let rank = |it: &&Stint| (it.person_id.is_some(), it.person_id == reader);
            if let Some(named) = own.clone().max_by_key(rank) {
                name.clone_from(&named.name);
                self.faces[index] = Character::named(name).filter(|_| named.person_id.is_none());
                self.stints
                    .extend(own.map(|it| (it.clone(), it.person_id == named.person_id)));
            }
        }
    }

    /// Who made the move of `seat` with this `seq`, if not the one that the seat is named after.
    pub fn stand_in(&self, seat: Seat, seq: u32) -> Option<&str> {
        let (stint, is_own) = self
            .stints
            .iter()
            .rfind(|(it, _)| it.seat == seat && it.from <= seq)?;
        (!is_own).then_some(&stint.name)
    }

    pub fn mover(&self, seat: Seat, seq: u32) -> String {
        self.stand_in(seat, seq)
            .map_or_else(|| self.name(seat), String::from)
    }

    pub fn side(&self, rules: &Rules, side: Side) -> String {
        let names: Vec<String> = rules.seats_of(side).map(|seat| self.name(seat)).collect();
        let team = self.teams.get(side.index()).filter(|it| !it.is_empty());
        match (&names[..], team) {
            ([_, _], Some(team)) => team.clone(),
            ([first, second], None) => t_with(
                "history-pair",
                &[("first", first.into()), ("second", second.into())],
            ),
            _ => names.concat(),
        }
    }

    /// For the Board.
    pub fn seats(&self) -> Vec<SeatInfo> {
        let info = |(seat, name): (usize, &String)| {
            let mut info = SeatInfo::default();
            (info.name, info.character) = (Some(name.clone()), self.faces[seat]);
            info.animal = self.animals.get(seat).copied().flatten();
            info
        };
        self.names.iter().enumerate().map(info).collect()
    }
}

/// What a seat is called when nobody has named it.
pub fn numbered(seat: Seat) -> String {
    t_with("review-player", &[("number", (seat.index() + 1).into())])
}

pub fn is_you(name: &str) -> bool {
    Language::ALL.iter().any(|language| language.you() == name)
}
