//! A record's JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{FORMAT, Record, RecordedHand};
use crate::base::seat::Seat;
use crate::base::secret::{Commitment, Secret};
use crate::base::tile::Tile;
use crate::line::action::Action;
use crate::line::setting::Settings;
use crate::line::style::Style;
use crate::line::tile_set::TileSet;

#[derive(Serialize)]
struct RecordJson<'a> {
    format: u32,
    style: Style,
    seats: usize,
    /// `options` shows a reader the house rules, and `settings` outlives a change to the style.
    options: BTreeMap<&'static str, Cow<'static, str>>,
    settings: Settings,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    names: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    teams: &'a [String],
    start: &'a [u32],
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<Secret>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    contributions: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    commitment: Option<Commitment>,
    hands: Vec<HandJson<'a>>,
}

#[derive(Serialize)]
struct HandJson<'a> {
    deal: &'a [TileSet],
    #[serde(skip_serializing_if = "Option::is_none")]
    stock: Option<&'a [Tile]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leader: Option<usize>,
    moves: Vec<String>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let options = self
            .rules
            .house_rules()
            .map(|(setting, value)| (setting.id(), value));
        let json = RecordJson {
            format: FORMAT,
            style: self.rules.style(),
            seats: self.rules.seat_count(),
            options: options.collect(),
            settings: self.rules.settings,
            names: &self.names,
            teams: &self.teams,
            start: &self.start,
            secret: self.secret,
            contributions: &self.contributions,
            commitment: self.commitment,
            hands: self.hands.iter().map(hand_json).collect(),
        };
        json.serialize(serializer)
    }
}

fn hand_json(hand: &RecordedHand) -> HandJson<'_> {
    let write = |action: &Action| match action {
        // The lead's first number faces left (R25).
        Action::Play { tile, arm: None } if hand.deal.low_left() => {
            format!("{}-{}", tile.low(), tile.high())
        }
        Action::Play { .. } | Action::Draw | Action::Pass | Action::HandOver => action.to_string(),
    };
    HandJson {
        deal: hand.deal.hands(),
        stock: hand.stated_stock(),
        leader: hand.deal.leader().map(Seat::index),
        moves: hand.moves.iter().map(write).collect(),
    }
}
