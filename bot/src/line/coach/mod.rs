//! Advice for a player, from their view alone: what the play has shown, and what to play next.
//!
//! ```
//! use dominoes_bot::coach::{Counts, hint};
//! use dominoes_engine::{Match, Secret, Style};
//!
//! let game = Match::new(Style::Cuban.into(), Secret::random());
//! let seat = game.turn().expect("a new match has a leader");
//! let view = game.view(seat);
//! assert_eq!(Counts::new(&view, seat).expect("that seat's view").unseen.len(), 10);
//! assert!(hint(&view, 1).is_some_and(|hint| view.legal_actions.contains(&hint.best)));
//! ```

mod counts;
mod example;
mod hint;

pub use self::counts::Counts;
pub use self::example::{Example, Playout, example};
pub use self::hint::{Hint, hint, hint_with};
pub use super::plays::is_same_move;
pub use super::reason::{Clue, Theme, clues, explain};
