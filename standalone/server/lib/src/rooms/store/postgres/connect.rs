//! A first connection from a URL, for a server that is starting, a backup or a restore.

use std::fmt::Display;
use std::io;

use tokio_postgres::Transaction;
use tokio_postgres::config::TargetSessionAttrs;

use super::connection::Connection;
use super::hosts::Hosts;
use super::migrate::{self, SchemaName};
use super::settings;
use crate::rooms::store::error::{StoreError, StoreResult};
use crate::rooms::store::session::Session;

/// Gives a connection that has set nothing and made nothing, so any pool or replica will do.
pub async fn connect_to_read(url: &str) -> io::Result<Connection> {
    let hosts = Hosts::from_url(url).map_err(cannot_use)?;
    let (_, handshake) = hosts.connect().await.map_err(cannot_use)?;
    Ok(Connection::new(handshake, &Session::default(), drop))
}

/// Gives a connection to the primary, after making or migrating the tables.
pub async fn connect_to_write(url: &str) -> io::Result<Connection> {
    let migrated = connect_and_migrate(&primary(url)?).await;
    Ok(migrated.map_err(cannot_use)?.0)
}

/// Points a transaction at the tables of this release or an earlier one, and gives their version.
/// This only reads.
pub async fn use_existing_schema(transaction: &Transaction<'_>) -> io::Result<usize> {
    let version = use_schema_if_any(transaction).await?;
    version.ok_or_else(|| cannot_use(StoreError::not_ours()))
}

/// The same, for a database that may have none of our tables yet.
pub async fn use_schema_if_any(transaction: &Transaction<'_>) -> io::Result<Option<usize>> {
    let found = migrate::find_schema(transaction).await;
    Ok(found.map_err(cannot_use)?.map(|found| found.version))
}

/// The hosts of a URL, of which only one that takes writes will be used.
pub(super) fn primary(url: &str) -> io::Result<Hosts> {
    let mut hosts = Hosts::from_url(url).map_err(cannot_use)?;
    hosts.require(TargetSessionAttrs::ReadWrite);
    Ok(hosts)
}

pub(super) async fn connect_and_migrate(hosts: &Hosts) -> StoreResult<(Connection, SchemaName)> {
    let (endpoint, first) = hosts.connect().await?;
    let mut first = Connection::new(first, &Session::default(), drop);
    let second = Connection::new(endpoint.connect().await?, &Session::default(), drop);
    settings::check_not_pooled_by_transaction([&first, &second]).await?;
    settings::make_durable(&first).await?;
    let schema = migrate::migrate(&mut first).await?;
    first.run(&format!("SET search_path = {schema}")).await?;
    Ok((first, schema))
}

pub(super) fn cannot_use(cause: impl Display) -> io::Error {
    io::Error::other(format!("cannot use the PostgreSQL database: {cause}"))
}
