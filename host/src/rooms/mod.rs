//! Online rooms: the server deals, referees, and sends each connection its own view.
//!
//! ```no_run
//! use clap::Parser;
//! use dominoes::rooms::ServeArgs;
//!
//! ServeArgs::parse_from(["serve", "--addr", "127.0.0.1:0", "--data", "tables"]).run()?;
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! `docs/server.md` has the limits and the protocol.

mod args;
mod limits;
mod net;
mod problem;
mod protocol;
mod retention;
mod room;
mod server;
mod store;
mod table;
mod tables;
mod text;
mod world;

pub use args::ServeArgs;
pub use server::Server;
pub use world::{Purpose, World};
