//! PostgreSQL as a [`Database`], which reconnects whenever it must.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use async_trait::async_trait;
use tokio::sync::{mpsc, oneshot, watch};
use tokio_postgres::types::ToSql;
use tokio_util::task::AbortOnDropHandle;

use super::connect::{cannot_use, connect_and_migrate, primary};
use super::hosts::Hosts;
use super::messages::{ClusterEvent, Events};
use super::migrate::SchemaName;
use super::registration::Registration;
use super::writes::QueuedWrite;
use crate::rooms::store::database::{Database, Write};
use crate::rooms::store::error::{StoreError, StoreResult};
use crate::rooms::store::lease::{Key, Lease, ServerId};
use crate::rooms::store::schema::{self, SqlTable};
use crate::rooms::store::value::{ColumnType, Row, Value};

const RECONNECT_INTERVAL: Duration = Duration::from_millis(500);

const OTHER_HOLDER: &str = "
    SELECT id FROM leases JOIN servers ON id = holder WHERE key = $1 AND id <> $2 AND expires > now()";
const ACQUIRE: &str = "
    INSERT INTO leases VALUES ($1, $2, $3) ON CONFLICT (key) DO UPDATE SET holder = $2, fence = $3
    WHERE NOT EXISTS (SELECT FROM servers WHERE id = leases.holder AND id <> $2 AND expires > now())";
const RELEASE: &str = "DELETE FROM leases WHERE key = $1 AND holder = $2 AND fence = $3";

/// On a full disk an update can go on fitting in its own page, while no new room fits anywhere. With
/// so little memory, this query needs a temporary file of about 170 kB.
const PROBE_FREE_SPACE: &str = "
    SET LOCAL work_mem = '64kB';
    SELECT count(*) FROM generate_series(1, 12000) WHERE current_setting('temp_file_limit') <> '0'";

pub struct Postgres {
    registration: watch::Receiver<Arc<Registration>>,
    reconnector: AbortOnDropHandle<()>,
    last_fence: AtomicI64,
    size_query: String,
}

impl Postgres {
    /// Connects, makes or migrates the tables, and registers this server.
    pub async fn open(url: &str) -> io::Result<(Self, mpsc::UnboundedReceiver<ClusterEvent>)> {
        let (events, received) = mpsc::unbounded_channel();
        let postgres = Self::start(primary(url)?, events).await;
        Ok((postgres.map_err(cannot_use)?, received))
    }

    async fn start(hosts: Hosts, events: Events) -> StoreResult<Self> {
        let (_, schema) = connect_and_migrate(&hosts).await?;
        let size_query = size_query(&schema::shared_tables(schema::LATEST)?);
        let first = Registration::begin(&hosts, &schema, None, &events).await?;
        let (current, registration) = watch::channel(Arc::new(first));
        let reconnector = tokio::spawn(stay_registered(hosts, schema, current, events));
        Ok(Self {
            registration,
            reconnector: AbortOnDropHandle::new(reconnector),
            last_fence: AtomicI64::new(0),
            size_query,
        })
    }

    /// Sends text to another server. If it is lost, a [`ClusterEvent::LiveServers`] soon leaves that
    /// server out.
    pub fn send(&self, to: &ServerId, message: String) {
        let _ = self
            .registration
            .borrow()
            .outbox
            .send((to.clone(), message));
    }

    /// Frees all this server's leases at once, and does not reconnect.
    pub async fn close(&self) {
        self.reconnector.abort();
        self.registration().end().await;
    }

    pub(super) fn registration(&self) -> Arc<Registration> {
        Arc::clone(&self.registration.borrow())
    }
}

#[async_trait]
impl Database for Postgres {
    async fn query(&self, sql: &'static str, parameters: Vec<Value>) -> StoreResult<Vec<Row>> {
        let rows = self
            .registration()
            .quick
            .query(sql, &borrowed(&parameters))
            .await?;
        Ok(rows.iter().map(Row::from_postgres).collect())
    }

    async fn execute(&self, sql: &'static str, parameters: Vec<Value>) -> StoreResult<u64> {
        self.registration()
            .durable
            .execute(sql, &borrowed(&parameters))
            .await
    }

