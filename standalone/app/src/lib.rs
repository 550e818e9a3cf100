//! The standalone dominoes web app: every screen around the client's Board.
//!
//! It ships as one program (`src/bin`), which runs in the page and again in a worker, for long thinking.

mod about;
mod backup;
mod browser;
mod cast;
mod fair;
mod history;
mod job;
mod learn;
mod lobby;
mod online;
mod page;
mod preferences;
mod review;
mod route;
mod score;
mod solo;
mod storage;
mod text;
mod ui;
mod worker;

pub use job::Job;
pub use page::launch;
