//! The standalone dominoes web app: every screen around the client's Board.
//!
//! It ships as three page programs and a worker (`src/bin`), each linked with only what it uses.

mod browser;
mod fair;
mod history;
mod job;
mod lobby;
mod online;
mod preferences;
mod programs;
mod review;
mod route;
mod solo;
mod storage;
mod text;
mod ui;
mod worker;

pub use job::Job;
pub use programs::{launch_review, launch_rooms, launch_solo};
