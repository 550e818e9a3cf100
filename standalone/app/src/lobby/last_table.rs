//! What the player has sat down to before on this device.

use dominoes_bot::Level;
use dominoes_engine::{Rules, Seat, Style};
use serde::{Deserialize, Serialize};

use super::names::level_name;
use crate::game::{AnyRules, AnyStyle};
use crate::storage::{Key, cache};
use crate::text::t_with;

/// The style that a first visit is offered.
const FIRST_STYLE: Style = Style::Dominican;

/// Who plays on this device besides the player: bots of some level, and people who pass the phone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Lineup {
    pub level: Level,
    /// The level of the player's own partner, if it has been chosen apart from the rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner_level: Option<Level>,
    /// The seats of the people other than the player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<Seat>,
}

impl Lineup {
    /// Leaves out the guests who have no seat under these rules. Where their game has no master bot,
    /// hard plays in its place.
    pub fn seated_at(mut self, rules: &AnyRules) -> Self {
        self.guests.retain(|seat| seat.index() < rules.seat_count());
        if self.level == Level::Master && !rules.style().levels().contains(&Level::Master) {
            self.level = Level::Hard;
        }
        self
    }

    /// The lineup in a few words, such as "Hard" or "3 people".
    pub fn summary(&self) -> String {
        match self.guests.len() {
            0 => level_name(self.level),
            guests => t_with("solo-people", &[("count", (guests + 1).into())]),
        }
    }
}

/// The table that the player last sat at, which the start screen offers again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastTable {
    pub rules: AnyRules,
    #[serde(flatten)]
    pub lineup: Lineup,
}

impl Default for LastTable {
    fn default() -> Self {
        Self::new(Rules::from(FIRST_STYLE).into(), Lineup::default())
    }
}

impl LastTable {
    pub fn new(rules: AnyRules, lineup: Lineup) -> Self {
        Self { rules, lineup }
    }

    /// The stored table, or else the one that a first visit is offered.
    pub fn load() -> Self {
        Key::single().load().unwrap_or_default()
    }

    /// The rules to offer where only the line games can be played.
    pub fn line_rules() -> Rules {
        Self::load().rules.line().unwrap_or(FIRST_STYLE.into())
    }

    pub fn save(&self) {
        Key::single().save(self);
    }
}

/// Whether a style has been dealt, or its rules read, on this device.
pub fn has_seen_style(style: AnyStyle) -> bool {
    cache::get(&format!("knows-{style}")).is_some()
}

pub fn mark_style_seen(style: AnyStyle) {
    cache::set(&format!("knows-{style}"), "");
}
