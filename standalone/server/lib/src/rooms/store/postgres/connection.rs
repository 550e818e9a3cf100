//! One connection to PostgreSQL. A server's statements are each their own transaction, so a server
//! that is paused holds no lock.

use std::future::poll_fn;
use std::time::Duration;

use deadpool_postgres::ClientWrapper;
use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Client, Notification, Row, SimpleQueryMessage, Transaction};

use super::hosts::Handshake;
use crate::rooms::store::error::{StoreError, StoreResult};
use crate::rooms::store::session::Session;

/// A statement that takes longer than this ends the session.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(5);

pub type Parameters<'a> = [&'a (dyn ToSql + Sync)];

pub struct Connection {
    client: ClientWrapper,
    session: Session,
}

impl Connection {
    /// The connection and the session end together.
    pub(super) fn new(
        (client, mut stream): Handshake,
        session: &Session,
        mut on_notification: impl FnMut(Notification) + Send + 'static,
    ) -> Self {
        let own_session = session.clone();
        let reading = async move {
            while let Some(message) = poll_fn(|context| stream.poll_message(context)).await {
                match message {
                    Ok(AsyncMessage::Notification(notification)) => on_notification(notification),
                    Ok(_) => {}
                    Err(error) => {
                        tracing::error!(
                            "a connection to the database failed: {}",
                            StoreError::from(error)
                        );
                        break;
                    }
                }
            }
            own_session.end();
        };
        let end = session.end_token();
        let task =
            tokio::spawn(async move { end.run_until_cancelled(reading).await.unwrap_or(()) });
        Self {
            client: ClientWrapper::new(client, task),
            session: session.clone(),
        }
    }

    /// Runs one statement, which is prepared the first time.
    pub(super) async fn query(
        &self,
        sql: &str,
        parameters: &Parameters<'_>,
    ) -> StoreResult<Vec<Row>> {
        self.in_time(async {
            let statement = self.client.prepare_cached(sql).await?;
            self.client.query(&statement, parameters).await
        })
        .await
    }

    /// Like [`Connection::query`], but gives the number of rows that changed.
    pub(super) async fn execute(&self, sql: &str, parameters: &Parameters<'_>) -> StoreResult<u64> {
        self.in_time(async {
            let statement = self.client.prepare_cached(sql).await?;
            self.client.execute(&statement, parameters).await
        })
        .await
    }

    /// Runs any number of statements without preparing them, and gives the first value that they select.
    pub(super) async fn run(&self, sql: &str) -> StoreResult<Option<String>> {
        let messages = self.in_time(self.client.simple_query(sql)).await?;
        Ok(messages.iter().find_map(|message| {
            let SimpleQueryMessage::Row(row) = message else {
                return None;
            };
            row.get(0).map(str::to_owned)
        }))
    }

    /// Begins a transaction with no time limit, for a migration, a backup or a restore.
    pub async fn transaction(&mut self) -> StoreResult<Transaction<'_>> {
        Ok(Client::transaction(&mut self.client).await?)
    }

    async fn in_time<T>(
        &self,
        request: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> StoreResult<T> {
        let result = match tokio::time::timeout(STATEMENT_TIMEOUT, request).await {
            Ok(answer) => answer.map_err(StoreError::from),
            Err(_) => Err(StoreError::lost("the database did not answer in time")),
        };
        if let Err(StoreError::Lost(_)) = result {
            self.session.end();
        }
        result
    }
}
