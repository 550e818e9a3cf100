//! What the seats and sides are called.

use dominoes_engine::{Seat, Teams, View};

use super::Scene;
use crate::{Animal, Character, Language, SeatInfo, StandIn};

pub(crate) struct Names {
    seats: Vec<String>,
    pub characters: Vec<Option<Character>>,
    /// Each seat's face, for when it has no character.
    pub animals: Vec<Animal>,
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
        let picks = view.rules.seats().map(|seat| info(seat)?.animal);
        // A player who has given no name keeps their face in every language.
        let given = seats
            .iter()
            .map(|it| if it == language.you() { "" } else { it });
        let mut names = Self {
            animals: Animal::for_people(given.zip(picks)),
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

    /// Names a seat after its stand-in for as long as `scene` tells of what they did: their move,
    /// or the end of a hand in which theirs was the seat's last.
    pub fn credit_stand_ins(&mut self, scene: &Scene, infos: &[SeatInfo]) {
        for (seat, info) in Seat::ALL.into_iter().zip(infos).take(self.seats.len()) {
            let last = scene.log.iter().rfind(|entry| entry.player_id == seat);
            let is_news = |seq| scene.at.seq == seq && scene.turn != Some(seat);
            let told = last.filter(|entry| scene.result.is_some() || is_news(entry.seq));
            let made = |it: &&StandIn| told.is_some_and(|entry| it.moves.contains(&entry.seq));
            if let Some(stand_in) = info.stand_ins.iter().find(made) {
                self.seats[seat.index()].clone_from(&stand_in.name);
                self.characters[seat.index()] = stand_in.character;
                self.you.take_if(|you| *you == seat);
            }
        }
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
