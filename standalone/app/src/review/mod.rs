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
mod reviewed;
mod screen;
mod share;
mod state;
mod table;
mod timeline;
mod verdict;

pub use import::Import;
pub use screen::{EntryReview, FinishedScreen, ReplayScreen};

use self::reviewed::Grade;
use self::state::ReviewState;
use self::timeline::{Frame, Timeline};
