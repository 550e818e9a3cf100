//! What the seats and sides are called.

use dominoes_engine::{Seat, Teams, View};

use crate::{Character, Language, SeatInfo};

pub(crate) struct Names {
    seats: Vec<String>,
    pub characters: Vec<Option<Character>>,
    /// For the score paper: "Us" where a side has no name of its own.
    pub sides: Vec<String>,
    /// For sentences, in which "Us" would not do.
    pub sides_in_full: Vec<String>,
    /// The one seat that may be called "you".
    pub you: Option<Seat>,
}

impl Names {
    pub fn new(
        view: &View,
        language: Language,
        infos: &[SeatInfo],
        teams: &[String],
        you: Option<Seat>,
    ) -> Self {
        let info = |seat: Seat| infos.get(seat.index());
        let seats = view.players.iter().map(|player| {
            let given = info(player.id).and_then(|info| info.name.as_ref());
            filled(given).unwrap_or(&player.name).clone()
        });
        let seats: Vec<String> = seats.collect();
        let mut names = Self {
            characters: view
                .rules
                .seats()
                .map(|seat| info(seat)?.character)
                .collect(),
            sides: seats.clone(),
            sides_in_full: seats.clone(),
            seats,
            you,
        };
        if view.rules.teams() == Teams::Pairs {
            let ours = you.map(|seat| view.rules.side_of(seat).index());
            let pair = |side| names.pair(language, side, filled(teams.get(side)), ours);
            (names.sides, names.sides_in_full) = (0..2).map(pair).unzip();
        }
        names
    }

    pub fn of(&self, seat: Seat) -> &str {
        &self.seats[seat.index()]
    }

    fn pair(
        &self,
        language: Language,
        side: usize,
        given: Option<&String>,
        ours: Option<usize>,
    ) -> (String, String) {
        if let Some(given) = given {
            return (given.clone(), given.clone());
        }
        let (one, other) = (self.seats[side].as_str(), self.seats[side + 2].as_str());
        let both = language.format("pair", &[("one", one.into()), ("other", other.into())]);
        let short = ours.map(|ours| language.text(if ours == side { "us" } else { "them" }));
        (short.unwrap_or_else(|| both.clone()), both)
    }
}

fn filled(name: Option<&String>) -> Option<&String> {
    name.filter(|name| !name.trim().is_empty())
}
