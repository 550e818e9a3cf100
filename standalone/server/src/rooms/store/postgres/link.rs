//! One connection. Every statement is its own transaction, so a server that is paused holds no lock.

use std::collections::HashMap;
use std::future::poll_fn;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Client, Notification, Row, Statement};

use super::address::Address;
use crate::rooms::store::{Outcome, StoreError, Term};

/// A statement that takes longer ends the term.
const PATIENCE: Duration = Duration::from_secs(5);

/// A plan that was made while a table was small must still use its index. A commit must reach the
/// disk before anybody is told of it, whatever the database's default.
const SETTINGS: &str = "
    SET enable_seqscan = off;
    SET jit = off;
    SET plan_cache_mode = force_generic_plan;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
";

pub struct Link {
    pub client: Client,
    term: Term,
    prepared: Mutex<HashMap<&'static str, Statement>>,
}

impl Link {
    /// The connection and the term end together.
    pub async fn open(
        address: &Address,
        term: &Term,
        mut hear: impl FnMut(Notification) + Send + 'static,
    ) -> Outcome<Self> {
        let (client, mut connection) =
            in_time(term, address.config.connect(address.tls.clone())).await?;
        let (own, ending) = (term.clone(), term.ending());
        tokio::spawn(ending.run_until_cancelled_owned(async move {
            while let Some(Ok(message)) = poll_fn(|it| connection.poll_message(it)).await {
                if let AsyncMessage::Notification(notification) = message {
                    hear(notification);
                }
            }
            own.end();
        }));
        in_time(term, client.batch_execute(SETTINGS)).await?;
        Ok(Self {
            client,
            term: term.clone(),
            prepared: Mutex::default(),
        })
    }

    pub async fn query(
        &self,
        sql: &'static str,
        values: &[&(dyn ToSql + Sync)],
    ) -> Outcome<Vec<Row>> {
        let known = self.prepared().get(sql).cloned();
        let statement = match known {
            Some(statement) => statement,
            None => {
                let statement = in_time(&self.term, self.client.prepare(sql)).await?;
                self.prepared().insert(sql, statement.clone());
                statement
            }
        };
        in_time(&self.term, self.client.query(&statement, values)).await
    }

    pub async fn run(&self, sql: &str) -> Outcome<()> {
        in_time(&self.term, self.client.batch_execute(sql)).await
    }

    fn prepared(&self) -> MutexGuard<'_, HashMap<&'static str, Statement>> {
        self.prepared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn in_time<T>(
    term: &Term,
    request: impl Future<Output = Result<T, tokio_postgres::Error>>,
) -> Outcome<T> {
    let outcome = match tokio::time::timeout(PATIENCE, request).await {
        Ok(answer) => answer.map_err(StoreError::from),
        Err(_) => Err(StoreError::Lost(
            "the database did not answer in time".to_owned(),
        )),
    };
    if let Err(StoreError::Lost(_)) = outcome {
        term.end();
    }
    outcome
}
