//! Work that would freeze the page, done in a web worker.
//!
//! `gloo-worker` is not used, because it cannot tell that a worker has failed to start or has died.
//! A job would then wait for ever, where here the page does the work itself.

mod connection;
mod jobs;

pub use jobs::{
    example, grade, grade_train_move, hard_move, hard_train_move, hint, master_move, review_hand,
    review_train_hand, run,
};
