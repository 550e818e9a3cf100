//! The log: public facts only, so it needs no filtering.

use serde::{Deserialize, Serialize};

use crate::base::seat::Seat;
use crate::line::action::Action;
use crate::line::ends::{End, Ends};
use crate::line::points::Points;
use crate::line::side::Side;

/// One action, as everybody saw it. A draw does not say what was drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LogEntry {
    /// The match's version after the action: 1 for the first.
    pub seq: u32,
    /// Which hand of the match it belongs to, from 0.
    pub hand: u32,
    /// Who acted.
    pub player_id: Seat,
    /// What they did.
    #[serde(flatten)]
    pub action: Action,
    /// True for a lead that lies with its low half to the left (R25).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub low_left: bool,
    /// What the action scored during play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scored: Vec<Score>,
}

impl LogEntry {
    /// The points that the action scored during play, for whichever side.
    pub fn points(&self) -> u32 {
        self.scored
            .iter()
            .fold(0, |sum, score| sum.saturating_add(score.points))
    }
}

/// Points scored during play, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Score {
    /// The side that scored.
    #[cfg_attr(feature = "schema", schemars(with = "usize"))]
    pub side: Side,
    /// How much.
    pub points: u32,
    /// What for.
    pub reason: Reason,
    /// For a count, the ends that add up to it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ends: Vec<End>,
}

/// What points in play are scored for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    /// The ends add up to a count that scores (R8, R31).
    Count,
    /// The next seat passed on the lead (R9).
    OpeningPass,
    /// Every other seat passed (R10).
    AllPass,
}

impl Score {
    /// Itemises what an action scored, given the ends that it left.
    pub(crate) fn list(points: Points, ends: &Ends) -> Vec<Self> {
        let items = [
            (Reason::Count, points.count),
            (Reason::OpeningPass, points.opening_pass),
            (Reason::AllPass, points.all_pass),
        ];
        let score = |(reason, scored)| Self {
            side: points.side,
            points: scored,
            reason,
            ends: ends
                .iter()
                .filter(|end| reason == Reason::Count && end.counts.is_some())
                .collect(),
        };
        items
            .into_iter()
            .filter(|&(_, scored)| scored > 0)
            .map(score)
            .collect()
    }
}
