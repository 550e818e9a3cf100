//! The token that this browser held when it left a table. It opens nothing, but whoever joins with
//! it gets their row in the standings back.

use super::visit::Visit;
use crate::storage;

fn name(code: &str) -> String {
    format!("former.{code}")
}

/// Forgets a place that the table has taken back, all but its token.
pub fn put_aside(visit: &Visit) {
    storage::save(&name(&visit.ticket.code), &visit.ticket.token);
    visit.forget();
}

/// The last token held here. Somebody who was removed still has theirs in its usual place.
pub fn token(code: &str) -> Option<String> {
    let refused = Visit::load(code).map(|it| it.ticket.token);
    refused.or_else(|| storage::load(&name(code)))
}

pub fn forget(code: &str) {
    storage::remove(&name(code));
}
