//! The audit of dominoes, as its users call it.

mod adapters;
mod capture;
mod capture_changes;
mod capture_framing;
mod capture_har;
mod capture_honest;
mod capture_spellings;
mod capture_unaccounted;
mod command;
mod frames;
mod hosted;
mod module_json;
mod styles;
mod trains;
mod trains_capture;
mod twins;
