//! The audit of dominoes, as its users call it.

mod capture;
mod command;
mod hosted;
mod module_json;
mod twins;
