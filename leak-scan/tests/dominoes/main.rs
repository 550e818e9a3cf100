//! The audit of dominoes, as its users call it.

mod capture;
mod hosted;
mod module_json;
