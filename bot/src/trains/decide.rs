//! The one call that plays any level.

use dominoes_engine::trains::{Action, View};

use super::seat_view::SeatView;
use super::{hard, normal};
use crate::base::level::Level;
use crate::base::rng::Rng;

/// The levels to offer a player, weakest first. [`Level::Master`] plays these games as hard does.
pub const LEVELS: &[Level] = &[Level::Easy, Level::Normal, Level::Hard];

/// The move of the seat on turn, or `None` if the view is not that seat's. Normal and hard also give
/// `None` for a view that contradicts itself.
///
/// One view and one seed always give one move, and it is one of the view's legal actions. Only the
/// tiles of the seat on turn are used, even if the view shows other hands. Never take the seed
/// from the match's secret: a bot's moves would then tell something about the secret.
///
/// ```
/// use dominoes_bot::{Level, trains::decide};
/// use dominoes_engine::trains::{Match, Style};
/// use dominoes_engine::{SeatSet, Secret};
///
/// let game = Match::new(Style::MexicanTrain.into(), Secret::random());
/// let view = game.view(game.turn().expect("a new match has a leader"));
/// assert!(decide(&view, Level::Hard, 1).is_some());
/// assert_eq!(decide(&game.view(SeatSet::NONE), Level::Hard, 1), None);
/// ```
pub fn decide(view: &View, level: Level, seed: u64) -> Option<Action> {
    let legal = view.legal_actions.iter().copied();
    match level {
        _ if legal.len() < 2 => view.legal_actions.first().copied(),
        Level::Random => Rng::for_move(seed, view.version).pick(legal),
        // Of equal moves the last wins, and reversed that is the first listed.
        Level::Easy => legal.rev().max_by_key(|&action| weight(view, action)),
        Level::Normal => normal::decide(&SeatView::new(view)?),
        Level::Hard | Level::Master => hard::decide(&SeatView::new(view)?, seed),
    }
}

/// What the action's tile would cost if it stayed in the hand. `stop` has none, and so comes last.
fn weight(view: &View, action: Action) -> Option<u32> {
    action.tile().map(|tile| view.rules.score_of(tile.into()))
}
