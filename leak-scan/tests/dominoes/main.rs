//! The audit of dominoes, as its users call it.

mod capture;
mod capture_honest;
mod capture_unaccounted;
mod command;
mod frames;
mod hosted;
mod module_json;
mod twins;
