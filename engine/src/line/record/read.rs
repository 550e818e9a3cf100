//! From a record as people write it to a checked one.

use std::collections::BTreeMap;

use serde::de::{self, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{FORMAT, Record, RecordError, RecordedHand};
use crate::base::json::from_json;
use crate::base::seat::Seat;
use crate::base::secret::{Commitment, Secret};
use crate::base::text::quoted;
use crate::base::tile::Tile;
use crate::line::action::Action;
use crate::line::deal::{Deal, DealError};
use crate::line::rules::Rules;
use crate::line::setting::Setting;
use crate::line::style::Style;
use crate::line::tile_set::{TileSet, distinct};

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a record: an object with `format`, `style` and `hands`"
)]
struct WrittenRecord {
    format: u32,
    style: Style,
    seats: Option<usize>,
    options: Option<BTreeMap<String, Value>>,
    settings: Option<BTreeMap<String, String>>,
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
#[serde(
    deny_unknown_fields,
    expecting = "a hand: an object with `deal` and `moves`"
)]
struct WrittenHand {
    deal: Vec<Vec<Tile>>,
    stock: Option<Vec<Tile>>,
    leader: Option<usize>,
    moves: Option<Vec<String>>,
    #[serde(rename = "meta")]
    _notes: Option<IgnoredAny>,
}

/// A later format may have other fields, so an error names the format and not the field.
#[derive(Deserialize)]
struct FormatOnly {
    format: u32,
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

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_written(WrittenRecord::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Record {
    /// Reads one record of at most [`MAX_JSON_BYTES`](crate::MAX_JSON_BYTES). Its moves are
    /// checked against the rules only by [`Record::replay`].
    ///
    /// # Errors
    /// `BAD_RECORD`, with the cause and, where it has one, the place. An unknown key is one such
    /// cause: notes go under `meta`.
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        match from_json(json) {
            Ok(written) => Self::from_written(written),
            Err(error) => {
                from_json(json).map_or(Ok(()), |FormatOnly { format }| check_format(format))?;
                Err(RecordError::bad(error))
            }
        }
    }

    fn from_written(written: WrittenRecord) -> Result<Self, RecordError> {
        check_format(written.format)?;
        let rules = written.rules()?;
        let hands = written.hands.iter().enumerate();
        let hands =
            hands.map(|(number, hand)| hand.read(&rules).map_err(|error| error.in_hand(number)));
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

impl WrittenRecord {
    fn rules(&self) -> Result<Rules, RecordError> {
        let seats = self.seats.unwrap_or(self.style.usual_seats());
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
            return Rules::recorded(self.style, seats, options).map_err(RecordError::bad);
        };
        let rules = Rules::stored(self.style, seats, settings).map_err(RecordError::bad)?;
        let agrees = |id: &str, value| {
            let setting = id.parse::<Setting>();
            setting.is_ok_and(|setting| [&rules.value(setting), Rules::AS_STYLE].contains(&value))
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

impl WrittenHand {
    fn read(&self, rules: &Rules) -> Result<RecordedHand, RecordError> {
        let deal = self.deal(rules).map_err(RecordError::bad)?;
        let moves = self
            .moves
            .iter()
            .flatten()
            .enumerate()
            .map(|(index, text)| {
                Action::read(text).map_err(|error| RecordError::bad(error).at_move(index))
            });
        let moves: Vec<(Action, bool)> = moves.collect::<Result<_, _>>()?;
        // The lead's first number faces left (R25).
        let lead = moves.iter().find(|(action, _)| action.tile().is_some());
        let low_left = lead.is_some_and(|&(_, low_first)| low_first);
        let moves = moves.into_iter().map(|(action, _)| action).collect();
        Ok(RecordedHand::new(deal.with_low_left(low_left), moves))
    }

    fn deal(&self, rules: &Rules) -> Result<Deal, DealError> {
        distinct(self.deal.iter().flatten().copied()).map_err(DealError::not_distinct)?;
        let hands: Vec<TileSet> = self
            .deal
            .iter()
            .map(|hand| hand.iter().copied().collect())
            .collect();
        let deal = match &self.stock {
            Some(stock) => Deal::new(&hands, stock),
            None => Deal::of_hands(rules, &hands),
        };
        let leader = self.leader.map(|seat| {
            Seat::ALL
                .get(seat)
                .copied()
                .ok_or(DealError::NoSuchLeader(seat))
        });
        Ok(deal?.with_leader(leader.transpose()?))
    }
}
