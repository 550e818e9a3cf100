//! The web app of the `dominoes` binary. Its rooms and commands are in `dominoes-server`.

mod site;

pub use site::EmbeddedSite;
