//! How much was looked at.

use serde::Serialize;

use crate::{Channel, Viewer, floor::ENOUGH_TWINS};

/// How well one viewer was checked in one phase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Coverage {
    /// The viewer.
    pub viewer: Viewer,
    /// The phase.
    pub phase: &'static str,
    /// The steps seen.
    pub steps: u64,
    /// The steps at which the viewer could deduce the whole deal, so that no twin exists.
    pub deduced: u64,
    /// The steps at which no twin was found, though one may exist.
    pub missed: u64,
    /// The twins built for these steps whose pieces really lie differently.
    pub twins: u64,
    /// The steps at which a secret was hidden from the viewer.
    pub steps_with_secret: u64,
    /// The steps compared with a world that has another secret.
    pub secret_varied: u64,
}

impl Coverage {
    pub(crate) fn new(viewer: Viewer, phase: &'static str) -> Self {
        Self {
            viewer,
            phase,
            steps: 0,
            deduced: 0,
            missed: 0,
            twins: 0,
            steps_with_secret: 0,
            secret_varied: 0,
        }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.steps += other.steps;
        self.deduced += other.deduced;
        self.missed += other.missed;
        self.twins += other.twins;
        self.steps_with_secret += other.steps_with_secret;
        self.secret_varied += other.secret_varied;
    }

    /// Why this is too little to call clean, if it is.
    pub(crate) fn gap(&self) -> Option<String> {
        let open = self.steps - self.deduced;
        let reason = if open > 0 && self.twins < ENOUGH_TWINS {
            format!("{} twins differed, of {ENOUGH_TWINS} needed", self.twins)
        } else if self.missed * 2 > open {
            format!("no twin was found at {} of {open} steps", self.missed)
        } else if self.secret_varied * 2 < self.steps_with_secret {
            "the secret was not varied".into()
        } else {
            return None;
        };
        Some(format!("{} in phase {}: {reason}", self.viewer, self.phase))
    }
}

/// How much of one channel was checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChannelCoverage {
    /// The channel.
    pub name: &'static str,
    /// What it carries.
    pub about: &'static str,
    /// It was read at one step in this many.
    pub one_step_in: usize,
    /// The messages searched.
    pub searched: u64,
    /// The messages compared with a twin's.
    pub compared: u64,
}

impl ChannelCoverage {
    pub(crate) fn new(channel: &Channel) -> Self {
        Self {
            name: channel.name,
            about: channel.about,
            one_step_in: channel.one_step_in.unwrap_or(1),
            searched: 0,
            compared: 0,
        }
    }
}
