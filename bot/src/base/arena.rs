//! Two players against each other on duplicate deals.

use std::ops::AddAssign;

use dominoes_engine::family::{Match, TableRules};
use dominoes_engine::{Seat, Secret};

use super::family::BotFamily;
use super::level::Level;
use super::rng::Rng;

/// A numbered series of matches between two players, `a` and `b`.
///
/// `a` plays one side and `b` all the others. Each sequence of deals is played once with `a` on
/// each side, so luck mostly cancels. A match depends only on the seed and its number, so
/// matches can be played in any order and on any thread. A shared win goes to one of its winners by lot.
#[derive(Clone, Copy, Debug)]
pub struct Arena<F: BotFamily> {
    rules: F::Rules,
    seed: u64,
}

/// A player's turn in an [`Arena`], when it has more than one legal action.
pub struct Turn<F: BotFamily> {
    pub(crate) game: Match<F>,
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
    /// The matches that each side won, whoever played it. Places past the table's last side hold 0.
    pub side_wins: [u64; Seat::COUNT],
}

impl<F: BotFamily> Arena<F> {
    /// The series that `seed` gives under these rules.
    pub const fn new(rules: F::Rules, seed: u64) -> Self {
        Self { rules, seed }
    }

    /// Plays one match.
    ///
    /// # Panics
    /// If a player answers with an action that is not legal.
    pub fn play(
        &self,
        number: u64,
        mut a: impl FnMut(&Turn<F>) -> F::Action,
        mut b: impl FnMut(&Turn<F>) -> F::Action,
    ) -> Tally {
        let sides = self.rules.side_count() as u64;
        let side_of_a = (number % sides) as usize;
        let side_of = |seat| F::side_index(F::side_of(&self.rules, seat));
        let secret = self.secret(number / sides);
        // Odd streams are the players' and even ones the dealer's.
        let mut rng = Rng::new(self.seed, number << 1 | 1);
        let seed = rng.next_u64();
        let game = Match::new(self.rules, secret);
        let mut turn = Turn { game, seed };
        while let Some(seat) = turn.game.turn() {
            let first_two = {
                let mut legal = F::legal_actions(turn.game.round());
                (legal.next(), legal.next())
            };
            let action = match first_two {
                (Some(forced), None) => forced,
                _ if side_of(seat) == side_of_a => a(&turn),
                _ => b(&turn),
            };
            turn.game.play(action).expect("a player's action is legal");
        }
        let winner = rng.pick_counted(turn.game.winners().iter()).map(side_of);
        Tally {
            matches: 1,
            hands: turn.game.results().len() as u64,
            wins: (winner == Some(side_of_a)).into(),
            side_wins: std::array::from_fn(|side| (winner == Some(side)).into()),
        }
    }

    fn secret(&self, sequence: u64) -> Secret {
        let mut rng = Rng::new(self.seed, sequence << 1);
        Secret::new(std::array::from_fn(|_| rng.next_u64() as u8))
    }
}

impl<F: BotFamily> Turn<F> {
    /// The view of the seat on turn.
    pub fn view(&self) -> F::View {
        let seat = self
            .game
            .turn()
            .expect("a player is asked only on its turn");
        self.game.view(seat)
    }

    /// A seed for the player, which does not come from the match's secret.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// What [`BotFamily::decide`] gives for this turn's view and seed.
    #[inline]
    pub fn decide(&self, level: Level) -> F::Action {
        let action = if level == Level::Random {
            // A random move needs only the legal actions, and a view costs far more than a move.
            Rng::for_move(self.seed, self.game.version())
                .pick_counted(F::legal_actions(self.game.round()))
        } else {
            F::decide(&self.view(), level, self.seed)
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
        self.side_wins = std::array::from_fn(|side| self.side_wins[side] + other.side_wins[side]);
    }
}
