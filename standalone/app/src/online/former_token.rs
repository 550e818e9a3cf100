//! The token that this browser held when it left a room. The token no longer opens the room, but
//! whoever joins with it gets their row in the standings back.

use serde::{Deserialize, Serialize};

use super::saved_room::SavedRoom;
use crate::storage::Key;

/// The token, as it is stored under the room's code.
#[derive(Serialize, Deserialize)]
pub struct FormerToken(String);

/// Forgets a place that the room has taken back, and keeps only its token.
pub fn replace_saved_room(saved: &SavedRoom) {
    Key::of(&saved.ticket.code).save(&FormerToken(saved.ticket.token.clone()));
    saved.forget();
}

/// The last token that this browser held. A removed player's is still in their saved room.
pub fn token(code: &str) -> Option<String> {
    let refused = SavedRoom::load(code).map(|saved| saved.ticket.token);
    refused.or_else(|| Key::of(code).load().map(|FormerToken(token)| token))
}

pub fn forget(code: &str) {
    Key::<FormerToken>::of(code).remove();
}
