//! What a server sets on its connections, once it has seen that nobody shares them.

use super::link::Link;
use crate::rooms::store::{Outcome, StoreError};

/// A plan that was made while a table was small must still use its index. A commit must reach the
/// disk before anybody is told of it, whatever the database's default.
const SETTINGS: &str = "
    SET enable_seqscan = off;
    SET jit = off;
    SET plan_cache_mode = force_generic_plan;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
";

/// The backend: PostgreSQL's process for a connection. Those of two hosts can have one pid.
const BACKEND: &str =
    "SELECT pg_backend_pid() || ' ' || extract(epoch FROM pg_postmaster_start_time())";
/// One is enough for a pool that nobody else is using. The rest are against luck in a busy one.
const ROUNDS: usize = 4;

/// It takes two connections to one address at the least, as [`has_own_backends`] compares them.
pub(super) async fn apply(first: &Link, second: &Link, others: &[&Link]) -> Outcome<()> {
    if !has_own_backends([first, second]).await? {
        return Err(StoreError::Refused(
            "its connections are pooled by transaction or by statement; connect directly, or pool \
             by session (in PgBouncer, pool_mode = session)"
                .to_owned(),
        ));
    }
    for link in [first, second].iter().chain(others) {
        link.run(SETTINGS).await?;
    }
    Ok(())
}

/// A pool that lends backends by the transaction would pass our settings to its other clients, and
/// lose our `LISTEN`. If it lends the one used last, two connections that take turns meet the same
/// backend. If it lends another, a connection that asks twice meets two.
async fn has_own_backends(links: [&Link; 2]) -> Outcome<bool> {
    let own = [
        links[0].value(BACKEND).await?,
        links[1].value(BACKEND).await?,
    ];
    if own[0] == own[1] {
        return Ok(false);
    }
    for index in [0, 0, 1, 1].repeat(ROUNDS) {
        if links[index].value(BACKEND).await? != own[index] {
            return Ok(false);
        }
    }
    Ok(true)
}
