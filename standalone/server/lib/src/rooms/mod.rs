//! Online rooms: the server deals, referees, and sends each connection its own view.
//!
//! `docs/hosting/server.md` says how a room behaves, and `docs/hosting/protocol.md` has its messages.

mod bot_capacity;
mod bot_pool;
mod capacity;
mod config;
mod game;
mod health;
mod limits;
mod metrics;
mod names;
mod net;
mod password;
mod problem;
mod process;
mod registry;
mod relay;
mod remote;
mod retention;
mod room;
mod secrets;
mod server;
mod services;
mod slots;
mod standings;
mod store;
mod task;
mod world;

pub use config::{Config, DatabaseUrl};
pub use password::{InvalidPassword, Password};
pub(crate) use process::{backup, restore, serve};
pub(crate) use world::{RealWorld, World};

/// A server whose time, randomness and bots a test supplies. It is no part of the published interface.
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing {
    pub use super::server::{Server, Stop};
    pub use super::world::{Purpose, RealWorld, World};
}
