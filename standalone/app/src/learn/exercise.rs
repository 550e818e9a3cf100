//! A position with one best move. `bot/train` finds the positions, and writes one to a line.

use dominoes_bot::coach::{clues, explain};
use dominoes_bot::review::Reason;
use dominoes_client::family::BoardFamily;
use dominoes_client::{Character, SeatColour, SeatInfo};
use dominoes_engine::trains::TrainGames;
use dominoes_engine::{Action, Match, Record, Rules, Seat, Style, View};

use crate::game::{AnyRules, Game};
use crate::players::Players;
use crate::text::you;

#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub game: Match,
    pub answer: Action,
    /// The move that the answer's reason is against.
    pub other: Action,
}

impl Exercise {
    /// Reads `ANSWER OTHER LINK`.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            answer: words.next()?.parse().ok()?,
            other: words.next()?.parse().ok()?,
            game: Record::from_link(words.next()?).ok()?.replay().ok()?,
        })
    }

    pub fn seat(&self) -> Seat {
        self.game.round().turn()
    }

    pub fn view(&self) -> View {
        self.game.view(self.seat())
    }

    /// Why the answer is better than `other`. The hint's reason is used if it rules `other` out.
    pub fn reason(&self) -> Option<Reason> {
        let view = self.view();
        let mut clues = clues(&view, self.answer).into_iter();
        let hinted = clues.find(|clue| clue.against == self.other);
        let hinted = hinted.map(|clue| clue.reason);
        hinted.or_else(|| explain(&view, self.other, self.answer))
    }
}

/// Seats the player in `seat`. The other characters are always the same, and in the same order.
pub fn fixed_players(rules: &(impl Into<AnyRules> + Copy), seat: Seat) -> Players {
    let rules: &AnyRules = &(*rules).into();
    let characters = match rules.style() {
        Game::Line(_) => Character::cast(Style::PuertoRican200),
        Game::Trains(style) => TrainGames::cast(style),
    };
    let others = characters
        .into_iter()
        .map(|character| character.name().to_owned());
    let mut names = Vec::from_iter([you()].into_iter().chain(others).take(rules.seat_count()));
    names.rotate_right(seat.index());
    Players::named(rules, &names)
}

/// The Board's seats for [`fixed_players`]. The player's side is blue in any seat.
pub fn fixed_seats(rules: &Rules, seat: Seat) -> Vec<SeatInfo> {
    use SeatColour::{Blue, Green, Red, Yellow};
    let mut seats = fixed_players(rules, seat).seats();
    for (index, info) in seats.iter_mut().enumerate() {
        let from_player = (index + rules.seat_count() - seat.index()) % rules.side_count();
        info.colour = Some([Blue, Red, Green, Yellow][from_player]);
    }
    seats
}

#[cfg(test)]
impl Exercise {
    /// Whether the answer can be played, and a seed that the miner never used finds it too.
    pub fn answer_is_best(&self, effort: usize) -> bool {
        use dominoes_bot::coach::{hint_with, is_same_move};

        let view = self.view();
        let best = hint_with(&view, 987_654, effort).unwrap().best;
        self.game.clone().play(self.answer).is_ok() && is_same_move(&view, best, self.answer)
    }
}
