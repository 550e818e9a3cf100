//! Two players against each other on duplicate deals.

use std::ops::AddAssign;

use dominoes_engine::{Action, BySide, Match, Rules, Secret, Side, View};

use super::decide::decide;
use crate::base::level::Level;
use crate::base::rng::Rng;

/// A numbered series of matches between two players, `a` and `b`.
///
/// `a` plays one side and `b` all the others. Each sequence of deals is played once with `a` on
/// each side, so luck mostly cancels. A match depends only on the seed and its number, so
/// matches can be played in any order and on any thread.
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
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    rules: Rules,
    seed: u64,
}

/// A player's turn in an [`Arena`], when it has more than one legal action.
pub struct Turn {
    game: Match,
    seed: u64,
}

/// The results of some matches of an [`Arena`]. Add them up with `+=`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The matches played.
    pub matches: u64,
    /// The hands in those matches.
    pub hands: u64,
    /// The matches that `a` won.
    pub wins: u64,
    /// The matches that each side won, whoever played it.
    pub side_wins: BySide<u64>,
}

impl Arena {
    /// The series that `seed` gives under these rules.
    pub const fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, seed }
    }

    /// Plays one match.
    ///
    /// # Panics
    /// If a player answers with an action that is not legal.
    pub fn play(
        &self,
        number: u64,
        mut a: impl FnMut(&Turn) -> Action,
        mut b: impl FnMut(&Turn) -> Action,
    ) -> Tally {
        let sides = self.rules.side_count() as u64;
        let side_of_a = Side::new((number % sides) as usize);
        let secret = self.secret(number / sides);
        // Odd streams are the players' and even ones the dealer's.
        let seed = Rng::new(self.seed, number << 1 | 1).next_u64();
        let game = Match::new(self.rules, secret);
        let mut turn = Turn { game, seed };
        while let Some(seat) = turn.game.turn() {
            let mut legal = turn.game.round().legal_actions();
            let action = match (legal.next(), legal.next()) {
                (Some(forced), None) => forced,
                _ if Some(self.rules.side_of(seat)) == side_of_a => a(&turn),
                _ => b(&turn),
            };
            turn.game.play(action).expect("a player's action is legal");
        }
        let winner = turn.game.winner();
        Tally {
            matches: 1,
            hands: turn.game.results().len() as u64,
            wins: (winner == side_of_a).into(),
            side_wins: BySide::from_fn(|side| (winner == Some(side)).into()),
        }
    }

    fn secret(&self, sequence: u64) -> Secret {
        let mut rng = Rng::new(self.seed, sequence << 1);
        Secret::new(std::array::from_fn(|_| rng.next_u64() as u8))
    }
}

impl Turn {
    /// The view of the seat on turn.
    pub fn view(&self) -> View {
        self.game.view(self.game.round().turn())
    }

    /// The hand with every tile showing, to measure what knowing them would be worth.
    #[cfg(feature = "train")]
    #[doc(hidden)]
    pub fn true_position(&self) -> super::position::Position {
        super::position::Position {
            round: *self.game.round(),
            observed: super::observations::Observations::of(&self.view()),
        }
    }

    /// A seed for the player, which does not come from the match's secret.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// What [`decide`] gives for this turn's view and seed.
    #[inline]
    pub fn decide(&self, level: Level) -> Action {
        let action = if level == Level::Random {
            // A random move needs only the legal actions, and a view costs far more than a move.
            Rng::for_move(self.seed, self.game.version()).pick(self.game.round().legal_actions())
        } else {
            decide(&self.view(), level, self.seed)
        };
        action.expect("the seat on turn has a legal action")
    }
}

impl Tally {
    /// The share of the matches that `a` won, or 0 if there were none.
    pub fn rate(&self) -> f64 {
        self.wins as f64 / self.matches.max(1) as f64
    }

    /// Wilson's 95% interval for the rate. It takes the matches as independent, which errs on the
    /// wide side, since duplicate deals cancel some luck.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.959_964;
        let matches = self.matches as f64;
        let wins = self.wins as f64;
        let centre = wins + Z * Z / 2.0;
        let radius = Z * (wins * (1.0 - self.rate()) + Z * Z / 4.0).sqrt();
        let bound = |wins: f64| (wins / (matches + Z * Z)).clamp(0.0, 1.0);
        (bound(centre - radius), bound(centre + radius))
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.matches += other.matches;
        self.hands += other.hands;
        self.wins += other.wins;
        self.side_wins = BySide::from_fn(|side| self.side_wins[side] + other.side_wins[side]);
    }
}
