//! A recorded match: replayed, reviewed, shared, and taken over for practice.

mod analysis;
mod chart;
mod controls;
mod import;
mod labels;
mod luck;
mod move_details;
mod opened;
mod position;
mod report;
mod screen;
mod share;
mod state;
mod timeline;
mod train_scores;
mod verdict;

pub use import::Import;
pub use screen::{EntryReview, FinishedScreen, ReplayScreen};

use self::state::ReviewState;
use self::timeline::{Frame, Timeline};
