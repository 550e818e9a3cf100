//! From a record as people write it to a checked one.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::de::{self, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::format::{RecordFormat, SettingValues, StyleOf, WrittenHand};
use super::{FORMAT, Record, RecordError};
use crate::base::family::{Family, TableRules};
use crate::base::json::ParsedJson;
use crate::base::secret::{Commitment, Secret};
use crate::base::setting::AS_STYLE;
use crate::base::text::quoted;

#[derive(Deserialize)]
#[serde(
    bound = "",
    deny_unknown_fields,
    expecting = "a record: an object with `format`, `style` and `hands`"
)]
struct WrittenRecord<F: Family> {
    format: u32,
    style: StyleOf<F>,
    seats: Option<usize>,
    options: Option<BTreeMap<String, Value>>,
    settings: Option<SettingValues>,
    names: Option<Vec<String>>,
    teams: Option<Vec<String>>,
    start: Option<Vec<u32>>,
    secret: Option<Secret>,
    contributions: Option<Vec<String>>,
    commitment: Option<Commitment>,
    hands: Vec<WrittenHand>,
    #[serde(rename = "meta")]
    _notes: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct FormatOnly {
    format: u32,
}

/// A record stands alone, or beside its proof as a host reveals it.
pub(crate) fn parse_record(json: &str) -> Result<ParsedJson, RecordError> {
    let json = ParsedJson::new(json).map_err(RecordError::bad)?;
    Ok(match json.read::<FormatOnly>() {
        Ok(_) => json,
        Err(_) => json.field_or_whole("record"),
    })
}

/// The error for JSON that is not a record. Another format may have other fields and styles, so
/// then the error names the format and not the `cause`.
pub(crate) fn unreadable(json: &ParsedJson, cause: impl Display) -> RecordError {
    let format = json.read().map(|FormatOnly { format }| format);
    let other_format = format.ok().and_then(|format| check_format(format).err());
    other_format.unwrap_or_else(|| RecordError::bad(cause))
}

fn check_format(format: u32) -> Result<(), RecordError> {
    if format != FORMAT {
        let cause = format!("the `format` is {format}, and this release reads only {FORMAT}");
        return Err(RecordError {
            newer: format > FORMAT,
            ..RecordError::bad(cause)
        });
    }
    Ok(())
}

impl<'de, F: Family> Deserialize<'de> for Record<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_written(WrittenRecord::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl<F: Family> Record<F> {
    /// Reads one record of at most [`MAX_JSON_BYTES`](crate::MAX_JSON_BYTES), alone or as the
    /// `record` of a host's reveal. Its moves are checked against the rules only by
    /// [`Record::replay`].
    ///
    /// # Errors
    /// `BAD_RECORD`, with the cause and, where it has one, the place. An unknown key is one such
    /// cause: notes go under `meta`.
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        Self::from_parsed(&parse_record(json)?)
    }

    pub(crate) fn from_parsed(json: &ParsedJson) -> Result<Self, RecordError> {
        let written = json.read().map_err(|cause| unreadable(json, cause))?;
        Self::from_written(written)
    }

    fn from_written(written: WrittenRecord<F>) -> Result<Self, RecordError> {
        check_format(written.format)?;
        let rules = written.rules()?;
        let hands = written.hands.iter().enumerate();
        let hands = hands.map(|(number, hand)| {
            F::Deal::read_hand(hand, &rules).map_err(|error| error.in_hand(number))
        });
        Ok(Self {
            rules,
            hands: hands.collect::<Result<_, _>>()?,
            names: written.names.unwrap_or_default(),
            teams: written.teams.unwrap_or_default(),
            start: written.start.unwrap_or_else(|| vec![0; rules.side_count()]),
            secret: written.secret,
            contributions: written.contributions.unwrap_or_default(),
            commitment: written.commitment,
        })
    }
}

impl<F: Family> WrittenRecord<F> {
    fn rules(&self) -> Result<F::Rules, RecordError> {
        let seats = self
            .seats
            .unwrap_or_else(|| F::Rules::from(self.style).seat_count());
        // People type `"target": 100` as readily as `"100"`.
        let text = |value: &Value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned)
        };
        let options: Vec<(&str, String)> = self
            .options
            .iter()
            .flatten()
            .map(|(id, value)| (id.as_str(), text(value)))
            .collect();
        let mut options = options.iter().map(|(id, value)| (*id, value.as_str()));
        let Some(settings) = &self.settings else {
            return F::Deal::recorded_rules(self.style, seats, options).map_err(RecordError::bad);
        };
        let rules =
            F::Rules::with_settings(self.style, seats, settings).map_err(RecordError::bad)?;
        let agrees = |id: &str, value| {
            F::Deal::setting_value(&rules, id).is_some_and(|own| [&own, AS_STYLE].contains(&value))
        };
        match options.find(|&(id, value)| !agrees(id, value)) {
            Some((id, _)) => Err(RecordError::bad(format!(
                "`options` and `settings` disagree on {}",
                quoted(id)
            ))),
            None => Ok(rules),
        }
    }
}