    async fn other_holder(&self, key: &Key) -> StoreResult<Option<ServerId>> {
        let own = self.registration();
        let rows = own
            .quick
            .query(OTHER_HOLDER, &[&key.to_string(), &&*own.id])
            .await?;
        Ok(rows.first().map(|row| row.get::<_, &str>(0).into()))
    }

    async fn acquire(&self, key: Key) -> StoreResult<Option<Lease>> {
        let own = self.registration();
        let fence = self.last_fence.fetch_add(1, Ordering::Relaxed) + 1;
        let acquired = own
            .quick
            .execute(ACQUIRE, &[&key.to_string(), &&*own.id, &fence])
            .await?;
        Ok((acquired > 0).then(|| Lease {
            key,
            session: own.session.clone(),
            fence,
        }))
    }

    async fn write(&self, lease: &Lease, writes: Vec<Write>) -> StoreResult<()> {
        let (reply, answer) = oneshot::channel();
        // A write that is never run drops `reply`, which the wait below reports.
        let _ = self.registration().writes.send(QueuedWrite {
            key: lease.key.to_string(),
            fence: lease.fence,
            writes,
            reply,
        });
        let unanswered = |_| StoreError::lost("the database is not available");
        answer.await.map_err(unanswered)?
    }

    async fn release(&self, lease: &Lease) -> StoreResult<()> {
        let own = self.registration();
        let key = lease.key.to_string();
        own.quick
            .execute(RELEASE, &[&key, &&*own.id, &lease.fence])
            .await
            .map(drop)
    }

    async fn size(&self) -> StoreResult<u64> {
        let rows = self
            .registration()
            .quick
            .query(&self.size_query, &[])
            .await?;
        Ok(rows.first().map_or(0, |row| row.get::<_, i64>(0) as u64))
    }

    async fn probe(&self) -> StoreResult<()> {
        let own = self.registration();
        own.quick.run(PROBE_FREE_SPACE).await?;
        own.durable.execute(schema::PROBE, &[]).await.map(drop)
    }
}

fn borrowed(values: &[Value]) -> Vec<&(dyn ToSql + Sync)> {
    values.iter().map(|value| value as _).collect()
}

/// PostgreSQL's files do not shrink when rows are deleted, so this weighs the rows themselves. It
/// samples about 400 pages of each table, the same pages on every server. A row's header, numbers and
/// index entry count as 100 bytes.
fn size_query(tables: &[SqlTable]) -> String {
    let size = |SqlTable { name, columns }: &SqlTable| {
        let texts = columns.iter().filter(|(_, kind)| *kind == ColumnType::Text);
        let texts: String = texts
            .map(|(column, _)| format!(" + coalesce(pg_column_size({column}), 0)"))
            .collect();
        format!(
            "(SELECT scale * (
                SELECT coalesce(sum(100{texts}), 0) FROM {name} TABLESAMPLE SYSTEM (100 / scale) REPEATABLE (0)
            ) FROM greatest(1, pg_relation_size('{name}') / (400 * current_setting('block_size')::float)) AS scale)"
        )
    };
    format!(
        "SELECT ({})::bigint",
        Vec::from_iter(tables.iter().map(size)).join(" + ")
    )
}

/// Renews each session for as long as it can, and then begins the next.
async fn stay_registered(
    hosts: Hosts,
    schema: SchemaName,
    current: watch::Sender<Arc<Registration>>,
    events: Events,
) {
    loop {
        let last = Arc::clone(&current.borrow());
        let cause = last.renew_until_lost(&events).await;
        last.session.end();
        tracing::error!("this server has let go of its rooms: {cause}");
        let _ = events.send(ClusterEvent::LiveServers {
            live: HashSet::new(),
            as_of: Instant::now(),
        });
        let mut logged = String::new();
        let next = loop {
            match Registration::begin(&hosts, &schema, Some(&last.id), &events).await {
                Ok(registration) => break registration,
                Err(cause) if cause.to_string() == logged => {}
                Err(cause) => {
                    logged = cause.to_string();
                    tracing::error!("{}", cannot_use(cause));
                }
            }
            tokio::time::sleep(RECONNECT_INTERVAL).await;
        };
        current.send_replace(Arc::new(next));
        tracing::info!("the database is back");
    }
}
