//! HTTP and WebSockets: who may come in, and how fast.

mod address;
mod caller;
mod codes;
mod guesses;
mod invitation;
mod limiter;
mod listen;
mod past;
mod refused;
mod routes;
mod socket;
mod state;

pub use self::address::Proxies;
pub use self::guesses::Guesses;
pub use self::limiter::Limiter;
pub use self::listen::listen;
pub use self::state::Shared;
