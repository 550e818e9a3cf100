//! The one call that plays any level.

use dominoes_engine::{Action, View};

use super::hard::Hard;
use super::master::Master;
use super::normal;
use super::policy::heaviness;
use crate::base::level::Level;
use crate::base::rng::Rng;

/// The move of the seat on turn, or `None` if the view is not that seat's. Hard and master also give
/// `None` for a view that contradicts itself.
///
/// One view and one seed always give one move, and it is one of the view's legal actions. Only the
/// tiles of the seat on turn are used, even if the view shows other hands. Never take the seed
/// from the match's secret: a bot's moves would then tell something about the secret.
///
/// ```
/// use dominoes_bot::{Level, decide};
/// use dominoes_engine::{Match, SeatSet, Secret, Style};
///
/// let game = Match::new(Style::Cuban.into(), Secret::random());
/// let view = game.view(game.turn().expect("a new match has a leader"));
/// assert!(decide(&view, Level::Hard, 1).is_some());
/// assert_eq!(decide(&game.view(SeatSet::NONE), Level::Hard, 1), None);
/// ```
// Inlining lets the linker leave master's weights out of a program that names only other levels.
#[inline(always)]
pub fn decide(view: &View, level: Level, seed: u64) -> Option<Action> {
    let legal = view.legal_actions.iter().copied();
    match level {
        Level::Random => Rng::for_move(seed, view.version).pick(legal),
        Level::Easy => legal.max_by_key(|action| action.tile().map(heaviness)),
        Level::Normal => normal::decide(view),
        Level::Hard => Hard::default().decide(view, seed),
        Level::Master => Master::default().decide(view, seed),
    }
}
