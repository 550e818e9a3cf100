//! The tiles on the table, for drawing them.

use serde::{Deserialize, Serialize};

use crate::base::tile::Tile;
use crate::line::action::{Action, Arm};
use crate::line::ends::End;
use crate::line::log::LogEntry;
use crate::line::public_hand::PublicHand;
use crate::line::rules::Rules;

/// A tile on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Laid {
    /// The tile.
    pub tile: Tile,
    /// The half that points along its arm, away from the lead. For the lead, its left half.
    pub outer: u8,
}

/// The line of play. Each arm lists its tiles from the middle outward.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Line {
    /// The first tile.
    pub lead: Option<Laid>,
    /// The tiles left of the lead.
    pub left: Vec<Laid>,
    /// The tiles right of the lead.
    pub right: Vec<Laid>,
    /// The tiles on the spinner's top.
    pub up: Vec<Laid>,
    /// The tiles on the spinner's bottom.
    pub down: Vec<Laid>,
    /// The spinner, which is the lead or lies in the left or right arm (R7).
    pub spinner: Option<Tile>,
    /// The open ends.
    pub ends: Vec<End>,
    /// The tips added up (R8), whether or not they score at this table.
    pub count: u32,
}

impl Line {
    /// The line that one hand's log makes, or any first part of that log.
    pub fn from_log<'a>(rules: &Rules, log: impl IntoIterator<Item = &'a LogEntry>) -> Self {
        let mut line = Self::default();
        let mut hand = PublicHand::after(rules, &[], []);
        for entry in log {
            hand.follow(entry);
            let Action::Play { tile, arm } = entry.action else {
                continue;
            };
            let laid = hand
                .ends()
                .number(arm.unwrap_or(Arm::Left))
                .map(|outer| Laid { tile, outer });
            match arm {
                None => line.lead = laid,
                Some(Arm::Left) => line.left.extend(laid),
                Some(Arm::Right) => line.right.extend(laid),
                Some(Arm::Up) => line.up.extend(laid),
                Some(Arm::Down) => line.down.extend(laid),
            }
        }
        let ends = hand.ends();
        Self {
            spinner: ends.spinner(),
            ends: ends.iter().collect(),
            count: ends.count(),
            ..line
        }
    }

    /// One arm's tiles, from the middle outward.
    pub fn arm(&self, arm: Arm) -> &[Laid] {
        [&self.left, &self.right, &self.up, &self.down][arm.index()]
    }

    /// Every tile on the table.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        let arms = Arm::ALL.into_iter().flat_map(|arm| self.arm(arm));
        self.lead.iter().chain(arms).map(|laid| laid.tile)
    }
}
