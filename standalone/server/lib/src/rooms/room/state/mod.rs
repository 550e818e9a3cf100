//! All of a room that is stored. It holds secrets, so none of it is `Debug`.
//!
//! Each part keeps its own fields private, and knows nothing of the time or of who is connected.

mod current_match;
mod format;
mod membership;
mod result;
mod room_state;
mod seating;
mod settings;
mod shuffle;
mod teams;

pub(super) use self::current_match::{CurrentMatch, Moved};
pub use self::format::RowError;
pub(super) use self::membership::Attendee;
pub use self::membership::{NamesBeforeIds, Newcomer, PersonId};
pub(super) use self::result::Ending;
pub use self::room_state::RoomState;
pub(super) use self::room_state::Stage;
pub(super) use self::seating::{Occupant, Seating, bot_name};
pub(super) use self::shuffle::Shuffle;
pub(super) use self::teams::Teams;
