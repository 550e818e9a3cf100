//! Online rooms, tested over real sockets on loopback. Messages are written as JSON, so these tests
//! also pin the wire format.

mod audit;
mod bots;
mod damage;
#[cfg(unix)]
mod data_directory;
mod devices;
mod fair_deal;
mod family;
mod limits_by_address;
mod limits_in_rooms;
mod lobby;
mod play;
mod process;
mod retention;
mod standings;
mod stopping;
mod storage;
mod support;
mod talk;
mod unknown_keys;
