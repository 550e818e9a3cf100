//! The bots, the review and the coach for the line games, in which tiles are laid end to end.

pub mod coach;
mod compare;
mod decide;
mod family;
mod hard;
mod master;
mod model;
mod normal;
mod observations;
mod per_suit;
mod plays;
mod policy;
mod position;
mod reason;
pub mod review;
mod sampling;
mod view;
mod win_chance;

pub use self::decide::decide;
pub use self::family::{Arena, Turn};
pub use self::hard::Hard;
pub use self::master::Master;
pub use self::model::file::WeightsError;

/// What `bot/train` tunes and measures. It is no part of the published interface.
#[cfg(feature = "train")]
pub mod internals {
    pub use super::model::features::{FEATURE_COUNT, Features};
    pub use super::model::file::write_models;
    pub use super::model::network::{HIDDEN, HIDDEN_SCALE, Model, OUTPUT_SCALE};
    pub use super::normal::{Evaluator, Family, UNIT, Weights, terms};
    pub use super::observations::{FAVOURS, LACKS};
    pub use super::plays::{Play, Plays};
    pub use super::policy::Policy;
    pub use super::position::Position;
    pub use super::review::outlook::Forecaster;
    pub use super::win_chance::{chance_after, points_per_pip};
    pub use crate::base::math::exp_neg;
    pub use crate::base::rng::Rng;
}
