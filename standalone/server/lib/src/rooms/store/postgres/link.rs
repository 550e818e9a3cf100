//! One connection. Every statement is its own transaction, so a server that is paused holds no lock.

use std::collections::HashMap;
use std::future::poll_fn;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Client, Notification, Row, SimpleQueryMessage, Statement};

use super::address::Address;
use crate::rooms::store::{Outcome, StoreError, Term};

/// A statement that takes longer ends the term.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Link {
    pub client: Client,
    term: Term,
    prepared: Mutex<HashMap<&'static str, Statement>>,
}

impl Link {
    /// The connection and the term end together. It sets nothing: see [`super::settings`].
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

    /// The first value that `sql` gives. Unlike [`Link::query`], it leaves no prepared statement.
    pub async fn value(&self, sql: &str) -> Outcome<Option<String>> {
        let messages = in_time(&self.term, self.client.simple_query(sql)).await?;
        Ok(messages.iter().find_map(|message| {
            let SimpleQueryMessage::Row(row) = message else {
                return None;
            };
            row.get(0).map(str::to_owned)
        }))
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
