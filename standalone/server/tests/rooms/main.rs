//! Online rooms, tested over real sockets on loopback. Messages are written as JSON, so these tests
//! also pin the wire format. Those that need PostgreSQL, PgBouncer or nginx run with `--ignored`.

#![cfg(unix)]

mod animals;
mod audit;
mod backup;
mod bots;
mod capacity;
mod changes;
mod damage;
mod data_directory;
mod devices;
mod fair_deal;
mod family;
mod faults;
mod faulty_games;
mod guests;
mod levels;
mod limits_by_address;
mod limits_in_rooms;
mod lobby;
mod members;
mod operating;
mod other_games;
mod password;
mod play;
mod pooling;
mod postgres_setups;
mod process;
mod proxies;
mod retention;
mod room_format;
mod servers;
mod standings;
mod stopping;
mod storage;
mod stores;
mod support;
mod talk;
mod teams;
mod tls;
mod trains;
mod unknown_keys;
