//! PostgreSQL: a database that any number of servers share.
//!
//! Each server keeps a row in `servers` fresh, and its rows in `leases` hold for as long as it does.
//! Every write locks its lease's row and checks the holder and the fence there. A server that has
//! lost a lease therefore cannot write under it, whatever that server believes.

mod batch;
mod connect;
mod connection;
mod database;
mod guesses;
mod hosts;
mod messages;
mod migrate;
mod registration;
mod settings;
mod tls;
mod url;
mod writes;

pub(super) use self::connect::{
    connect_to_read, connect_to_write, use_existing_schema, use_schema_if_any,
};
pub use self::database::Postgres;
pub use self::messages::ClusterEvent;
