//! The line games' part of the fair-play check: hashing their views.

mod view_hash;

use dominoes_engine::LineGames;

pub(super) use self::view_hash::{Format1, Format2};

/// What this browser was shown while a match was dealt and played. Store it with `serde_json`.
///
/// ```
/// use dominoes_client::{Verdict, Witness};
/// use dominoes_engine::{Match, Seat, Secret, Style};
///
/// let mut game = Match::new(Style::Cuban.into(), Secret::random());
/// let first = game.view(Seat::ALL[0]);
/// let mut witness = Witness::hosted(first.commitment, first.rules);
/// witness.observe(&first);
/// while let Some(seat) = game.turn() {
///     game.apply(seat, game.legal_actions(seat)[0])?;
///     witness.observe(&game.view(Seat::ALL[0]));
/// }
/// let record = game.record().expect("the match has ended");
/// assert_ne!(witness.check(&record).verdict(), Verdict::Failed);
/// # Ok::<(), dominoes_engine::Refusal>(())
/// ```
pub type Witness = crate::base::fair::Witness<LineGames>;

#[cfg(test)]
mod tests;
