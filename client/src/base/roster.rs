//! Who sits at the table, and what the seats and sides are called.

use dominoes_engine::Seat;

use super::art::Animal;
use super::characters::Character;
use super::language::{Arg, Language};
use super::seat_info::SeatInfo;

pub(crate) struct Player {
    pub seat: Seat,
    pub name: String,
    /// The index of the side that the seat scores for.
    pub side: usize,
    pub character: Option<Character>,
    /// The seat's face, if it has no character.
    pub animal: Animal,
}

pub(crate) struct Roster {
    pub language: Language,
    /// The players in playing order.
    pub players: Vec<Player>,
    /// Each side's label on the scoreboard, which may be "Us".
    pub side_labels: Vec<String>,
    /// Each side's name for sentences, in which "Us" would not do.
    pub side_names: Vec<String>,
    /// The one seat that may be called "you".
    pub you: Option<Seat>,
}

impl Roster {
    /// `seats` holds each seat with its name in the view and its side. Every side is named after
    /// the seat of the same index, until [`name_pairs`](Self::name_pairs) is called.
    pub fn new(
        seats: &[(Seat, &str, usize)],
        infos: &[SeatInfo],
        language: Language,
        you: Option<Seat>,
    ) -> Self {
        let mut names = Vec::new();
        let mut people = Vec::new();
        for &(seat, name, _) in seats {
            let info = infos.get(seat.index());
            let name = unless_blank(info.and_then(|info| info.name.as_ref())).unwrap_or(name);
            names.push(name.to_owned());
            // A player who has given no name keeps their face in every language.
            let given = if name == language.you() { "" } else { name };
            people.push((given, info.and_then(|info| info.animal)));
        }
        let mut players = Vec::new();
        for (&(seat, _, side), animal) in seats.iter().zip(Animal::for_people(people)) {
            players.push(Player {
                seat,
                name: names[seat.index()].clone(),
                side,
                character: infos.get(seat.index()).and_then(|info| info.character),
                animal,
            });
        }
        Self {
            language,
            players,
            side_labels: names.clone(),
            side_names: names,
            you,
        }
    }

    /// Names the two sides of a table for four at which partners sit opposite each other.
    pub fn name_pairs(&mut self, team_names: &[String]) {
        let own_side = self.you.map(|you| self.player(you).side);
        let pair = |side: usize| {
            if let Some(given) = unless_blank(team_names.get(side)) {
                return (given.to_owned(), given.to_owned());
            }
            let [one, other] = [side, side + 2].map(|index| self.players[index].name.as_str());
            let args = [("one", one.into()), ("other", other.into())];
            let both = self.language.format("pair", &args);
            let id = own_side.map(|own| if own == side { "us" } else { "them" });
            (id.map_or(both.clone(), |id| self.language.text(id)), both)
        };
        (self.side_labels, self.side_names) = (0..2).map(pair).unzip();
    }

    /// Names a seat after its stand-in for as long as the table tells of what they did: their move,
    /// or the end of a hand in which theirs was the seat's last. `moves` has the seat and `seq` of
    /// each move shown in the hand, and nobody has the `turn` once it has ended.
    pub fn credit_stand_ins(
        &mut self,
        moves: &[(Seat, u32)],
        turn: Option<Seat>,
        infos: &[SeatInfo],
    ) {
        for seat in self.seats_from(Seat::ALL[0]) {
            if let Some(last) = moves.iter().rfind(|&&(mover, _)| mover == seat)
                && (turn.is_none() || Some(last) == moves.last() && turn != Some(seat))
            {
                self.credit_stand_in(seat, last.1, infos);
            }
        }
    }

    /// Names `seat` after the stand-in who made its move `seq`, if one did.
    fn credit_stand_in(&mut self, seat: Seat, seq: u32, infos: &[SeatInfo]) {
        let mut stand_ins = infos
            .get(seat.index())
            .into_iter()
            .flat_map(|info| &info.stand_ins);
        if let Some(stand_in) = stand_ins.find(|stand_in| stand_in.moves.contains(&seq)) {
            let player = &mut self.players[seat.index()];
            player.name.clone_from(&stand_in.name);
            player.character = stand_in.character;
            self.you.take_if(|you| *you == seat);
        }
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.player(seat).name
    }

    /// Every seat once, in playing order from `first`.
    pub fn seats_from(&self, first: Seat) -> Vec<Seat> {
        let seats = self.players.iter().map(|player| player.seat).cycle();
        seats.skip(first.index()).take(self.players.len()).collect()
    }

    /// A message that may name `seat`, or address it as "you".
    pub fn message_about(&self, seat: Seat, id: &str, args: &[(&str, Arg)]) -> String {
        let who = if self.you == Some(seat) {
            "you"
        } else {
            "other"
        };
        let subject = [("name", self.name(seat).into()), ("who", who.into())];
        self.language.format(id, &[&subject, args].concat())
    }
}

fn unless_blank(name: Option<&String>) -> Option<&str> {
    name.map(String::as_str)
        .filter(|name| !name.trim().is_empty())
}
