//! What a server sets on its connections, once it has seen that nobody shares them.

use super::connection::Connection;
use crate::rooms::store::error::{StoreError, StoreResult};

/// A plan that was made while a table was small must still look rows up by their index. A session
/// ends if any of its connections closes, so none may be closed for being idle. PostgreSQL has had
/// that timeout only since version 14.
const SETTINGS: &str = "
    SET enable_seqscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SET jit = off;
    SET plan_cache_mode = force_generic_plan;
    SELECT set_config('idle_session_timeout', '0', false)
    WHERE current_setting('idle_session_timeout', true) IS NOT NULL";

/// Identifies the backend, which is PostgreSQL's process for a connection. The backends of two hosts
/// can have the same pid.
const BACKEND: &str =
    "SELECT pg_backend_pid() || ' ' || extract(epoch FROM pg_postmaster_start_time())";
/// One round is enough for a pool that nobody else is using. A busy pool could pass one by luck.
const POOL_CHECK_ROUNDS: usize = 4;

pub async fn apply(connection: &Connection, schema: &str) -> StoreResult<()> {
    connection
        .run(&format!("SET search_path = {schema}; {SETTINGS}"))
        .await?;
    make_durable(connection).await
}

/// A commit must reach the disk before anybody is told of it, whatever the database's default is.
pub async fn make_durable(connection: &Connection) -> StoreResult<()> {
    let raise = "SELECT set_config('synchronous_commit', 'on', false)
                 WHERE current_setting('synchronous_commit') = 'off'";
    connection.run(raise).await.map(drop)
}

/// Refuses a pool that lends backends by the transaction, which would pass our settings to its other
/// clients and lose our `LISTEN`. If the pool lends the backend that was used last, two connections
/// that take turns meet the same one. If it lends another, a connection that asks twice meets two.
pub async fn check_not_pooled_by_transaction(connections: [&Connection; 2]) -> StoreResult<()> {
    let backends = [
        connections[0].run(BACKEND).await?,
        connections[1].run(BACKEND).await?,
    ];
    for index in [0, 0, 1, 1].repeat(POOL_CHECK_ROUNDS) {
        if backends[0] == backends[1] || connections[index].run(BACKEND).await? != backends[index] {
            return Err(StoreError::refused(
                "its connections are pooled by transaction or by statement; connect directly, or pool \
                 by session (in PgBouncer, pool_mode = session)",
            ));
        }
    }
    Ok(())
}
