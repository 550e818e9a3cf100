//! The review of a recorded match, but for the play of the hands, which each family supplies.

pub mod grade;
pub mod match_review;
pub mod outlook;
mod report;
pub mod reviewer;
