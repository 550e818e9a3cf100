//! One session of a server in PostgreSQL: its row in `servers`, which it must keep renewing, and its
//! connections. If any part fails, the session ends and the server registers again under a new id.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio::time::sleep;

use super::connection::Connection;
use super::hosts::Hosts;
use super::messages::{self, ClusterEvent, Events, Inbox};
use super::settings;
use super::writes::{self, QueuedWrite};
use crate::rooms::store::error::{StoreError, StoreResult};
use crate::rooms::store::lease::ServerId;
use crate::rooms::store::session::Session;

/// How long after a renewal other servers leave this server's leases alone.
const LEASE_DURATION: Duration = Duration::from_secs(5);
const RENEWAL_INTERVAL: Duration = Duration::from_secs(1);
/// How often the other connections are used, so that no balancer or firewall drops them as idle.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(2);

const REGISTER: &str = "
    WITH gone AS (DELETE FROM servers WHERE id = $2 OR expires < now())
    INSERT INTO servers VALUES ($1, now() + make_interval(secs => $3))";
/// These leases belong to servers that are gone, so deleting them only keeps the table small.
const DELETE_DEAD_LEASES: &str = "
    DELETE FROM leases WHERE key = ANY (ARRAY(
        SELECT key FROM leases WHERE holder NOT IN (SELECT id FROM servers) FOR UPDATE SKIP LOCKED))";
const RENEW: &str = "
    WITH own AS (
        UPDATE servers SET expires = now() + make_interval(secs => $2) WHERE id = $1 AND expires > now() RETURNING id
    )
    SELECT id FROM own UNION SELECT id FROM servers WHERE id <> $1 AND expires > now()";

pub struct Registration {
    pub id: ServerId,
    /// Whether this registration's leases still hold.
    pub session: Session,
    /// The connection for reads and for unlogged tables, which never waits for a flush.
    pub quick: Arc<Connection>,
    /// The connection for writes that must reach the disk.
    pub durable: Arc<Connection>,
    pub writes: mpsc::UnboundedSender<QueuedWrite>,
    /// The messages for other servers.
    pub outbox: mpsc::UnboundedSender<(ServerId, String)>,
    /// Renewals have their own connection, so that no crowd of requests can hold one up.
    control: Connection,
}

impl Registration {
    /// Begins a session. The leases of the session that it `replaces` are free at once.
    pub async fn begin(
        hosts: &Hosts,
        schema: &str,
        replaces: Option<&str>,
        events: &Events,
    ) -> StoreResult<Self> {
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(StoreError::refused)?;
        let id = ServerId::from(format!("dominoes_{}", hex::encode(random)));
        let session = Session::default();

        let (endpoint, first) = hosts.connect().await?;
        let mut inbox = Inbox::new(events.clone());
        let control = Connection::new(first, &session, move |notification| {
            inbox.receive(notification.payload())
        });
        let others = tokio::try_join!(endpoint.connect(), endpoint.connect(), endpoint.connect())?;
        let others = <[_; 3]>::from(others)
            .map(|handshake| Arc::new(Connection::new(handshake, &session, drop)));
        let [quick, durable, notifier] = others.clone();
        settings::check_not_pooled_by_transaction([&control, &quick]).await?;
        for connection in [&control, &*quick, &*durable, &*notifier] {
            settings::apply(connection, schema).await?;
        }

        control.run(&format!("LISTEN {id}")).await?;
        let asked_at = Instant::now();
        control
            .execute(REGISTER, &[&&*id, &replaces, &LEASE_DURATION.as_secs_f64()])
            .await?;
        session.extend(asked_at + LEASE_DURATION);
        control.execute(DELETE_DEAD_LEASES, &[]).await?;

        let (writes, queued_writes) = mpsc::unbounded_channel();
        session.spawn(writes::run(Arc::clone(&durable), id.clone(), queued_writes));
        let (outbox, queued_messages) = mpsc::unbounded_channel();
        session.spawn(messages::send(
            notifier,
            id.clone(),
            queued_messages,
            session.clone(),
        ));
        for connection in others {
            session.spawn(heartbeat(connection));
        }
        Ok(Self {
            id,
            session,
            quick,
            durable,
            writes,
            outbox,
            control,
        })
    }

    /// Renews the session until that fails, and gives the cause.
    pub async fn renew_until_lost(&self, events: &Events) -> StoreError {
        let end = self.session.end_token();
        while end
            .run_until_cancelled(sleep(RENEWAL_INTERVAL))
            .await
            .is_some()
        {
            // Counted from before the request, the session runs out here before it does in the database.
            let asked_at = Instant::now();
            let rows = match self
                .control
                .query(RENEW, &[&&*self.id, &LEASE_DURATION.as_secs_f64()])
                .await
            {
                Ok(rows) => rows,
                Err(error) => return error,
            };
            let live: HashSet<ServerId> = rows
                .iter()
                .map(|row| row.get::<_, &str>(0).into())
                .collect();
            if !live.contains(&self.id) {
                break;
            }
            self.session.extend(asked_at + LEASE_DURATION);
            let _ = events.send(ClusterEvent::LiveServers {
                live,
                as_of: asked_at,
            });
        }
        StoreError::lost("a connection closed, or the lease ran out")
    }

    /// Ends the session, and frees all its leases at once.
    pub async fn end(&self) {
        let deleted = self
            .control
            .execute("DELETE FROM servers WHERE id = $1", &[&&*self.id])
            .await;
        if let Err(error) = deleted {
            tracing::warn!("other servers must wait for this one's leases to run out: {error}");
        }
        self.session.end();
    }
}

/// If the connection is lost, the [`Connection`] itself ends the session, and this task with it.
async fn heartbeat(connection: Arc<Connection>) {
    loop {
        sleep(HEARTBEAT_INTERVAL).await;
        if let Err(error) = connection.run("").await {
            tracing::error!("a connection to the database did not answer its heartbeat: {error}");
        }
    }
}
