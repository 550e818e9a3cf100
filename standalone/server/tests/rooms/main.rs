//! Online rooms, tested over real sockets on loopback. Messages are written as JSON, so these tests
//! also pin the wire format.

mod audit;
mod bots;
mod damage;
#[cfg(unix)]
mod data_directory;
mod fair_deal;
mod limits_by_address;
mod limits_in_rooms;
mod lobby;
mod play;
mod process;
mod retention;
mod storage;
mod support;
mod unknown_keys;
