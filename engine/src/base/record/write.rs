//! A record's JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{FORMAT, Record, RecordFormat, WrittenHand};
use crate::base::family::{Family, TableRules};
use crate::base::secret::{Commitment, Secret};

type Settings = Vec<(&'static str, Cow<'static, str>)>;

#[derive(Serialize)]
struct RecordJson<'a> {
    format: u32,
    style: String,
    seats: usize,
    /// `options` shows a reader the house rules, and `settings` outlives a change to the style.
    options: BTreeMap<&'static str, Cow<'static, str>>,
    #[serde(serialize_with = "in_order")]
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
    hands: Vec<WrittenHand>,
}

fn in_order<S: Serializer>(settings: &Settings, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(settings.iter().map(|(id, value)| (id, value)))
}

impl<F: Family> Serialize for Record<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = RecordJson {
            format: FORMAT,
            style: self.rules.style().to_string(),
            seats: self.rules.seat_count(),
            options: self.rules.options().into_iter().collect(),
            settings: self.rules.settings(),
            names: &self.names,
            teams: &self.teams,
            start: &self.start,
            secret: self.secret,
            contributions: &self.contributions,
            commitment: self.commitment,
            hands: self.hands.iter().map(F::Deal::write_hand).collect(),
        };
        json.serialize(serializer)
    }
}
