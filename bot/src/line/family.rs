//! The line games as a [`BotFamily`], and the arena under their own names.

use dominoes_engine::{Action, LineGames, Round, Rules, Seat, Side, View};

use super::decide::decide;
use super::reason::Reason;
use crate::base::arena;
use crate::base::family::BotFamily;
use crate::base::level::Level;

/// A series of matches of a line game between two players: see [`family::Arena`](arena::Arena).
///
/// ```
/// use dominoes_bot::{Arena, Level, Tally};
/// use dominoes_engine::Style;
///
/// let arena = Arena::new(Style::Dominican.into(), 1);
/// let mut tally = Tally::default();
/// for number in 0..100 {
///     tally += arena.play(number, |turn| turn.decide(Level::Normal), |turn| turn.decide(Level::Easy));
/// }
/// assert!(tally.interval().0 > 0.5);
/// ```
pub type Arena = arena::Arena<LineGames>;
/// A player's turn in an [`Arena`].
pub type Turn = arena::Turn<LineGames>;

impl BotFamily for LineGames {
    type Side = Side;
    type Reason = Reason;

    // As `decide` itself is inlined, and for the same reason.
    #[inline(always)]
    fn decide(view: &View, level: Level, seed: u64) -> Option<Action> {
        decide(view, level, seed)
    }

    #[inline]
    fn side_of(rules: &Rules, seat: Seat) -> Side {
        rules.side_of(seat)
    }

    #[inline]
    fn side_index(side: Side) -> usize {
        side.index()
    }

    #[inline]
    fn legal_actions(round: &Round) -> impl Iterator<Item = Action> + Clone {
        round.legal_actions()
    }
}

#[cfg(feature = "train")]
impl Turn {
    /// The hand with every tile showing, to measure what knowing them would be worth.
    #[doc(hidden)]
    pub fn true_position(&self) -> super::position::Position {
        super::position::Position {
            round: *self.game.round(),
            observed: super::observations::Observations::of(&self.view()),
        }
    }
}
