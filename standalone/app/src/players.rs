//! The players of a match as a screen shows them. A record has only their names.

use dominoes_client::{Animal, Character, Language, SeatInfo};
use dominoes_engine::family::Record;
use dominoes_engine::{Rules, Seat, Side};
use dominoes_protocol::Stint;

use crate::family::AppFamily;
use crate::game::AnyRules;
use crate::text::{t_with, you};

/// The names and faces at a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Players {
    /// Each seat's name.
    pub names: Vec<String>,
    /// Each seat's character, if a bot plays it.
    pub faces: Vec<Option<Character>>,
    /// The face that each seat's person picked. The list may be shorter than the seats.
    pub animals: Vec<Option<Animal>>,
    /// Each side's name. A side whose name is missing or empty has none.
    pub teams: Vec<String>,
    /// Each stint, which is a run of moves by one player in a seat of a room, and whether the seat
    /// is named after that player here.
    pub stints: Vec<(Stint, bool)>,
}

impl Players {
    /// A record's players and teams, with the faces that go with their names.
    pub fn of<F: AppFamily>(record: &Record<F>) -> Self {
        Self {
            teams: record.teams.clone(),
            ..Self::named(&record.rules, &record.names)
        }
    }

    /// The players with these names. A name that was saved as "You", in any language, is shown as
    /// "You" in the present one.
    pub fn named(rules: &(impl Into<AnyRules> + Copy), names: &[String]) -> Self {
        let name = |seat: Seat| match names.get(seat.index()).map(|name| name.trim()) {
            None | Some("") => numbered_name(seat),
            Some(name) if is_you(name) => you(),
            Some(name) => name.to_owned(),
        };
        let names: Vec<String> = (*rules).into().seats().map(name).collect();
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
            let own = stints.iter().filter(|stint| stint.seat.index() == index);
            let rank = |stint: &&Stint| (stint.person_id.is_some(), stint.person_id == reader);
            if let Some(named) = own.clone().max_by_key(rank) {
                name.clone_from(&named.name);
                self.faces[index] = Character::named(name).filter(|_| named.person_id.is_none());
                self.stints
                    .extend(own.map(|stint| (stint.clone(), stint.person_id == named.person_id)));
            }
        }
    }

    /// Who made the move of `seat` with this `seq`, if not the one that the seat is named after.
    pub fn stand_in(&self, seat: Seat, seq: u32) -> Option<&str> {
        let (stint, is_own) = self
            .stints
            .iter()
            .rfind(|(stint, _)| stint.seat == seat && stint.from <= seq)?;
        (!is_own).then_some(&stint.name)
    }

    /// The name of whoever made the move of `seat` with this `seq`.
    pub fn mover(&self, seat: Seat, seq: u32) -> String {
        self.stand_in(seat, seq)
            .map_or_else(|| self.name(seat), String::from)
    }

    /// A side's name: its team's, or else its players'.
    pub fn side(&self, rules: &Rules, side: Side) -> String {
        self.side_of_seats(side.index(), &Vec::from_iter(rules.seats_of(side)))
    }

    /// Each side's name, in the order of the scores.
    pub fn sides(&self, rules: &AnyRules) -> Vec<String> {
        let sides = rules.sides().into_iter().enumerate();
        sides
            .map(|(index, seats)| self.side_of_seats(index, &seats))
            .collect()
    }

    fn side_of_seats(&self, index: usize, seats: &[Seat]) -> String {
        let names: Vec<String> = seats.iter().map(|&seat| self.name(seat)).collect();
        let team = self.teams.get(index).filter(|team| !team.is_empty());
        match (&names[..], team) {
            ([_, _], Some(team)) => team.clone(),
            ([first, second], None) => t_with(
                "history-pair",
                &[("first", first.into()), ("second", second.into())],
            ),
            _ => names.concat(),
        }
    }

    /// The seats as the Board takes them.
    pub fn seats(&self) -> Vec<SeatInfo> {
        let info = |(seat, name): (usize, &String)| {
            let mut info = SeatInfo::default();
            info.name = Some(name.clone());
            info.character = self.faces[seat];
            info.animal = self.animals.get(seat).copied().flatten();
            info
        };
        self.names.iter().enumerate().map(info).collect()
    }
}

/// What a seat is called when nobody has named it.
pub fn numbered_name(seat: Seat) -> String {
    t_with("review-player", &[("number", (seat.index() + 1).into())])
}

/// Whether `name` is "You" in any language.
pub fn is_you(name: &str) -> bool {
    Language::ALL.iter().any(|language| language.you() == name)
}
