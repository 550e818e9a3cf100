//! What a match asks of each of its hands.

use super::{Match, Setup, SetupError};
use crate::base::family::Family;
use crate::base::refusal::Refusal;
use crate::base::seat::{Seat, SeatSet};

/// One hand of a match: its round, and what the match remembers of it.
pub trait MatchHand<F: Family>: Clone + Eq + Send + Sync {
    /// Requires starting scores that suit the rules.
    fn check_start(rules: &F::Rules, scores: &[u32]) -> Result<(), SetupError>;

    /// Deals the first hand: as stated, or else from the secret.
    fn first(setup: &Setup<F>) -> Self;

    /// Deals the hand after this one, which has ended.
    fn next(&self, setup: &Setup<F>) -> Self;

    /// Plays an action, and logs it as number `seq`.
    fn apply(&mut self, seat: Seat, action: F::Action, seq: u32) -> Result<(), Refusal>;

    /// The hand's result, if the action numbered `seq` has ended it.
    fn result(&self, seq: u32) -> Option<F::HandResult>;

    fn round(&self) -> &F::Round;

    /// Which hand of the match it is, from 0.
    fn number(&self) -> u32;

    /// The seat on turn, until the hand has ended.
    fn turn(&self) -> Option<Seat>;

    /// What the seat on turn may do.
    fn legal_actions(&self) -> Vec<F::Action>;

    /// Each side's score.
    fn scores(&self) -> &[u32];

    /// The seats that have won the match.
    fn winners(&self) -> SeatSet;

    fn log(&self) -> &[F::LogEntry];

    fn actions(&self) -> impl Iterator<Item = F::Action>;

    /// Appends a move to `text`, without `format!`, since every save writes all the moves.
    fn write_action(action: F::Action, text: &mut String);

    /// Whether the leader was drawn by lot.
    fn is_led_by_lot(&self) -> bool;

    /// Whether the tiles and the leader are what a setup with no stated deals gives.
    fn is_dealt_by(&self, unstated: &Setup<F>) -> bool;

    /// The deal, with its leader only where a record must name one.
    fn deal_to_record(&self) -> F::Deal;

    /// The one place where a match becomes a view. Of hands before `first_hand`, the viewer knows
    /// only what a spectator does.
    fn view(
        game: &Match<F>,
        viewer: SeatSet,
        first_hand: u32,
        results: Vec<F::HandResult>,
    ) -> F::View;
}
