//! Mexican Train and Chicken Foot: two to eight seats play alone, out from a double in the middle,
//! and the lowest total wins. It needs the `trains` feature.
//!
//! ```
//! use dominoes_engine::Secret;
//! use dominoes_engine::trains::{Match, Rules, Style};
//!
//! let rules = Rules::new(Style::MexicanTrain, 6, [("rounds", "4")])?;
//! let mut game = Match::new(rules, Secret::random());
//! while let Some(seat) = game.turn() {
//!     let view = game.view(seat);
//!     game.apply(seat, view.legal_actions[0])?;
//! }
//! assert_eq!(game.results().len(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod deal;
mod ends;
mod family;
mod limits;
mod link;
mod log;
mod longest_train;
mod match_hand;
mod public_hand;
mod record;
mod redact;
mod result;
mod round;
mod rules;
mod scorekeeper;
mod setting;
mod style;
mod tableau;
mod tally;
mod tile_set;
mod view;

pub use action::{Action, Place};
pub use deal::{Deal, HandStart};
pub use ends::{End, OpenDouble, TOES};
pub use family::{Match, Proof, Record, RecordedHand, Setup, TrainGames};
pub use limits::{MAX_SEATS, MAX_START, MIN_SEATS};
pub use log::LogEntry;
pub use longest_train::longest_train;
pub use public_hand::{Outcome, PublicHand};
pub use result::{HandResult, Shown};
pub use round::Round;
pub use rules::{Rules, RulesError};
pub use scorekeeper::{ImpossibleHand, Scoring, Tie, TieBreak};
pub use setting::{AfterDouble, EngineRule, FirstTurn, MarkerOff, Set, Setting};
pub use style::Style;
pub use tableau::{Laid, Tableau};
pub use tally::{Tally, winners};
pub use tile_set::{TileSet, Tiles};
pub use view::{DealView, OwnTiles, PlayerView, View};
