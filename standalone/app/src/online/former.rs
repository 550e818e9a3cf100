//! The token that this browser held when it left a table. It opens nothing, but whoever joins with
//! it gets their row in the standings back.

use serde::{Deserialize, Serialize};

use super::visit::Visit;
use crate::storage::Key;

/// The token, as it is stored under the room's code.
#[derive(Serialize, Deserialize)]
pub struct FormerToken(String);

/// Forgets a place that the table has taken back, all but its token.
pub fn put_aside(visit: &Visit) {
    Key::of(&visit.ticket.code).save(&FormerToken(visit.ticket.token.clone()));
    visit.forget();
}

/// The last token held here. Somebody who was removed still has theirs in its usual place.
pub fn token(code: &str) -> Option<String> {
    let refused = Visit::load(code).map(|it| it.ticket.token);
    refused.or_else(|| Key::of(code).load().map(|FormerToken(token)| token))
}

pub fn forget(code: &str) {
    Key::<FormerToken>::of(code).remove();
}
