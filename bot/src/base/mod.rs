//! What the bots of every family of games share. Nothing here knows the rules of any game.

pub mod appraisal;
pub mod arena;
pub mod budget;
pub mod family;
pub mod level;
pub mod matching;
pub mod math;
pub mod race;
pub mod review;
pub mod rng;
pub mod rollout;
