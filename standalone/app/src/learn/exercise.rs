//! A position with an answer. `bot/train` mines them, one to a line.

use dominoes_bot::coach::explain;
use dominoes_bot::review::Reason;
use dominoes_client::Character;
use dominoes_engine::{Action, Match, Record, Rules, Seat, View};

use crate::cast::Cast;
use crate::text::you;

#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub game: Match,
    pub answer: Action,
    /// The move that the answer's reason is against. Where there is no choice, it is the answer.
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

    pub fn reason(&self) -> Option<Reason> {
        explain(&self.view(), self.other, self.answer)
    }
}

/// The player in `seat`, among the style's regulars.
pub fn regulars(rules: &Rules, seat: Seat) -> Cast {
    let regulars = Character::cast(rules.style()).into_iter();
    let mut names: Vec<String> = regulars.map(|it| it.name().to_owned()).collect();
    names.insert(seat.index(), you());
    Cast::named(rules, &names)
}

#[cfg(test)]
impl Exercise {
    /// Whether the answer can be played, and a seed that the miner never used finds it too.
    pub fn holds(&self, effort: usize) -> bool {
        use dominoes_bot::coach::{hint_with, is_same_move};

        let (view, mut game) = (self.view(), self.game.clone());
        let best = hint_with(&view, 987_654, effort).map_or(view.legal_actions[0], |it| it.best);
        game.play(self.answer).is_ok() && is_same_move(&view, best, self.answer)
    }
}
